'use client'

import { type ReactNode, Suspense } from 'react'
import { lazyPart } from '../loading/scripts.ts'

const Plot = lazyPart(async () => (await import('./plot.tsx')).Plot)

/** One field of the rows, drawn. */
export interface Series {
  readonly key: string
  readonly label: string
  readonly kind: 'line' | 'area' | 'bar'
  /** Any CSS colour. The theme's, in turn, by default. */
  readonly colour?: string
  readonly dashed?: boolean
  readonly stacked?: boolean
  /** Stands in the legend for the coloured dot. */
  readonly icon?: ReactNode
}

export interface ChartProps {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string
  rows: readonly object[]
  /** The field along the bottom: a scale if it holds numbers and there are no bars, else categories. */
  x: string
  series: readonly Series[]
  xLabel?: string
  formatX?(value: number | string): string
  formatY?(value: number): string
  yMax?: number
  /** Upright lines, such as a median or a turning point. */
  marks?: readonly { x: number | string; label?: string }[]
  /** Called with the index of the row that was clicked or tapped. */
  onPick?: (row: number) => void
  height?: number
}

const COLOURS = ['leaf', 'berry', 'sky', 'sun-deep', 'plum', 'muted']

/** The app's one chart, in the theme's colours. The chart library loads when one first shows. */
export function Chart({ height = 220, ...props }: ChartProps): ReactNode {
  const series = props.series.map((one, index) => ({
    colour: `var(--color-${COLOURS[index % COLOURS.length]})`,
    ...one,
  }))
  return (
    <figure aria-label={props.label} className="min-w-0">
      <div style={{ height }}>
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
