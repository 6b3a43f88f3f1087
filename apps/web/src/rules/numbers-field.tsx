'use client'

import { type ReactNode, useState } from 'react'
import { type FieldWords, TextField } from '../design/field.tsx'

interface NumbersFieldProps extends FieldWords {
  value: readonly number[]
  /** Gives the reason if the numbers are refused. */
  onChange: (numbers: number[]) => string | undefined
  placeholder?: string
}

/** A list of numbers. What was typed stays on screen, with its fault, until the field is left valid. */
export function NumbersField({ value, onChange, ...words }: NumbersFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; fault: string | undefined }>()
  return (
    <TextField
      {...words}
      autoComplete="off"
      value={draft?.text ?? value.join(', ')}
      error={draft?.fault}
      onChange={({ target: { value: text } }) => {
        const numbers = text
          .split(/[\s,;]+/)
          .filter(Boolean)
          .map(Number)
        setDraft({ text, fault: onChange(numbers) })
      }}
      onBlur={() => setDraft(draft?.fault ? draft : undefined)}
    />
  )
}
