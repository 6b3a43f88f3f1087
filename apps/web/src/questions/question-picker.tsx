import type { ReactNode } from 'react'
import { ArithmeticFields } from './picker/arithmetic-fields.tsx'
import { SetChoices } from './picker/set-choices.tsx'
import type { QuestionSource } from './sets.ts'

interface QuestionPickerProps {
  /** Nothing shows as picked without one, or for the questions of an earlier game. */
  value: QuestionSource | { readonly game: string } | undefined
  /** Hears only of what the person picks, and again of a set that they have just edited. */
  onChange: (source: QuestionSource) => void
}

/** Where the questions of a game or a race are chosen. */
export function QuestionPicker({ value, onChange }: QuestionPickerProps): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <ArithmeticFields
        value={value && 'arithmetic' in value ? value.arithmetic : undefined}
        onChange={(arithmetic) => onChange({ arithmetic })}
      />
      <SetChoices
        picked={value && 'set' in value ? value.set : undefined}
        onPick={(set) => onChange({ set })}
      />
    </div>
  )
}
