import { type Board, type BoardJson, parseBoard, refuse } from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import { GAME_LIMITS } from './contract/game.ts'
import { type Answer, refused } from './refusals.ts'

const BUILT_IN = new Set(builtInBoardNames.map((name) => JSON.stringify(builtInBoard(name))))

/** Whether a board, as `toJSON` writes it, is one of the engine's. */
export function isBuiltIn(board: BoardJson): boolean {
  return BUILT_IN.has(JSON.stringify(board))
}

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
export function parseSentBoard(json: BoardJson, stored?: BoardJson): Answer<Board> {
  const size: unknown = json?.size
  if (typeof size === 'number' && size > GAME_LIMITS.squares) return refused('board-too-large')
  const board = parseBoard(json)
  if (!board.ok) return board
  const bytes = bytesOf(board.value.toJSON())
  if (bytes <= GAME_LIMITS.boardBytes || (stored && bytes <= bytesOf(stored))) return board
  const [has, limit] = [Math.ceil(bytes / 1024), GAME_LIMITS.boardBytes / 1024]
  const message = `This board takes ${has} KB, and one for online play may take ${limit} KB. Shorten or remove some labels.`
  return refuse({ code: 'board-too-large', message })
}

/** The same board with nothing that a person wrote. */
export function withoutText({ name: _, ...board }: BoardJson): BoardJson {
  return { ...board, jumps: board.jumps.map(({ label: _, ...jump }) => jump) }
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
