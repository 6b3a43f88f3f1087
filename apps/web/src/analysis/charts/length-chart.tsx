import { memo, type ReactNode } from 'react'
import { figuresText } from '../../language/figures-text.ts'
import { figure, percent } from '../../language/formats.ts'
import { Chart } from './chart.tsx'
import type { ChartProps, Series } from './plot.tsx'

const { say } = figuresText

/** `shares[n]` of games take n rolls. */
export type Curve = Series & { readonly shares: ArrayLike<number> }

interface LengthChartProps {
  label: string
  curves: readonly Curve[]
  players: number
  marks?: ChartProps['marks']
}

const MOST_POINTS = 120

/** Lengths of games. Points are whole rounds apart, or the seats' unequal chances would show as teeth. */
export const LengthChart: (props: LengthChartProps) => ReactNode = memo(
  ({ label, curves, players, marks }) => {
    const longest = Math.max(...curves.map(({ shares }) => shares.length))
    const step = players * Math.ceil(longest / players / MOST_POINTS)
    const rows = Array.from({ length: Math.ceil((longest - 1) / step) + 1 }, (_, point) => {
      const rolls = point * step
      const heights = curves.map(({ key, shares }) => [key, meanShare(shares, rolls, step)])
      return { rolls, ...Object.fromEntries(heights) }
    })
    return (
      <Chart
        label={label}
        rows={rows}
        x="rolls"
        xLabel={say('chart.rolls')}
        series={curves.map(({ shares, ...series }) => series)}
        marks={marks}
        formatX={(rolls) => figure(Number(rolls))}
        formatY={(share) => percent(share, longest > 1500 ? 3 : longest > 150 ? 2 : 1)}
        height={200}
      />
    )
  },
)

function meanShare(shares: ArrayLike<number>, last: number, count: number): number {
  let sum = 0
  for (let rolls = last - count + 1; rolls <= last; rolls++) sum += shares[rolls] ?? 0
  return sum / count
}
