import type { ReactNode } from 'react'
import { anchorOf, type Grid, polyline, startOf } from '../../board/geometry.ts'
import { tileOutline } from '../../board/tiles.tsx'
import { figure } from '../../charts/number-words.ts'
import type { RouteStep } from './figures.ts'

const HEAT = '#ff5a1f'
const MOST_ROLLS_IN_WORDS = 20

/** A few extreme squares would wash out the rest, so shades run from the 5th centile to the 95th. */
function rangeOf(hits: readonly number[]): { least: number; most: number } {
  const sorted = hits
    .slice(1)
    .filter(Boolean)
    .sort((a, b) => a - b)
  const [least = 0, most = 0] = [0.05, 0.95].map(
    (share) => sorted[Math.floor(sorted.length * share)],
  )
  return most > least * 1.05 ? { least, most } : { least: 0, most: most || 1 }
}

/** Each square shaded by how often a token comes to it. */
export function Heat({ grid, hits }: { grid: Grid; hits: readonly number[] }): ReactNode {
  const { least, most } = rangeOf(hits)
  const shade = (count: number) => Math.min(1, Math.max(0, (count - least) / (most - least)))
  const squares = Array.from({ length: grid.size }, (_, index) => index + 1)
  return (
    <g data-overlay="heat">
      <path
        d={squares.map((square) => tileOutline(grid, square)).join('')}
        fill="var(--color-card)"
      />
      {squares.map((square) => (
        <path
          key={square}
          d={tileOutline(grid, square)}
          fill={HEAT}
          fillOpacity={shade(hits[square]!).toFixed(2)}
        />
      ))}
    </g>
  )
}

interface HeatKeyProps {
  hits: readonly number[] | null | undefined
  square: number | null
}

export function HeatKey({ hits, square }: HeatKeyProps): ReactNode {
  if (!hits) return 'The heat map shows once the board has no faults.'
  const { least, most } = rangeOf(hits)
  return (
    <>
      {figure(least, 2)}
      <span
        className="mx-2 inline-block h-2.5 w-24 rounded-full"
        style={{ background: `linear-gradient(to right, var(--color-card), ${HEAT})` }}
      />
      {figure(most, 2)} visits a game, for each player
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
      {route.map(({ landed, total }, index) => {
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
              {total}
            </text>
          </g>
        )
      })}
    </g>
  )
}

export function routeWords(route: readonly RouteStep[] | null | undefined): string {
  if (!route) return 'The quickest way shows once the board can be finished.'
  const totals = route.slice(0, MOST_ROLLS_IN_WORDS).map(({ total }) => total)
  return `The quickest way to win: roll ${totals.join(', ')}${route.length > totals.length ? '…' : '.'}`
}
