'use client'

import { type ReactNode, useId } from 'react'

interface SwitchProps {
  label: string
  hint?: ReactNode
  checked: boolean
  onChange: (checked: boolean) => void
  disabled?: boolean
}

/** A labelled row that turns one thing on or off. */
export function Switch({ label, hint, checked, onChange, disabled }: SwitchProps): ReactNode {
  const id = useId()
  return (
    <div className="flex min-h-11 items-center justify-between gap-4">
      <div className="min-w-0">
        <label htmlFor={id} className="font-bold">
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="text-muted text-sm leading-snug">
            {hint}
          </p>
        )}
      </div>
      <button
        type="button"
        role="switch"
        id={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        aria-checked={checked}
        onClick={() => onChange(!checked)}
        disabled={disabled}
        className="h-8 w-13 shrink-0 rounded-full bg-edge p-1 transition-colors disabled:opacity-50 aria-checked:bg-leaf"
      >
        <span className="block size-6 rounded-full bg-card transition-transform in-aria-checked:translate-x-5 rtl:in-aria-checked:-translate-x-5" />
      </button>
    </div>
  )
}
