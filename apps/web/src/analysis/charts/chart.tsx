'use client'

import { type ReactNode, Suspense } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import type { ChartProps } from './plot.tsx'

const Plot = lazyComponent(async () => (await import('./plot.tsx')).Plot)

const COLOURS = ['leaf', 'berry', 'sky', 'sun-deep', 'plum', 'muted']

/** The app's one chart, in the theme's colours. The chart library loads when one first shows. */
export function Chart({ height = 220, ...props }: ChartProps): ReactNode {
  const series = props.series.map((one, index) => ({
    colour: `var(--color-${COLOURS[index % COLOURS.length]})`,
    ...one,
  }))
  return (
    <figure aria-label={props.label} className="min-w-0">
      <div dir="ltr" style={{ height }}>
        <Suspense>
          <Plot {...props} series={series} />
        </Suspense>
      </div>
      {series.length > 1 && (
        <ul className="mt-1 flex flex-wrap justify-center gap-x-4 gap-y-1 font-bold text-sm">
          {series.map(({ key, label, colour, icon }) => (
            <li key={key} className="flex min-w-0 items-center gap-1.5">
              {icon ?? <span className="size-3 rounded-full" style={{ background: colour }} />}
              <bdi className="truncate">{label}</bdi>
            </li>
          ))}
        </ul>
      )}
    </figure>
  )
}
