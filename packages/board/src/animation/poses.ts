import { type Jump, jumpKind } from '@ladders/engine'
import { type Pose, restingPose, TOKEN_WIDTH } from '../art/tokens.ts'
import { spineOf } from '../curves.ts'
import { anchorOf, between, distance, type Grid } from '../geometry.ts'

/**
 * A way across the board: hop by hop, along a jump, or in one flight. Three end where they begin: a
 * `balk` goes a little way along a jump and comes back, and a `shake` or a `leap` stays on its square.
 */
export type Route = { readonly ms: number } & (
  | { readonly by: 'hops' | 'flight' | 'shake' | 'leap'; readonly squares: readonly number[] }
  | { readonly by: 'jump'; readonly jump: Jump }
  | { readonly by: 'balk'; readonly jump: Jump; readonly squares: readonly number[] }
)

/** Where a seat's token is. With a `route`, it is on its way from there. */
export interface TokenPlace {
  readonly square: number
  readonly route?: Route
}

const FRAMES_PER_ARC = 8
const FRAMES_PER_JUMP = 40
const FRAMES_PER_BALK = 14

/** A token's poses along a route, evenly spaced in time. */
export function posesAlong(grid: Grid, seat: number, route: Route): Pose[] {
  if (route.by === 'jump') return alongJump(grid, route.jump)
  const stops = route.squares.map((square) => restingPose(grid, seat, square))
  if (route.by === 'balk') {
    const out = [stops[0]!, ...alongJump(grid, route.jump).slice(1, FRAMES_PER_BALK)]
    return [...out, ...out.toReversed()]
  }
  if (route.by === 'shake')
    return [0, -14, 14, -11, 11, -6, 6, 0, 0].map((aside) => ({
      ...stops[0]!,
      x: stops[0]!.x + aside,
    }))
  return posesThrough(stops, route.by)
}

/** An arc from each stop to the next. */
export function posesThrough(stops: readonly Pose[], by: Route['by']): Pose[] {
  const frames = by === 'flight' ? FRAMES_PER_JUMP : FRAMES_PER_ARC
  const arcs = stops.slice(1).flatMap((to, index) => arc(stops[index]!, to, frames))
  return [...arcs, stops.at(-1)!]
}

function arc(from: Pose, to: Pose, frames: number): Pose[] {
  const height = 22 + distance(from, to) * 0.12
  return Array.from({ length: frames }, (_, frame) => {
    const share = frame / frames
    const lift = 4 * share * (1 - share)
    const { x, y } = between(from, to, easeInOut(share))
    const scale = from.scale + (to.scale - from.scale) * share + lift * 0.22
    return { x, y: y - lift * height, scale }
  })
}

export function alongJump(grid: Grid, jump: Jump): Pose[] {
  const from = anchorOf(grid, jump.from)
  const to = anchorOf(grid, jump.to)
  const kind = jumpKind(jump)
  const spine = kind === 'snake' ? spineOf(grid, jump) : [from, to]
  return Array.from({ length: FRAMES_PER_JUMP + 1 }, (_, frame) => {
    const share = frame / FRAMES_PER_JUMP
    if (kind === 'portal')
      return { ...(share < 0.5 ? from : to), scale: Math.max(0, Math.abs(2.2 * share - 1.1) - 0.1) }
    const reach = easeInOut(share) * (spine.length - 1)
    const index = Math.min(Math.floor(reach), spine.length - 2)
    const climbing = kind === 'ladder' ? 0.14 * Math.abs(Math.sin(share * 5 * Math.PI)) : 0
    return { ...between(spine[index]!, spine[index + 1]!, reach - index), scale: 1 + climbing }
  })
}

function easeInOut(share: number): number {
  return share * share * (3 - 2 * share)
}

/** The CSS width of a token's element, as a share of the board's. */
export function widthOf({ box, zoom }: Grid): string {
  return `${(100 * TOKEN_WIDTH * zoom) / box.width}%`
}

/** In percentages of the token's own size, so that it holds at any size of the page. */
export function transformOf({ box, zoom }: Grid, { x, y, scale }: Pose): string {
  const percent = (offset: number) => `${((100 * offset) / (TOKEN_WIDTH * zoom) - 50).toFixed(1)}%`
  return `translate(${percent(x - box.x)}, ${percent(y - box.y)}) scale(${scale.toFixed(3)})`
}
