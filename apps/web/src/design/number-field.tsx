import {
  type Context,
  createContext,
  type ReactNode,
  use,
  useCallback,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react'
import { TextField } from './field.tsx'

/** Counts a fault, until the function that it gives is called. */
type Report = (fault: string) => () => void

/** Goes round some fields, with the `report` of `useFieldFaults` as its value. */
export const FieldFaults: Context<Report | null> = createContext<Report | null>(null)

/** The first fault that any field holds. While there is one, the values are not those on screen. */
export function useFieldFaults(): [fault: string | undefined, report: Report] {
  const [faults, setFaults] = useState<readonly { fault: string }[]>([])
  const report = useCallback((fault: string) => {
    const entry = { fault }
    setFaults((others) => [...others, entry])
    return () => setFaults((all) => all.filter((other) => other !== entry))
  }, [])
  return [faults[0]?.fault, report]
}

/** Tells the nearest `FieldFaults` what is wrong with a field, in a sentence that names it. */
export function useFieldFault(fault: string | undefined): void {
  const report = use(FieldFaults)
  useEffect(() => (fault === undefined ? undefined : report?.(fault)), [fault, report])
}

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

/**
 * A whole number, which the arrow keys step. Anything else stays in the field with its fault, and
 * is never passed on, until it is mended or Escape takes it back.
 */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, least, most, onChange, live, className } = props
  const input = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState<string>()
  const fits = (number: number) => number >= least && number <= most
  const wanted = typed === undefined ? value : wholeNumberIn(typed)
  const isRight = fits(wanted)
  // A wrong value that is part of the board is listed among the board's faults.
  const isRefused = !isRight && (live || typed !== undefined)
  useFieldFault(
    isRefused ? `Check “${label}”. It takes a whole number from ${least} to ${most}.` : undefined,
  )

  function commit(number: number): void {
    if (!fits(number)) return
    setTyped(undefined)
    if (number !== value) onChange(number)
  }

  const leave = useEffectEvent(() => commit(wanted))
  const isPending = typed !== undefined && isRight
  useEffect(() => {
    if (!isPending) return
    // It was refused, and another field has since widened its range.
    if (document.activeElement !== input.current) return leave()
    // A tap may remove the field before it loses the focus, and on iOS a button takes no focus.
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    addEventListener('pointerdown', ({ target }) => target !== input.current && leave(), options)
    addEventListener('pagehide', () => leave(), options)
    return () => listening.abort()
  }, [isPending])

  return (
    <TextField
      ref={input}
      label={label}
      inputMode="numeric"
      autoComplete="off"
      className={className}
      value={typed ?? value}
      error={!isRight && `${least} to ${most}`}
      onFocus={({ target }) => target.select()}
      onChange={({ target: { value: text } }) => {
        const number = wholeNumberIn(text)
        setTyped(text)
        if (live && fits(number)) onChange(number)
      }}
      onBlur={() => commit(wanted)}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setTyped(undefined)
        const step = { ArrowUp: 1, ArrowDown: -1, Enter: 0 }[event.key]
        if (step === undefined) return
        if (step !== 0) event.preventDefault()
        commit(wanted + step)
      }}
    />
  )
}

/** NaN unless the text is digits alone, of any width. */
export function wholeNumberIn(text: string): number {
  const digits = text.normalize('NFKC').trim()
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN
}
