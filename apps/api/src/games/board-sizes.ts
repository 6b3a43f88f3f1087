import { type Board, type BoardJson, parseBoard } from '@ladders/engine'
import { GAME_LIMITS } from '@ladders/protocol'
import { type Reply, refused } from './refusals.ts'

/** Whether two boards, as `toJSON` writes them, are the same to the last label. */
export function isSameBoard(one: BoardJson, other: BoardJson): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}

/** What a board takes in a row or a reply. */
export function bytesOf(board: BoardJson): number {
  return Buffer.byteLength(JSON.stringify(board))
}

/**
 * Reads what a caller sent as a board, if it is small enough to store and to send to everyone.
 * One that replaces a `stored` board may be as large as that, whatever the limit is now.
 */
export function parseSentBoard(json: BoardJson, stored?: BoardJson): Reply<Board> {
  const size: unknown = json?.size
  if (typeof size === 'number' && size > GAME_LIMITS.squares)
    return refused('board-too-large', { params: { squares: GAME_LIMITS.squares } })
  const board = parseBoard(json)
  if (!board.ok) return board
  const bytes = bytesOf(board.value.toJSON())
  if (bytes <= GAME_LIMITS.boardBytes || (stored && bytes <= bytesOf(stored))) return board
  const params = { kilobytes: Math.ceil(bytes / 1024), limit: GAME_LIMITS.boardBytes / 1024 }
  return refused('board-too-large', { reason: 'board-too-many-bytes', params })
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
