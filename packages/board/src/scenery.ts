import { type BoardJson, effectNames, type Jump, jumpKind } from '@ladders/engine'
import { effectLookOf } from './effects.ts'
import { type Grid, gridOf, isOnBoard } from './geometry.ts'
import type { TileKind } from './themes.ts'

/** What can be drawn of a board, which may be a draft with faults. */
export interface Scenery {
  readonly grid: Grid
  readonly goal: number
  readonly jumps: readonly Jump[]
  /** The kind of each square's tile, from square 1 at index 0. */
  readonly tiles: readonly TileKind[]
  /** By square: path data for the sign on it. */
  readonly emblems: ReadonlyMap<number, string>
}

const CUP =
  'M-17-21h34v13a17 17 0 0 1-34 0zM-17-15h-9q0 15 12 16M17-15h9q0 15-12 16M0 9v11M-12 22h24'

export function sceneryOf(board: BoardJson): Scenery {
  const grid = gridOf(board)
  const goal = board.goal ?? board.size
  const jumps = board.jumps.filter(
    ({ from, to }) => from !== to && isOnBoard(grid, from) && isOnBoard(grid, to),
  )
  const tiles = Array.from({ length: grid.size }, (_, i): TileKind => (i % 2 ? 'even' : 'odd'))
  const emblems = new Map<number, string>()
  const lay = (square: number, kind: TileKind, emblem?: string) => {
    if (!isOnBoard(grid, square)) return
    tiles[square - 1] = kind
    if (emblem) emblems.set(square, emblem)
  }
  for (const jump of jumps) lay(jump.from, jumpKind(jump))
  for (const { square, effect } of board.effects ?? []) {
    const kind = effectNames.includes(effect) ? effect : 'otherEffect'
    lay(square, kind, effectLookOf(kind).emblem)
  }
  lay(goal, 'goal', CUP)
  return { grid, goal, jumps, tiles, emblems }
}
