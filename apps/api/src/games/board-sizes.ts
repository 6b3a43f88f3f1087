import type { Board, BoardJson } from '@ladders/engine'
import { GAME_LIMITS } from '@ladders/protocol'
import { parseGameBoard } from '@ladders/protocol/commands'
import { type Reply, replyOf } from './refusals.ts'

/** Whether two boards, as `toJSON` writes them, are the same to the last label. */
export function isSameBoard(one: BoardJson, other: BoardJson): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}

/** Reads what a caller sent as a board. */
export function parseSentBoard(json: BoardJson, stored?: BoardJson): Reply<Board> {
  return replyOf(parseGameBoard(json, stored))
}

/** As many of a list's first boards as make a page: never none, and at most `count`. */
export function fillPage<Row extends { readonly bytes: number }>(
  rows: Row[],
  count: number,
): Row[] {
  let total = 0
  return rows.slice(0, count).filter(({ bytes }, at) => {
    total += bytes
    return at === 0 || total <= GAME_LIMITS.pageBytes
  })
}
