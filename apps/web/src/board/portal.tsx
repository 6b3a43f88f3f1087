import type { Jump } from '@ladders/engine'
import type { ReactNode } from 'react'
import { offset, straight } from './curves.ts'
import { anchorOf, distance, type Grid, polyline } from './geometry.ts'
import type { Skin } from './palette.ts'

const SWIRL = 'M0 0a4 4 0 0 1 8 0a8 8 0 0 1-16 0a12 12 0 0 1 24 0a16 16 0 0 1-16 16'

/** A whirl where it starts, a ring where it ends, and a dotted arrow between them. */
export function Portal({ grid, jump, skin }: { grid: Grid; jump: Jump; skin: Skin }): ReactNode {
  const exit = anchorOf(grid, jump.to)
  const entry = straight(anchorOf(grid, jump.from), exit)
  const tip = distance(entry, exit) - 25
  const trail = polyline([offset(entry, 0, 34), offset(entry, 0, tip)])
  const arrow = polyline([
    offset(entry, -9, tip - 12),
    offset(entry, 0, tip),
    offset(entry, 9, tip - 12),
  ])
  return (
    <g fill="none" stroke={skin.edge} strokeLinecap="round" strokeLinejoin="round">
      <g className="board-trail" strokeWidth={5}>
        <path d={trail} strokeDasharray="0 13" />
        <path d={arrow} />
      </g>
      <circle cx={exit.x} cy={exit.y} r={15} strokeWidth={11} />
      <circle cx={exit.x} cy={exit.y} r={15} strokeWidth={6} stroke={skin.body} />
      <g transform={`translate(${entry.x} ${entry.y})`}>
        <circle r={26} fill={skin.body} strokeWidth={2.6} />
        <path d={SWIRL} stroke={skin.pattern} strokeWidth={4.2} transform="translate(-1 -1)" />
      </g>
    </g>
  )
}
