'use client'

import { clsx } from 'clsx'
import { type ReactNode, useId } from 'react'
import { Radio, RadioGroup } from './radio.tsx'

interface SegmentedProps<Value> {
  label: string
  hideLabel?: boolean
  value: Value | undefined
  onChange: (value: Value) => void
  options: readonly { value: Value; label: ReactNode }[]
  disabled?: boolean
  error?: string
  className?: string
}

/** One choice among a few, all in view. */
export function Segmented<const Value extends string | number>({
  label,
  hideLabel,
  value,
  onChange,
  options,
  disabled,
  error,
  className,
}: SegmentedProps<Value>): ReactNode {
  const id = useId()
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <span id={id} className={hideLabel ? 'sr-only' : 'font-bold text-sm'}>
        {label}
      </span>
      <RadioGroup
        aria-labelledby={id}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && `${id}-error`}
        className="flex gap-1 rounded-2xl border-2 bg-well p-0.5 aria-invalid:border-berry"
      >
        {options.map((option) => (
          <Radio
            key={option.value}
            checked={option.value === value}
            onChoose={() => onChange(option.value)}
            disabled={disabled}
            className="flex min-h-9 flex-auto items-center justify-center gap-1.5 rounded-xl px-2 font-bold text-muted text-sm leading-tight hover:text-ink text-center data-checked:bg-ink data-checked:text-paper"
          >
            {option.label}
          </Radio>
        ))}
      </RadioGroup>
      {error && (
        <p id={`${id}-error`} role="alert" className="font-bold text-berry text-sm">
          {error}
        </p>
      )}
    </div>
  )
}
