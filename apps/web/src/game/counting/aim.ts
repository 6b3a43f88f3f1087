import { CELL, centreOf, distance, type Grid, type Point, squareAt, startOf } from '@ladders/board'

/** How far from a square's middle a tap still counts: a little way into its neighbours. */
const REACH = 0.72 * CELL

/** The middle of a square, or of a seat's place at the start. */
export function middleOf(grid: Grid, seat: number, square: number): Point {
  return square === 0 ? startOf(grid, seat) : centreOf(grid, square)
}

/** Whether a tap was meant for `wanted`. None on the token's own square is, so a double tap counts once. */
export function hits(
  grid: Grid,
  tap: Point,
  { seat, square, wanted }: { seat: number; square: number; wanted: number },
): boolean {
  return squareAt(grid, tap) !== square && distance(tap, middleOf(grid, seat, wanted)) <= REACH
}
