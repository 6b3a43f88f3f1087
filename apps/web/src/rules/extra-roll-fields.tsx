import type { ExtraRoll } from '@ladders/engine'
import type { ReactNode } from 'react'
import { SelectField } from '../design/field.tsx'
import { Segmented } from '../design/segmented.tsx'
import type { RuleFieldsProps } from './change.ts'
import { atLimitWords, streakWords } from './words.ts'

const TRIGGERS = [
  { value: 'never', label: 'Never' },
  { value: 'six', label: 'On a six' },
  { value: 'doubles', label: 'On doubles' },
] as const

export function ExtraRollFields({
  rules: { dice, extraRoll },
  change,
}: RuleFieldsProps): ReactNode {
  const canDouble = dice.count > 1 || extraRoll?.on === 'doubles'
  return (
    <>
      <Segmented
        label="Roll again"
        value={extraRoll?.on ?? 'never'}
        options={canDouble ? TRIGGERS : TRIGGERS.slice(0, 2)}
        onChange={(on) => change({ extraRoll: on === 'never' ? undefined : { ...extraRoll, on } })}
      />
      {extraRoll && (
        <SelectField
          label="Too many in a row"
          value={extraRoll.limit ?? ''}
          onChange={({ target: { value } }) =>
            change({
              extraRoll: value ? { ...extraRoll, limit: Number(value) } : { on: extraRoll.on },
            })
          }
        >
          <option value="">No limit</option>
          {[2, 3, 4, 5].map((limit) => (
            <option key={limit} value={limit}>
              Stop at the {streakWords({ ...extraRoll, limit })}
            </option>
          ))}
        </SelectField>
      )}
      {extraRoll?.limit && (
        <SelectField
          label={`The ${streakWords(extraRoll)}`}
          value={extraRoll.atLimit}
          onChange={({ target }) =>
            change({ extraRoll: { ...extraRoll, atLimit: target.value as ExtraRoll['atLimit'] } })
          }
        >
          {Object.entries(atLimitWords).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </SelectField>
      )}
    </>
  )
}
