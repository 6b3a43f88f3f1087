import type { ExtraRoll } from '@ladders/engine'
import type { ReactNode } from 'react'
import { SelectField } from '../design/field.tsx'
import { Segmented } from '../design/segmented.tsx'
import { LABELS, type RuleFieldsProps } from './form.ts'
import { atLimitWords, streakWords } from './words.ts'

export function ExtraRollFields({
  form: { count, extraRoll },
  faults,
  change,
}: RuleFieldsProps): ReactNode {
  const triggers = [
    { value: 'never', label: 'Never' },
    { value: 'six', label: count > 1 ? 'On a total of six' : 'On a six' },
    { value: 'doubles', label: 'On doubles' },
  ] as const
  const canDouble = count > 1 || extraRoll?.on === 'doubles'
  return (
    <>
      <Segmented
        label={LABELS.extraRoll}
        error={faults.extraRoll}
        value={extraRoll?.on ?? 'never'}
        options={canDouble ? triggers : triggers.slice(0, 2)}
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
              Stop at the {streakWords({ ...extraRoll, limit }, count)}
            </option>
          ))}
        </SelectField>
      )}
      {extraRoll?.limit && (
        <SelectField
          label={`The ${streakWords(extraRoll, count)}`}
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
