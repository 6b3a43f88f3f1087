'use client'

import { clsx } from 'clsx'
import { RadioGroup } from 'radix-ui'
import { type ReactNode, useId } from 'react'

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
      <RadioGroup.Root
        aria-labelledby={id}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && `${id}-error`}
        value={String(options.findIndex((option) => option.value === value))}
        onValueChange={(index) => onChange(options[Number(index)]!.value)}
        disabled={disabled}
        className="flex gap-1 rounded-2xl border-2 bg-well p-0.5 aria-invalid:border-berry"
      >
        {options.map((option, index) => (
          <RadioGroup.Item
            key={option.value}
            value={String(index)}
            className="flex min-h-9 flex-auto items-center justify-center gap-1.5 rounded-xl px-2 font-bold text-muted text-sm leading-tight hover:text-ink disabled:opacity-50 aria-checked:bg-ink aria-checked:text-paper"
          >
            {option.label}
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      {error && (
        <p id={`${id}-error`} role="alert" className="font-bold text-berry text-sm">
          {error}
        </p>
      )}
    </div>
  )
}
