import type { Jump } from '@ladders/engine'
import type { ReactNode } from 'react'
import { CELL, cornerOf, type Grid, startWordWidth } from './geometry.ts'
import type { Palette, TileKind } from './palette.ts'
import type { Scenery } from './scenery.ts'

const LABEL_LINE = 11

/** Every number, drawn over the jumps with a halo in its tile's colour, and the jumps' labels. */
export function Lettering({ scenery, palette }: { scenery: Scenery; palette: Palette }): ReactNode {
  const { grid, tiles, jumps } = scenery
  const fontSize = Math.min(46, 30 * grid.zoom)
  return (
    <g className="board-text" fill={palette.text} strokeLinejoin="round" paintOrder="stroke">
      <g fontSize={fontSize} fontWeight={600} strokeWidth={fontSize * 0.26}>
        {tiles.map((kind, index) => {
          const square = index + 1
          const { x, y } = cornerOf(grid, square)
          return (
            <text
              key={square}
              x={x + 8}
              y={y + 5 + fontSize * 0.85}
              className={`board-on-${kind}`}
              stroke={palette.tiles[kind]}
            >
              {square}
            </text>
          )
        })}
      </g>
      {jumps.map(
        (jump) =>
          jump.label && (
            <Label
              key={`${jump.from}-${jump.to}`}
              {...{ grid, jump, palette }}
              kind={tiles[jump.from - 1]!}
            />
          ),
      )}
      {startWordWidth(grid) > 0 && (
        <text
          x={4}
          y={grid.rows * CELL + grid.startHeight * 0.8}
          fontSize={30 * grid.zoom}
          fontWeight={600}
          letterSpacing={3}
          fill={palette.onFrame}
        >
          START
        </text>
      )}
    </g>
  )
}

function Label({
  grid,
  jump,
  kind,
  palette,
}: {
  grid: Grid
  jump: Jump
  kind: TileKind
  palette: Palette
}): ReactNode {
  const { x, y } = cornerOf(grid, jump.from)
  const lines = wrap(jump.label ?? '')
  return (
    <text
      fontSize={17}
      fontWeight={600}
      textAnchor="middle"
      strokeWidth={6}
      className={`board-on-${kind}`}
      stroke={palette.tiles[kind]}
    >
      <title>{jump.label}</title>
      {lines.map((line, index) => {
        const baseline = y + 94 - (lines.length - 1 - index) * 16
        return (
          <tspan key={baseline} x={x + CELL / 2} y={baseline}>
            {line}
          </tspan>
        )
      })}
    </text>
  )
}

/** Up to two lines that fit a square, broken at a space where there is one. */
function wrap(label: string): string[] {
  const letters = Array.from(new Intl.Segmenter().segment(label.trim()), (part) => part.segment)
  // East Asian letters and emoji are about twice as wide.
  const room = /[\u2e80-\u{10ffff}]/u.test(label) ? (LABEL_LINE - 1) / 2 : LABEL_LINE
  if (letters.length <= room) return [letters.join('')]
  const space = letters.lastIndexOf(' ', room)
  const rest = letters.slice(space > 0 ? space + 1 : room)
  const second = rest.length > room ? [...rest.slice(0, room - 1), '…'] : rest
  return [letters.slice(0, space > 0 ? space : room).join(''), second.join('')]
}
