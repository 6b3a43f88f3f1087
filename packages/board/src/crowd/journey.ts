import type { Board } from '@ladders/engine'
import { ANIMATION_MS, MOST_JUMPS_SHOWN } from '@ladders/protocol'
import { walkOf } from '../animation/choreography.ts'
import { alongJump, posesThrough, type Route } from '../animation/poses.ts'
import { type Pose, restingPose } from '../art/tokens.ts'
import type { Grid } from '../geometry.ts'

/** Where a token of a crowd is. */
export interface CrowdPlace {
  /** 0 for the start. */
  readonly square: number
  /** When it grows, the token goes by way of the goal and the start. */
  readonly lap?: number | undefined
  /** From the `Turn` that brought it here, if that is known. */
  readonly landed?: number | undefined
  readonly bounce?: number | null | undefined
}

/** The way from one place to the next. `reach` is the longest step that the dice allow. */
export function routesBetween(
  board: Board,
  from: CrowdPlace,
  to: CrowdPlace,
  reach: number,
): Route[] {
  if ((to.lap ?? 0) <= (from.lap ?? 0)) return routesInLap(board, from.square, to, reach)
  // The last turn either ended the old lap, or was made in the new one.
  const finish = { ...(to.square === 0 && to), square: board.goal }
  return [
    ...routesInLap(board, from.square, finish, reach),
    flight(board.goal, 0),
    ...(to.square === 0 ? [] : routesInLap(board, 0, to, reach)),
  ]
}

function routesInLap(board: Board, from: number, to: CrowdPlace, reach: number): Route[] {
  const { square } = to
  if (square === from && (to.landed ?? from) === from) return []
  const landed = to.landed ?? landingFor(board, from, square, reach)
  if (landed === undefined) return [flight(from, square)]
  const squares = walkOf({ from, landed, bounce: to.bounce ?? null })
  const ms = Math.min(ANIMATION_MS.longestWalk, ANIMATION_MS.hop * (squares.length - 1))
  const jumps = landed === square ? [] : board.jumpsFrom(landed).slice(0, MOST_JUMPS_SHOWN)
  const reached = jumps.at(-1)?.to ?? landed
  return [
    ...(ms > 0 ? [{ by: 'hops', squares, ms } as const] : []),
    ...jumps.map((jump) => ({ by: 'jump', jump, ms: ANIMATION_MS.jump }) as const),
    ...(reached === square ? [] : [flight(reached, square)]),
  ]
}

/** The nearest square within reach that leads to `to`, looking forwards first. */
function landingFor(board: Board, from: number, to: number, reach: number): number | undefined {
  for (const direction of [1, -1]) {
    for (let step = 1; step <= reach; step++) {
      const landed = from + direction * step
      if (landed < 1 || landed > board.size) break
      if (board.endFrom(landed) === to) return landed
    }
  }
  return undefined
}

function flight(from: number, to: number): Route {
  return { by: 'flight', squares: [from, to], ms: ANIMATION_MS.flight }
}

/** A pose, and when it is reached, as a share of the whole journey. */
export interface TimedPose extends Pose {
  readonly offset: number
}

/** Tokens on their way are this large, so that a hundred of them leave the board in sight. */
const MOVING_SCALE = 0.8

/** The poses along some routes, from one resting pose to the next. `start` is the token's on square 0. */
export function posesOfJourney(
  grid: Grid,
  routes: readonly Route[],
  ends: { readonly from: Pose; readonly to: Pose; readonly start: Pose },
): { poses: TimedPose[]; ms: number } {
  const ms = routes.reduce((sum, route) => sum + route.ms, 0)
  const poses: TimedPose[] = []
  let elapsed = 0
  for (const route of routes) {
    let along: Pose[]
    if (route.by === 'jump') {
      along = alongJump(grid, route.jump).map((pose) => ({
        ...pose,
        scale: pose.scale * MOVING_SCALE,
      }))
    } else {
      const stops = route.squares.map((square) =>
        square === 0 ? ends.start : { ...restingPose(grid, 0, square), scale: MOVING_SCALE },
      )
      if (route === routes[0]) stops[0] = ends.from
      if (route === routes.at(-1)) stops[stops.length - 1] = ends.to
      along = posesThrough(stops, route.by)
    }
    // A route's last pose is the next one's first.
    for (const [index, pose] of along.slice(0, -1).entries()) {
      poses.push({ ...pose, offset: (elapsed + (route.ms * index) / (along.length - 1)) / ms })
    }
    elapsed += route.ms
  }
  return { poses: [...poses, { ...ends.to, offset: 1 }], ms }
}
