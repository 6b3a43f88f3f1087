import type { ExtraRoll } from '@ladders/engine'
import { triggerOf } from '@ladders/text'
import type { ReactNode } from 'react'
import { SelectField } from '../design/field.tsx'
import { Segmented } from '../design/segmented.tsx'
import { rulesText } from '../language/rules-text.ts'
import { text } from '../language/text.ts'
import { LABELS, type RuleFieldsProps } from './form.ts'

const { say } = rulesText

const AT_LIMIT = ['move', 'forfeit', 'undo', 'restart'] as const

export function ExtraRollFields({
  form: { count, extraRoll },
  faults,
  change,
}: RuleFieldsProps): ReactNode {
  const triggers = [
    { value: 'never', label: say('again.never') },
    { value: 'six', label: count > 1 ? say('again.total') : say('again.six') },
    { value: 'doubles', label: say('again.doubles') },
  ] as const
  const trigger = triggerOf({ dice: { count }, extraRoll })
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
          label={say('again.limit')}
          value={extraRoll.limit ?? ''}
          onChange={({ target: { value } }) =>
            change({
              extraRoll: value ? { ...extraRoll, limit: Number(value) } : { on: extraRoll.on },
            })
          }
        >
          <option value="">{say('again.noLimit')}</option>
          {[2, 3, 4, 5].map((limit) => (
            <option key={limit} value={limit}>
              {text.say('rules.choose.limit', { on: trigger, limit })}
            </option>
          ))}
        </SelectField>
      )}
      {extraRoll?.limit && (
        <SelectField
          label={text.say('rules.choose.atLimit', { on: trigger, limit: extraRoll.limit })}
          value={extraRoll.atLimit}
          onChange={({ target }) =>
            change({ extraRoll: { ...extraRoll, atLimit: target.value as ExtraRoll['atLimit'] } })
          }
        >
          {AT_LIMIT.map((atLimit) => (
            <option key={atLimit} value={atLimit}>
              {text.say('rules.choose.fate', { atLimit })}
            </option>
          ))}
        </SelectField>
      )}
    </>
  )
}
