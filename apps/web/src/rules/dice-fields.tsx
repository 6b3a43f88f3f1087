import { type ChoiceName, choiceRules, facesOf } from '@ladders/engine'
import type { ReactNode } from 'react'
import { SelectField, TextField } from '../design/field.tsx'
import { Segmented } from '../design/segmented.tsx'
import { editorText } from '../language/editor-text.ts'
import { rulesText } from '../language/rules-text.ts'
import { LABELS, type RuleFieldsProps, withChoice } from './form.ts'
import type { RulesFormState } from './use-rules-form.ts'

const { say } = rulesText

const COUNTS = [1, 2, 3, 4].map((count) => ({ value: count, label: count }))
const USUAL_SIDES = [4, 6, 8, 10, 12, 20]

export function DiceFields({ state }: { state: RulesFormState }): ReactNode {
  const { count, sides = 6, faces } = state.form
  const own = state.form.sides === undefined
  const choices = [...new Set([...USUAL_SIDES, sides])].sort((a, b) => a - b)

  return (
    <div className="grid grid-cols-2 gap-3">
      <Segmented
        label={say('dice.count')}
        value={count}
        options={COUNTS}
        onChange={(next) => state.change({ count: next })}
      />
      <SelectField
        label={say('dice.kind')}
        value={own ? 'own' : sides}
        onChange={({ target: { value } }) =>
          state.change(
            value === 'own'
              ? { sides: undefined, faces: faces || facesOf({ count, sides }).join(', ') }
              : { sides: Number(value) },
          )
        }
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {say('dice.sides', { sides: choice })}
          </option>
        ))}
        <option value="own">{say('dice.own')}</option>
      </SelectField>
      {own && (
        <>
          <NumbersField state={state} name="faces" hint={say('dice.facesHint')} />
          <NumbersField
            state={state}
            name="weights"
            hint={say('dice.weightsHint')}
            placeholder={say('dice.even')}
          />
        </>
      )}
    </div>
  )
}

/** What a roll leaves to the player. The number of dice follows, where it has to. */
export function ChoiceField({ form, faults, change }: RuleFieldsProps): ReactNode {
  return (
    <SelectField
      label={LABELS.choose}
      error={faults.choose}
      value={form.choose ?? ''}
      onChange={({ target: { value } }) =>
        change(withChoice(form.count, (value || undefined) as ChoiceName | undefined))
      }
    >
      {['', ...Object.keys(choiceRules)].map((choose) => (
        <option key={choose} value={choose}>
          {editorText.say('form.chooseOption', { choose })}
        </option>
      ))}
    </SelectField>
  )
}

interface NumbersFieldProps {
  state: RulesFormState
  name: 'faces' | 'weights' | 'enterOn'
  hint: string
  placeholder?: string
}

/** A list of numbers that dice show, as it was typed. */
export function NumbersField({ state, name, ...words }: NumbersFieldProps): ReactNode {
  return (
    <TextField
      {...words}
      label={LABELS[name]}
      autoComplete="off"
      value={state.form[name]}
      error={state.faults[name]}
      onChange={({ target }) => state.type({ [name]: target.value })}
      onBlur={state.settle}
    />
  )
}
