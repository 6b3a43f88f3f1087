import { type Pose, restingPose, TOKEN_LOOKS, TOKEN_WIDTH } from '../art/tokens.ts'
import { CELL, cornerOf, type Grid, startOf, startWordOf } from '../geometry.ts'

interface Standing {
  readonly square: number
  readonly stressed?: boolean | undefined
}

/** Where a crowd stands. */
export interface Layout {
  /** In the order of the tokens. */
  readonly poses: readonly Pose[]
  /** For each square whose tokens are too many to count at a glance. */
  readonly counts: readonly { square: number; count: number; pose: Pose }[]
}

/** Below this a token's shape is lost, so tokens overlap instead. */
const LEAST_SCALE = 0.42
const LEAST_STRESSED_SCALE = 0.72
/** The part of a square that holds the middles of a pile's tokens, clear of its number. */
const PILE = { x: 19, y: 42, width: 62, height: 40 }

export function layOut(grid: Grid, tokens: readonly Standing[], behindOwn = false): Layout {
  const crowds = new Map<number, number[]>()
  for (const [index, { square }] of tokens.entries()) {
    if (!crowds.has(square)) crowds.set(square, [])
    crowds.get(square)!.push(index)
  }
  const poses = tokens.map(({ square, stressed }, index) => {
    const crowd = crowds.get(square)!
    const pose =
      square === 0
        ? startPose(grid, index, tokens.length, behindOwn)
        : crowd.length > TOKEN_LOOKS.length
          ? pilePose(grid, square, crowd.indexOf(index), crowd.length)
          : restingPose(grid, index, square, crowd)
    return stressed ? { ...pose, scale: Math.max(pose.scale, LEAST_STRESSED_SCALE) } : pose
  })
  const counts = [...crowds]
    .filter(([square, crowd]) => square > 0 && crowd.length > TOKEN_LOOKS.length)
    .map(([square, { length: count }]) => {
      const { x, y } = cornerOf(grid, square)
      return { square, count, pose: { x: x + 77, y: y + 17, scale: 1 } }
    })
  return { poses, counts }
}

/**
 * Each token has its own place on the start strip, so that none shifts when another sets out. They
 * keep clear of the word START and, if `behindOwn`, of the place of the view's first token.
 */
export function startPose(grid: Grid, index: number, count: number, behindOwn = false): Pose {
  const word = startWordOf(grid)
  const [from, right] = word.x === 0 ? [word.width, grid.columns * CELL] : [0, word.x]
  const left = behindOwn ? (startOf(grid, 0).x + startOf(grid, 1).x) / 2 : from
  const step = Math.min(grid.startHeight, (right - left) / (count + 1))
  const { y, scale: largest } = restingPose(grid, 0, 0)
  const scale = Math.min(largest, step / (TOKEN_WIDTH * grid.zoom))
  const x = left + step * (index + 1)
  if (scale >= LEAST_SCALE) return { x, y, scale }
  const rise = (grid.startHeight / 4) * (index % 2 === 0 ? -1 : 1)
  return { x, y: y + rise, scale: LEAST_SCALE }
}

function pilePose(grid: Grid, square: number, place: number, count: number): Pose {
  const columns = Math.ceil(Math.sqrt(count * 1.4))
  const rows = Math.ceil(count / columns)
  const { x, y } = cornerOf(grid, square)
  return {
    x: x + PILE.x + (PILE.width * (place % columns)) / (columns - 1),
    y: y + PILE.y + (PILE.height * Math.floor(place / columns)) / (rows - 1),
    scale: LEAST_SCALE,
  }
}
