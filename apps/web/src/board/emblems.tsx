import type { ReactNode } from 'react'
import { anchorOf } from './geometry.ts'
import type { Palette, TileKind } from './palette.ts'
import type { Scenery } from './scenery.ts'

const EMBLEMS: Partial<Record<TileKind, string>> = {
  goal: 'M-17-21h34v13a17 17 0 0 1-34 0zM-17-15h-9q0 15 12 16M17-15h9q0 15-12 16M0 9v11M-12 22h24',
  skipTurn: 'M-15-21h30M-15 21h30M-11-21c0 16 22 26 22 42M11-21c0 16-22 26-22 42',
  rollAgain: 'M18 7a19 19 0 1 1-3-19l5 6M21-19v14h-14M0 0v.1',
}

/** A cup on the goal, an hourglass where a turn is missed, and an arrow where one rolls again. */
export function Emblems({ scenery, palette }: { scenery: Scenery; palette: Palette }): ReactNode {
  return scenery.tiles.map((kind, index) => {
    const emblem = EMBLEMS[kind]
    if (!emblem) return null
    const square = index + 1
    const { x, y } = anchorOf(scenery.grid, square)
    return (
      <g
        key={square}
        transform={`translate(${x} ${y + 4})`}
        fill="none"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        <path
          d={emblem}
          className={`board-on-${kind}`}
          stroke={palette.tiles[kind]}
          strokeWidth={14}
        />
        <path
          d={emblem}
          className={`board-emblem-${kind}`}
          stroke={palette.text}
          strokeWidth={5.5}
        />
      </g>
    )
  })
}
