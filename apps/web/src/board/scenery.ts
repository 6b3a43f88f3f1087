import type { BoardJson, Jump } from '@ladders/engine'
import { kindOf } from './curves.ts'
import { type Grid, gridOf, isOnBoard } from './geometry.ts'
import type { TileKind } from './palette.ts'

/** What can be drawn of a board, which may be a draft with faults. */
export interface Scenery {
  readonly grid: Grid
  readonly goal: number
  readonly jumps: readonly Jump[]
  /** The kind of each square's tile, from square 1 at index 0. */
  readonly tiles: readonly TileKind[]
}

export function sceneryOf(board: BoardJson): Scenery {
  const grid = gridOf(board)
  const goal = board.goal ?? board.size
  const jumps = board.jumps.filter(
    ({ from, to }) => from !== to && isOnBoard(grid, from) && isOnBoard(grid, to),
  )
  const tiles = Array.from({ length: grid.size }, (_, i): TileKind => (i % 2 ? 'even' : 'odd'))
  const lay = (square: number, kind: TileKind) => {
    if (isOnBoard(grid, square)) tiles[square - 1] = kind
  }
  for (const jump of jumps) lay(jump.from, kindOf(jump))
  for (const { square, effect } of board.effects ?? []) lay(square, effect)
  lay(goal, 'goal')
  return { grid, goal, jumps, tiles }
}
