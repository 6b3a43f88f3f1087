'use client'

import { type HouseRules, parseHouseRules } from '@ladders/engine'
import { RadioGroup } from 'radix-ui'
import { type ReactNode, useState } from 'react'
import { Fold } from '../design/fold.tsx'
import { Notice } from '../design/notice.tsx'
import { Segmented } from '../design/segmented.tsx'
import { Switch } from '../design/switch.tsx'
import type { ChangeRules } from './change.ts'
import { DiceFields } from './dice-fields.tsx'
import { ExtraRollFields } from './extra-roll-fields.tsx'
import { NumbersField } from './numbers-field.tsx'
import { presetOf, presets } from './presets.ts'
import { RulesSummary } from './rules-summary.tsx'
import { finishWords } from './words.ts'

const FINISHES = [
  { value: 'exact', label: 'Exact roll' },
  { value: 'bounce', label: 'Bounce' },
  { value: 'pass', label: 'Any roll' },
] as const

interface RulesEditorProps {
  rules: HouseRules
  /** Only ever called with rules that the engine accepts. */
  onChange: (rules: HouseRules) => void
}

/** Named presets, the rules in plain words, and every rule behind a fold. */
export function RulesEditor({ rules, onChange }: RulesEditorProps): ReactNode {
  const [refusal, setRefusal] = useState<string>()

  const change: ChangeRules = (patch) => {
    const parsed = parseHouseRules({ ...rules, ...patch })
    if (!parsed.ok)
      return parsed.error.faults.map(({ field }) => FAULTS[field] ?? parsed.error.message)[0]
    setRefusal(undefined)
    onChange(parsed.value)
    return undefined
  }
  /** Typed fields show their own faults; a refused tap has nowhere else to show one. */
  const changeDice: ChangeRules = (patch) => {
    const fault = change(patch)
    setRefusal(fault === FAULTS.enterOn ? fault : undefined)
    return fault
  }

  return (
    <div className="flex flex-col gap-4">
      <RadioGroup.Root
        aria-label="Preset"
        value={presetOf(rules)?.name ?? ''}
        onValueChange={(name) => onChange(presets.find((preset) => preset.name === name)!.rules)}
        className="grid grid-cols-2 gap-2"
      >
        {presets.map(({ name, gist }) => (
          <RadioGroup.Item
            key={name}
            value={name}
            className="flex flex-col rounded-2xl border-2 bg-card px-3 py-2 text-left hover:border-edge aria-checked:border-leaf aria-checked:bg-leaf-soft"
          >
            <span className="font-display font-semibold text-lg leading-snug">{name}</span>
            <span className="text-muted text-sm leading-tight">{gist}</span>
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <RulesSummary rules={rules} />
      <Fold title="Make your own rules">
        <DiceFields rules={rules} change={changeDice} />
        {refusal && <Notice tone="error">{refusal}</Notice>}
        <div>
          <Segmented
            label="Finishing"
            value={rules.finish}
            options={FINISHES}
            onChange={(finish) => change({ finish })}
          />
          <p className="mt-1 text-muted text-sm">{finishWords[rules.finish]}</p>
        </div>
        <ExtraRollFields rules={rules} change={change} />
        <NumbersField
          label="Rolls that get you on the board"
          hint="Such as 1, 6"
          placeholder="Any roll"
          value={rules.enterOn ?? []}
          onChange={(totals) => change({ enterOn: totals.length > 0 ? totals : undefined })}
        />
        <Switch
          label="Bumping"
          hint="Land on someone and they go back to the start."
          checked={rules.capture}
          onChange={(capture) => change({ capture })}
        />
        <Switch
          label="Play on for places"
          hint="Keep going after the first player wins."
          checked={rules.playOn}
          onChange={(playOn) => change({ playOn })}
        />
      </Fold>
    </div>
  )
}

/** The engine names fields as files do; people here see only the labels. */
const FAULTS: Readonly<Record<string, string>> = {
  'dice.faces': 'Use whole numbers from 1 to 100.',
  'dice.weights': 'Give one number above 0 for each face.',
  enterOn: 'To get on the board you need a whole number that these dice can roll.',
}
