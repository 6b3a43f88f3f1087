import {
  anchorOf,
  type Grid,
  heatRange,
  polyline,
  startOf,
  stepLabel,
  themes,
} from '@ladders/board'
import type { ReactNode } from 'react'
import { figure } from '../../../analysis/charts/number-words.ts'
import { facesWords } from '../choices/best-moves.tsx'
import { withPlay } from './assumptions.tsx'
import type { Figures, RouteStep } from './figures.ts'

const MOST_ROLLS_IN_WORDS = 20

interface HeatKeyProps {
  figures: Figures | undefined
  square: number | null
}

export function HeatKey({ figures, square }: HeatKeyProps): ReactNode {
  const hits = figures?.heat
  if (!hits) return 'The heat map shows once the board has no faults.'
  const { least, most } = heatRange(hits)
  return (
    <>
      {figure(least, 2)}
      <span
        className="mx-2 inline-block h-2.5 w-24 rounded-full"
        style={{ background: `linear-gradient(to right, var(--color-card), ${themes.light.hot})` }}
      />
      {figure(most, 2)} visits a game, for each player{withPlay(figures.rules, figures.accuracy)}
      {square !== null && (
        <b className="block">
          Square {square}: {figure(hits[square]!, 2)}
        </b>
      )}
    </>
  )
}

/** One of the shortest games: a solid line for each roll, a dotted one for each jump. */
export function Route({ grid, route }: { grid: Grid; route: readonly RouteStep[] }): ReactNode {
  const at = (square: number) => (square === 0 ? startOf(grid, 0) : anchorOf(grid, square))
  const rolls = route.map(({ landed }, index) => {
    const from = route[index - 1]?.to ?? 0
    const walk = Array.from(
      { length: Math.abs(landed - from) + 1 },
      (_, step) => from + step * Math.sign(landed - from),
    )
    return polyline(walk.map(at))
  })
  const jumps = route.map(({ landed, to }) => polyline([at(landed), at(to)]))
  const radius = 23 * grid.zoom
  return (
    <g data-overlay="route" fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path d={[...rolls, ...jumps].join('')} stroke="#fff" strokeWidth={20 * grid.zoom} />
      <path d={rolls.join('')} stroke="#1b61c2" strokeWidth={10 * grid.zoom} />
      <path
        d={jumps.join('')}
        stroke="#1b61c2"
        strokeWidth={10 * grid.zoom}
        strokeDasharray={`1 ${18 * grid.zoom}`}
      />
      {route.map(({ landed, total, step = total }, index) => {
        const { x, y } = at(landed)
        return (
          <g key={index} transform={`translate(${x} ${y})`}>
            <rect
              x={-radius}
              y={-radius}
              width={2 * radius}
              height={2 * radius}
              rx={radius / 2.5}
              fill="#1b61c2"
              stroke="#fff"
              strokeWidth={5}
            />
            <text
              y={radius * 0.48}
              textAnchor="middle"
              fontSize={radius * 1.35}
              fontWeight={600}
              fill="#fff"
            >
              {step < 0 ? stepLabel(step) : step}
            </text>
          </g>
        )
      })}
    </g>
  )
}

export function routeWords(route: readonly RouteStep[] | null | undefined): string {
  if (!route) return 'The quickest way shows once the board can be finished.'
  const rolls = route.slice(0, MOST_ROLLS_IN_WORDS).map(rollWords)
  const between = route.some(({ step }) => step !== undefined) ? '; ' : ', '
  return `The quickest way to win: roll ${rolls.join(between)}${route.length > rolls.length ? '…' : '.'}`
}

function rollWords({ faces, total, step, right }: RouteStep): string {
  const roll = step === undefined ? total : `${facesWords(faces)} for ${stepLabel(step)}`
  return `${roll}${right === false ? ' (answer wrong)' : ''}`
}
