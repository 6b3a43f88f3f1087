import { asciiDigits } from '@ladders/engine/digits'
import {
  type ComponentProps,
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
import { frameText } from '../language/frame-text.ts'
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

/** The whole numbers that a field takes, with both ends. */
export interface Range {
  least: number
  most: number
}

interface NumberFieldProps extends Range {
  label: string
  value: number
  /** Called on Enter or on leaving the field, so never with the first digits of a number. */
  onChange: (value: number) => void
  className?: string
}

/**
 * A whole number, which the arrow keys step. Anything else stays in the field with its fault, and
 * is never passed on, until it is mended or Escape takes it back.
 */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, least, most, onChange, className } = props
  const input = useRef<HTMLInputElement>(null)
  const [typed, setTyped] = useState<string>()
  const wanted = typed === undefined ? value : wholeNumberIn(typed)
  const isRight = fits(wanted, props)
  // A wrong value that is part of the board is listed among the board's faults.
  const isRefused = !isRight && typed !== undefined
  useFieldFault(isRefused ? frameText.say('frame.checkNumber', { label, least, most }) : undefined)

  function commit(number: number): void {
    if (!fits(number, props)) return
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
    <NumberInput
      ref={input}
      {...{ label, least, most, className }}
      value={typed ?? String(value)}
      onType={setTyped}
      onStep={commit}
      onBlur={() => commit(wanted)}
      onKeyDownCapture={({ key }) => key === 'Escape' && setTyped(undefined)}
    />
  )
}

interface NumberInputProps extends Range, ComponentProps<typeof TextField> {
  value: string
  onType: (text: string) => void
  /** Gets the number on Enter, or the next one on an arrow key, if that is in range. */
  onStep: (value: number) => void
}

/** The field alone, for a form that keeps the text itself. */
export function NumberInput({
  least,
  most,
  onType,
  onStep,
  ...props
}: NumberInputProps): ReactNode {
  const range = { least, most }
  const number = wholeNumberIn(props.value)
  return (
    <TextField
      inputMode="numeric"
      autoComplete="off"
      error={!fits(number, range) && frameText.say('frame.range', range)}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => onType(target.value)}
      onKeyDown={(event) => {
        const step = { ArrowUp: 1, ArrowDown: -1, Enter: 0 }[event.key]
        if (step === undefined) return
        if (step !== 0) event.preventDefault()
        if (fits(number + step, range)) onStep(number + step)
      }}
      {...props}
    />
  )
}

export function fits(number: number, { least, most }: Range): boolean {
  return number >= least && number <= most
}

/** NaN unless the text is digits alone, of any script. */
export function wholeNumberIn(text: string): number {
  const digits = asciiDigits(text)
    .replace(/\p{Cf}/gu, '')
    .trim()
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN
}
