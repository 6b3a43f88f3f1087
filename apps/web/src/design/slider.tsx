'use client'

import { clsx } from 'clsx'
import { Slider as Radix } from 'radix-ui'
import type { ReactNode } from 'react'
import { direction, figure } from '../language/formats.ts'

interface SliderProps {
  label: string
  hideLabel?: boolean
  value: number
  /** The value in words, shown beside the label and read out. */
  valueText?: string
  onChange: (value: number) => void
  min?: number
  max: number
  step?: number
  /** The page's, unless it runs along a chart or a replay. */
  dir?: 'ltr' | 'rtl'
  className?: string
}

export function Slider({
  label,
  hideLabel,
  value,
  valueText = figure(value),
  onChange,
  className,
  ...range
}: SliderProps): ReactNode {
  return (
    <div className={clsx('min-w-0', className)}>
      {!hideLabel && (
        <div aria-hidden className="flex justify-between gap-2 font-bold text-sm">
          {label}
          <span className="text-muted tabular-nums">{valueText}</span>
        </div>
      )}
      <Radix.Root
        dir={direction}
        {...range}
        value={[value]}
        onValueChange={([next]) => onChange(next!)}
        className="relative flex h-10 cursor-pointer touch-none select-none items-center"
      >
        <Radix.Track className="relative h-2.5 grow rounded-full bg-line">
          <Radix.Range className="absolute h-full rounded-full bg-leaf" />
        </Radix.Track>
        <Radix.Thumb
          aria-label={label}
          aria-valuetext={valueText}
          className="block size-7 rounded-full border-4 border-leaf bg-card"
        />
      </Radix.Root>
    </div>
  )
}
