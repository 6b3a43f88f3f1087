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
import { figure, leftToRight } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import { assumedPlay } from './assumptions.tsx'
import type { Figures, RouteStep } from './figures.ts'

const { say, rich } = studioText

const MOST_ROLLS_IN_WORDS = 20

interface HeatKeyProps {
  figures: Figures | undefined
  square: number | null
}

export function HeatKey({ figures, square }: HeatKeyProps): ReactNode {
  const hits = figures?.heat
  if (!hits) return say('heat.faulty')
  const { least, most } = heatRange(hits)
  const scale = (top: string) => (
    <span dir="ltr" className="whitespace-nowrap">
      {figure(least, 2)}
      <span
        className="mx-2 inline-block h-2.5 w-24 rounded-full"
        style={{ background: `linear-gradient(to right, var(--color-card), ${themes.light.hot})` }}
      />
      {top}
    </span>
  )
  return (
    <>
      {rich('heat.key', {
        scale,
        most: figure(most, 2),
        ...assumedPlay(figures.rules, figures.accuracy),
      })}
      {square !== null && (
        <b className="block">{say('heat.square', { square, visits: figure(hits[square]!, 2) })}</b>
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
  if (!route) return say('route.none')
  const picks = route.some(({ step }) => step !== undefined)
  const rolls = route
    .slice(0, MOST_ROLLS_IN_WORDS)
    .map(rollWords)
    .reduce((first, second) => say('route.twoRolls', { first, second, picks }))
  return say('route.rolls', { rolls, more: route.length > MOST_ROLLS_IN_WORDS })
}

function rollWords({ faces, total, step, right }: RouteStep): string {
  const roll =
    step === undefined
      ? studioText.number(total)
      : say('route.pick', { faces, step: leftToRight(stepLabel(step)) })
  return right === false ? say('route.wrong', { roll }) : roll
}
