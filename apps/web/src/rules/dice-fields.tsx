import { facesOf } from '@ladders/engine'
import type { ReactNode } from 'react'
import { SelectField } from '../design/field.tsx'
import { Segmented } from '../design/segmented.tsx'
import type { RuleFieldsProps } from './change.ts'
import { NumbersField } from './numbers-field.tsx'

const COUNTS = [1, 2, 3, 4].map((count) => ({ value: count, label: count }))
const USUAL_SIDES = [4, 6, 8, 10, 12, 20]

export function DiceFields({ rules: { dice, extraRoll }, change }: RuleFieldsProps): ReactNode {
  const { count } = dice
  const sides = 'sides' in dice ? dice.sides : undefined
  const choices = [...new Set([...USUAL_SIDES, sides ?? 6])].sort((a, b) => a - b)

  function setCount(next: number): void {
    // One die cannot show doubles.
    const lapsed = next === 1 && extraRoll?.on === 'doubles'
    change({
      dice: { ...dice, count: next },
      ...(lapsed && { extraRoll: { ...extraRoll, on: 'six' } }),
    })
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <Segmented label="How many dice" value={count} options={COUNTS} onChange={setCount} />
      <SelectField
        label="Kind of dice"
        value={sides ?? 'own'}
        onChange={({ target: { value } }) =>
          change({
            dice:
              value === 'own' ? { count, faces: facesOf(dice) } : { count, sides: Number(value) },
          })
        }
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {choice} sides
          </option>
        ))}
        <option value="own">My own faces</option>
      </SelectField>
      {'faces' in dice && (
        <>
          <NumbersField
            label="Faces"
            hint="Such as 2, 4, 6"
            value={dice.faces}
            onChange={(faces) => {
              const weights = faces.length === dice.faces.length ? dice.weights : undefined
              return change({ dice: { count, faces, weights } })
            }}
          />
          <NumbersField
            label="Weights"
            hint="One a face, to load the dice"
            placeholder="All even"
            value={dice.weights ?? []}
            onChange={(weights) =>
              change({ dice: { ...dice, weights: weights.length > 0 ? weights : undefined } })
            }
          />
        </>
      )}
    </div>
  )
}
