import {
  type Board,
  type BoardJson,
  type HouseRules,
  makeRules,
  parseBoard,
  type Rules,
  unwrap,
} from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { base64urlnopad } from '@scure/base'
import { GAME_LIMITS } from './game.ts'
import { type Refused, refused } from './refusals.ts'

/** A board and rules, both as they are stored and ready to play. */
export interface Setup {
  readonly key: string
  readonly boardJson: BoardJson
  readonly houseRules: HouseRules
  readonly board: Board
  readonly rules: Rules
}

/** 132 bits of a text's SHA-256, short enough to index. */
export function digest(text: string): string {
  return base64urlnopad.encode(sha256(utf8ToBytes(text))).slice(0, 22)
}

/** Equal for equal boards and rules, given as `board.toJSON()` and `parseHouseRules` write them. */
export function setupKeyOf(board: BoardJson, rules: HouseRules): string {
  return digest(JSON.stringify([board, rules]))
}

/** Takes a valid board and rules, in the same form as {@link setupKeyOf}. */
export function makeSetup(boardJson: BoardJson, houseRules: HouseRules): Setup {
  const board = unwrap(parseBoard(boardJson))
  const key = setupKeyOf(boardJson, houseRules)
  return { key, boardJson, houseRules, board, rules: makeRules(houseRules) }
}

/** What a board takes in a row or a reply. */
export function bytesOf(board: BoardJson): number {
  return utf8ToBytes(JSON.stringify(board)).length
}

/**
 * Reads what was given as a board, if it is small enough to store and to send to everyone.
 * One that replaces a `stored` board may be as large as that, whatever the limit is now.
 */
export function parseGameBoard(
  json: BoardJson,
  stored?: BoardJson,
): { readonly ok: true; readonly value: Board } | Refused {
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

const BUILT_IN = new Set(builtInBoardNames.map((name) => JSON.stringify(builtInBoard(name))))

/** Whether a board, as `toJSON` writes it, is one of the engine's. */
export function isBuiltIn(board: BoardJson): boolean {
  return BUILT_IN.has(JSON.stringify(board))
}

/** The same board with nothing that a person wrote. */
export function withoutText({ name: _, ...board }: BoardJson): BoardJson {
  return { ...board, jumps: board.jumps.map(({ label: _, ...jump }) => jump) }
}
