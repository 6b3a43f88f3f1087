import { type ReactNode, useState } from 'react'
import { TextField } from '../design/field.tsx'

interface NumberFieldProps {
  label: string
  value: number
  least: number
  most: number
  onChange: (value: number) => void
  /** Passes on each number as it is typed, not only on Enter or on leaving the field. */
  live?: boolean
  className?: string
}

/** A whole number. What is out of range is never passed on. The arrow keys step it. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, least, most, onChange, live, className } = props
  const [typed, setTyped] = useState<string>()
  const fits = (number: number) => Number.isInteger(number) && number >= least && number <= most
  const numberIn = (text: string) => (text.trim() ? Number(text.normalize('NFKC')) : Number.NaN)

  function commit(number: number): void {
    setTyped(undefined)
    if (fits(number) && number !== value) onChange(number)
  }

  const wanted = typed === undefined ? value : numberIn(typed)
  return (
    <TextField
      label={label}
      inputMode="numeric"
      autoComplete="off"
      className={className}
      value={typed ?? value}
      error={typed && !fits(wanted) && `${least} to ${most}`}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => {
        setTyped(target.value)
        if (live && fits(numberIn(target.value))) onChange(numberIn(target.value))
      }}
      onBlur={() => commit(wanted)}
      onKeyDown={(event) => {
        const step = { ArrowUp: 1, ArrowDown: -1, Enter: 0 }[event.key]
        if (step === undefined) return
        if (step !== 0) event.preventDefault()
        commit(wanted + step)
      }}
    />
  )
}
