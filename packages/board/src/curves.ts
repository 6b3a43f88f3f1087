import type { Jump } from '@ladders/engine'
import { anchorOf, between, distance, type Grid, type Point } from './geometry.ts'

/** A point on a curve, with the unit vector along the curve there. */
export interface Station extends Point {
  readonly along: Point
}

/** The rough distance between a spine's stations. */
const SPINE_STEP = 8
/** A short snake bends sharply, and would show its corners. */
const FEWEST_STEPS = 30
const HALF_WAVE = 135
/** Past these a snake's waves and steps stretch, so that its cost does not grow with its length. */
const MOST_HALF_WAVES = 14
const MOST_STEPS = 200

/** A snake's middle line from head to tail. Its drawing and a sliding token both follow this. */
export function spineOf(grid: Grid, jump: Jump): Station[] {
  const head = anchorOf(grid, jump.from)
  const tail = anchorOf(grid, jump.to)
  const line = straight(head, tail)
  const length = distance(head, tail)
  const halfWaves = Math.min(
    Math.max(2, Math.round(length / (HALF_WAVE * grid.zoom))),
    MOST_HALF_WAVES,
  )
  const swing = Math.min(27, length * 0.13) * (jump.from % 2 === 0 ? 1 : -1)
  const steps = Math.min(Math.max(FEWEST_STEPS, Math.ceil(length / SPINE_STEP)), MOST_STEPS)
  const at = (share: number) => {
    // The wave swells from the neck, so that the head looks along the body.
    const swell = Math.min(1, 0.35 + (share * length) / 110)
    const aside = swing * swell * Math.sin(share * halfWaves * Math.PI)
    return offset({ ...between(head, tail, share), along: line.along }, aside)
  }
  return Array.from({ length: steps + 1 }, (_, step) =>
    straight(at(step / steps), at(step / steps + 0.001)),
  )
}

/** The station at `from` on the straight line to `to`. */
export function straight(from: Point, to: Point): Station {
  const length = distance(from, to)
  return { ...from, along: { x: (to.x - from.x) / length, y: (to.y - from.y) / length } }
}

/** The point some way to the side of a station, and some way ahead of it. */
export function offset({ x, y, along }: Station, aside: number, ahead = 0): Point {
  return { x: x - along.y * aside + along.x * ahead, y: y + along.x * aside + along.y * ahead }
}
