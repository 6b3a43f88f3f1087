import { type Cell, jumpKind } from '@ladders/engine'
import type { Requirements } from './requirements.ts'

/** A jump as it lies on the page. */
export interface PlacedJump {
  readonly from: number
  readonly to: number
  readonly start: Cell
  readonly end: Cell
  /** The length, in squares' widths, that it was dealt, so that a board has long and short ones. */
  readonly reach: number
}

// A penalty is for looking careless. Its weights were set by looking at drawn boards.
const CROSSING = 5
const TOUCHING = 10
const SHALLOW = 2
const UPRIGHT = 0.6
const STUBBY = 1.5
const OFF_LENGTH = 6
const CROWDED = 1.3
const SAME_KIND_CROWDED = 1.2
const SAME_HEIGHT = 4
const ON_EDGE = 0.5

export function isSnake(jump: PlacedJump): boolean {
  return jumpKind(jump) === 'snake'
}

/** What one jump adds to the penalty of a board, alone and against each of the others. */
export function penaltyOf(
  jump: PlacedJump,
  others: readonly PlacedJump[],
  requirements: Requirements,
): number {
  const spacing = Math.sqrt(
    requirements.size / (requirements.snakes.usual + requirements.ladders.usual + 1),
  )
  let penalty = alone(jump, requirements)
  for (const other of others) penalty += together(jump, other, spacing, requirements)
  return penalty
}

/** Whether two jumps cross. */
export function cross(
  one: Pick<PlacedJump, 'start' | 'end'>,
  other: Pick<PlacedJump, 'start' | 'end'>,
): boolean {
  return (
    side(one.start, one.end, other.start) * side(one.start, one.end, other.end) < 0 &&
    side(other.start, other.end, one.start) * side(other.start, other.end, one.end) < 0
  )
}

function alone({ start, end, reach }: PlacedJump, { columns }: Requirements): number {
  const rise = Math.abs(end.row - start.row)
  const run = Math.abs(end.column - start.column)
  const length = distance(start, end)
  const onEdge = ({ column }: Cell) => (column === 0 || column === columns - 1 ? ON_EDGE : 0)
  return (
    SHALLOW * Math.max(0, run / rise - 1) +
    STUBBY * Math.max(0, 2.2 - length) +
    (OFF_LENGTH * (length - reach) * (length - reach)) / (length * reach) +
    (run === 0 ? UPRIGHT * length : 0) +
    onEdge(start) +
    onEdge(end)
  )
}

function together(
  one: PlacedJump,
  other: PlacedJump,
  spacing: number,
  requirements: Requirements,
): number {
  const near = (a: Cell, b: Cell, range: number) => Math.max(0, 1 - distance(a, b) / range)
  const gap = Math.min(
    gapTo(one.start, other),
    gapTo(one.end, other),
    gapTo(other.start, one),
    gapTo(other.end, one),
  )
  let penalty = (cross(one, other) ? CROSSING : 0) + TOUCHING * Math.max(0, 1 - gap)
  penalty +=
    CROWDED *
    (near(one.start, other.start, spacing) +
      near(one.start, other.end, spacing) +
      near(one.end, other.start, spacing) +
      near(one.end, other.end, spacing))
  if (isSnake(one) !== isSnake(other)) return penalty
  // A player should meet each kind all the way up, and on both sides.
  const apart = Math.abs(one.start.row - other.start.row)
  return (
    penalty +
    SAME_KIND_CROWDED * near(middle(one), middle(other), 1.8 * spacing) +
    (SAME_HEIGHT * Math.max(0, 1 - apart / 2)) / requirements.columns
  )
}

function middle({ start, end }: PlacedJump): Cell {
  return { row: (start.row + end.row) / 2, column: (start.column + end.column) / 2 }
}

function side(a: Cell, b: Cell, point: Cell): number {
  return (b.column - a.column) * (point.row - a.row) - (b.row - a.row) * (point.column - a.column)
}

/** How far a point is from the nearest point of a jump. */
function gapTo(point: Cell, { start, end }: PlacedJump): number {
  const rise = end.row - start.row
  const run = end.column - start.column
  const along = (point.row - start.row) * rise + (point.column - start.column) * run
  const share = Math.min(1, Math.max(0, along / (rise * rise + run * run)))
  return distance(point, { row: start.row + share * rise, column: start.column + share * run })
}

/** A square root is rounded alike everywhere, as `Math.hypot` is not, so a seed gives one board. */
function distance(a: Cell, b: Cell): number {
  const rise = a.row - b.row
  const run = a.column - b.column
  return Math.sqrt(rise * rise + run * run)
}
