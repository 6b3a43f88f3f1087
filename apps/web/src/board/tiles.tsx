import type { ReactNode } from 'react'
import { CELL, cornerOf, type Grid } from './geometry.ts'
import type { Palette, TileKind } from './palette.ts'
import type { Scenery } from './scenery.ts'

const GAP = 2
const RADIUS = 11
const SIDE = CELL - 2 * (GAP + RADIUS)
const arc = (x: number, y: number) => `a${RADIUS} ${RADIUS} 0 0 1 ${x * RADIUS} ${y * RADIUS}`
const OUTLINE = `h${SIDE}${arc(1, 1)}v${SIDE}${arc(-1, 1)}h${-SIDE}${arc(-1, -1)}v${-SIDE}${arc(1, -1)}z`

/** Path data for a square's rounded tile, for overlays that tint or ring it. */
export function tileOutline(grid: Grid, square: number): string {
  const { x, y } = cornerOf(grid, square)
  return `M${x + GAP + RADIUS} ${y + GAP}${OUTLINE}`
}

/** The frame and the squares: one path for each kind of tile, however many there are. */
export function Tiles({ scenery, palette }: { scenery: Scenery; palette: Palette }): ReactNode {
  const { grid, tiles } = scenery
  const paths = new Map<TileKind, string>()
  tiles.forEach((kind, index) => {
    paths.set(kind, (paths.get(kind) ?? '') + tileOutline(grid, index + 1))
  })
  return (
    <>
      <rect {...grid.box} rx={22 * grid.zoom} className="board-frame" fill={palette.frame} />
      <path
        d={floor(grid)}
        className="board-grout"
        fill={palette.grout}
        stroke={palette.grout}
        strokeWidth={10}
        strokeLinejoin="round"
      />
      {[...paths].map(([kind, d]) => (
        <path
          key={kind}
          d={d}
          className={`board-tile-${kind}`}
          fill={palette.tiles[kind]}
          stroke={palette.tileEdge}
        />
      ))}
      <path d={rowTurns(grid)} className="board-turns" fill={palette.text} opacity={0.3} />
    </>
  )
}

/** A small arrow on the last square of each row, pointing up to the next. */
function rowTurns(grid: Grid): string {
  let path = ''
  for (let square = grid.columns; square < grid.size; square += grid.columns) {
    const { x, y } = cornerOf(grid, square)
    path += `M${x + 82} ${y + 9}l9 13h-18z`
  }
  return path
}

/** The area under the tiles: the whole rows, and the top one as far as it goes. */
function floor(grid: Grid): string {
  const first = cornerOf(grid, (grid.rows - 1) * grid.columns + 1).x
  const last = cornerOf(grid, grid.size).x
  const top = `M${Math.min(first, last)} 0h${Math.abs(first - last) + CELL}v${CELL}H${Math.min(first, last)}z`
  return grid.rows > 1 ? `${top}M0 ${CELL}h${grid.columns * CELL}V${grid.rows * CELL}H0z` : top
}
