'use client'

import type { HouseRules } from '@ladders/engine'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { Disclosure } from '../design/disclosure.tsx'
import { Badge } from '../design/notice.tsx'
import { Radio, RadioGroup } from '../design/radio.tsx'
import { Segmented } from '../design/segmented.tsx'
import { Switch } from '../design/switch.tsx'
import { rulesText } from '../language/rules-text.ts'
import { text } from '../language/text.ts'
import { AskField } from './ask-field.tsx'
import { ChoiceField, DiceFields, NumbersField } from './dice-fields.tsx'
import { ExtraRollFields } from './extra-roll-fields.tsx'
import { describeFault } from './form.ts'
import { RulesSummary } from './rules-summary.tsx'
import { useRulesForm } from './use-rules-form.ts'

const { say } = rulesText

const FINISHES = [
  { value: 'exact', label: say('finish.exact') },
  { value: 'bounce', label: say('finish.bounce') },
  { value: 'pass', label: say('house.anyRoll') },
] as const

interface RulesEditorProps {
  rules: HouseRules
  /** Only ever called with rules that the engine accepts. */
  onChange: (rules: HouseRules) => void
  /**
   * Told in a sentence while a field is wrong, and `undefined` once none is or the editor has gone.
   * Meanwhile `rules` are not what is on screen, so whatever would use them should wait.
   */
  onFault?: (fault: string | undefined) => void
}

/** Named presets, the rules in plain words, and every rule behind a fold. */
export function RulesEditor({ rules, onChange, onFault }: RulesEditorProps): ReactNode {
  const state = useRulesForm(rules, onChange)
  const { form, faults, change } = state
  const fault = describeFault(faults)
  // Questions go with any preset.
  const { ask, ...unasked } = rules
  const chosen = fault ? undefined : text.presetOf(unasked)?.id

  const tell = useEffectEvent((told: string | undefined) => onFault?.(told))
  useEffect(() => {
    if (!fault) return
    tell(fault)
    return () => tell(undefined)
  }, [fault])

  return (
    <div className="flex flex-col gap-4">
      <RadioGroup aria-label={say('house.preset')} className="grid grid-cols-2 gap-2">
        {text.presets.map(({ id, name, gist, rules: preset }) => (
          <Radio
            key={id}
            checked={id === chosen}
            onChoose={() => state.replace(ask ? { ...preset, ask } : preset)}
            className="flex flex-col rounded-2xl border-2 bg-card px-3 py-2 text-start odd:last:col-span-2 hover:border-edge data-checked:border-leaf data-checked:bg-leaf-soft"
          >
            <span className="font-display font-semibold text-lg leading-snug">{name}</span>
            <span className="text-muted text-sm leading-tight">{gist}</span>
          </Radio>
        ))}
      </RadioGroup>
      <RulesSummary rules={rules} />
      <Disclosure
        title={say('house.own')}
        badge={fault && <Badge tone="error">{say('house.faulty')}</Badge>}
      >
        <DiceFields state={state} />
        <ChoiceField form={form} faults={faults} change={change} />
        <AskField ask={form.ask} onChange={(next) => change({ ask: next })} />
        <div>
          <Segmented
            label={say('finish.title')}
            value={form.finish}
            options={FINISHES}
            onChange={(finish) => change({ finish })}
          />
          <p className="mt-1 text-muted text-sm">{text.say(`rules.finish.${form.finish}`)}</p>
        </div>
        <ExtraRollFields form={form} faults={faults} change={change} />
        <NumbersField
          state={state}
          name="enterOn"
          hint={say('entry.hint')}
          placeholder={say('house.anyRoll')}
        />
        <Switch
          label={say('house.capture')}
          hint={text.say('rules.capture')}
          checked={form.capture}
          onChange={(capture) => change({ capture })}
        />
        <Switch
          label={say('house.playOn')}
          hint={say('house.playOnHint')}
          checked={form.playOn}
          onChange={(playOn) => change({ playOn })}
        />
      </Disclosure>
    </div>
  )
}
