import { type Jump, type JumpKind, jumpKind } from '@ladders/engine'
import { offset, straight } from '../curves.ts'
import { anchorOf, distance, type Grid, polyline } from '../geometry.ts'
import type { Scenery } from '../scenery.ts'
import { type Shape, shape } from '../shapes.ts'
import type { Skin, Theme } from '../themes.ts'
import { drawSnake } from './snake.ts'

const RUNG_GAP = 29
/** Past this a ladder's rungs spread out, so that its cost does not grow with its length. */
const MOST_RUNGS = 200
const OVERHANG = 8
const SWIRL = 'M0 0a4 4 0 0 1 8 0a8 8 0 0 1-16 0a12 12 0 0 1 24 0a16 16 0 0 1-16 16'
const DOT_GAP = 13
const MOST_DOTS = 400

/**
 * A pad marks where each jump ends. Ladders lie under snakes, and low snakes over high ones,
 * so that no body covers a face.
 */
export function drawJumps({ grid, goal, jumps }: Scenery, theme: Theme): Shape[] {
  const { skins, trails } = theme
  const ofKind = (kind: JumpKind) =>
    jumps.filter((jump) => jumpKind(jump) === kind).sort((a, b) => b.from - a.from)
  const pads = jumps
    .filter(({ to }) => to !== goal)
    .map((jump) => {
      const { x, y } = anchorOf(grid, jump.to)
      return shape('circle', { cx: x, cy: y, r: 25, fill: theme.tiles[jumpKind(jump)] })
    })
  const ladders = ofKind('ladder').map((jump) => drawLadder(grid, jump, theme))
  const snakes = ofKind('snake').map((jump, i) => drawSnake(grid, jump, nth(skins, i), theme))
  const portals = ofKind('portal').map((jump, i) =>
    drawPortal(grid, jump, nth(skins, i + 2), nth(trails, i + 2)),
  )
  return [
    shape('g', { stroke: theme.tileEdge }, pads),
    ...[ladders, snakes, portals].map((layer) => shape('g', {}, layer)),
  ]
}

function nth<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length]!
}

function drawLadder(grid: Grid, jump: Jump, { wood, shadow }: Theme): Shape {
  const top = anchorOf(grid, jump.to)
  const foot = straight(anchorOf(grid, jump.from), top)
  const length = distance(foot, top)
  const weight = Math.sqrt(grid.zoom)
  const half = 15 * weight
  const count = Math.min(Math.round(length / (RUNG_GAP * weight)), MOST_RUNGS)
  const rails = [-half, half]
    .map((aside) =>
      polyline([offset(foot, aside, -OVERHANG), offset(foot, aside, length + OVERHANG)]),
    )
    .join('')
  const rungs = Array.from({ length: count }, (_, rung) => {
    const ahead = (length * (rung + 0.5)) / count
    return polyline([offset(foot, -half, ahead), offset(foot, half, ahead)])
  }).join('')

  const shade = { stroke: shadow, strokeOpacity: 0.16, transform: 'translate(3 5)' }
  return shape('g', { fill: 'none', strokeLinecap: 'round' }, [
    shape('path', { d: rails + rungs, strokeWidth: 8, ...shade }),
    shape('path', { d: rungs, stroke: wood.edge, strokeWidth: 8.5 * weight }),
    shape('path', { d: rungs, stroke: wood.pattern, strokeWidth: 4.5 * weight }),
    shape('path', { d: rails, stroke: wood.edge, strokeWidth: 10 * weight }),
    shape('path', { d: rails, stroke: wood.body, strokeWidth: 5.6 * weight }),
  ])
}

/** A whirl where it starts, a ring where it ends, and a dotted arrow between them. */
function drawPortal(grid: Grid, jump: Jump, skin: Skin, trail: string): Shape {
  const exit = anchorOf(grid, jump.to)
  const entry = straight(anchorOf(grid, jump.from), exit)
  const tip = distance(entry, exit) - 25
  const dots = polyline([offset(entry, 0, 34), offset(entry, 0, tip)])
  const arrow = polyline([
    offset(entry, -9, tip - 12),
    offset(entry, 0, tip),
    offset(entry, 9, tip - 12),
  ])
  const gap = Math.max(DOT_GAP, Math.round(tip / MOST_DOTS))
  const ring = { cx: exit.x, cy: exit.y, r: 15 }
  const pen = { fill: 'none', stroke: skin.edge, strokeLinecap: 'round', strokeLinejoin: 'round' }
  return shape('g', pen, [
    shape('path', { d: dots, stroke: trail, strokeWidth: 5, strokeDasharray: `0 ${gap}` }),
    shape('path', { d: arrow, stroke: trail, strokeWidth: 5 }),
    shape('circle', { ...ring, strokeWidth: 11 }),
    shape('circle', { ...ring, strokeWidth: 6, stroke: skin.body }),
    shape('circle', { cx: entry.x, cy: entry.y, r: 26, fill: skin.body, strokeWidth: 2.6 }),
    shape('path', {
      d: SWIRL,
      stroke: skin.pattern,
      strokeWidth: 4.2,
      transform: `translate(${entry.x - 1} ${entry.y - 1})`,
    }),
  ])
}
