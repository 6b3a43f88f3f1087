import { anchorOf, CELL, cornerOf, type Grid, tileOutline } from '../geometry.ts'
import type { Scenery } from '../scenery.ts'
import { type Shape, shape } from '../shapes.ts'
import type { Theme, TileKind } from '../themes.ts'

/** The squares: one path for each kind of tile, however many there are. */
export function drawTiles({ grid, tiles }: Scenery, theme: Theme): Shape[] {
  const paths = new Map<TileKind, string>()
  tiles.forEach((kind, index) => {
    paths.set(kind, (paths.get(kind) ?? '') + tileOutline(grid, index + 1))
  })
  const { grout, tileEdge, text } = theme
  return [
    shape('path', {
      d: floor(grid),
      fill: grout,
      stroke: grout,
      strokeWidth: 10,
      strokeLinejoin: 'round',
    }),
    ...[...paths].map(([kind, d]) =>
      shape('path', { d, fill: theme.tiles[kind], stroke: tileEdge }),
    ),
    shape('path', { d: rowTurns(grid), fill: text, fillOpacity: 0.3 }),
  ]
}

/** The cup on the goal and the sign of each effect, with a halo in its tile's colour. */
export function drawEmblems({ grid, tiles, emblems }: Scenery, theme: Theme): Shape {
  const drawn = [...emblems].map(([square, d]) => {
    const kind = tiles[square - 1]!
    const { x, y } = anchorOf(grid, square)
    return shape('g', { transform: `translate(${x} ${y + 4})` }, [
      shape('path', { d, stroke: theme.tiles[kind], strokeWidth: 14 }),
      shape('path', { d, stroke: kind === 'goal' ? theme.onGoal : theme.text, strokeWidth: 5.5 }),
    ])
  })
  return shape('g', { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' }, drawn)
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
