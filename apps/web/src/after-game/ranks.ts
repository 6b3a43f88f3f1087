import type { GameState } from '@ladders/engine'

/** A seat's place at the end. Seats as near to the goal as each other share one. */
export interface Rank {
  readonly seat: number
  readonly place: number
  readonly square: number
}

/** Those who finished, in order, and then the rest by how near they came. */
export function ranksOf({ finishOrder, squares }: GameState, goal: number): Rank[] {
  const order = (seat: number) =>
    finishOrder.includes(seat)
      ? finishOrder.indexOf(seat) - squares.length
      : Math.abs(goal - squares[seat]!)
  const ranks = squares.map((square, seat) => ({
    seat,
    square,
    place: 1 + squares.filter((_, other) => order(other) < order(seat)).length,
  }))
  return ranks.sort((a, b) => a.place - b.place)
}
