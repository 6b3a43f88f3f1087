import {
  type Board,
  type BoardJson,
  type HouseRules,
  makeRules,
  parseBoard,
  type Rules,
  unwrap,
} from '@ladders/engine'
import { LRUCache } from 'lru-cache'
import { digest } from './digest.ts'

/** A board and rules, both as they are stored and ready to play. */
export interface Setup {
  readonly key: string
  readonly boardJson: BoardJson
  readonly houseRules: HouseRules
  readonly board: Board
  readonly rules: Rules
}

/** Most games are played on a few boards, so games in memory share them. */
const known = new LRUCache<string, Setup>({ max: 200 })

/** Equal for equal boards and rules, given as `board.toJSON()` and `parseHouseRules` write them. */
export function setupKeyOf(board: BoardJson, rules: HouseRules): string {
  return digest(JSON.stringify([board, rules]))
}

/** Takes a valid board and rules, in the same form as {@link setupKeyOf}. */
export function makeSetup(boardJson: BoardJson, houseRules: HouseRules): Setup {
  const key = setupKeyOf(boardJson, houseRules)
  let setup = known.get(key)
  if (!setup) {
    const board = unwrap(parseBoard(boardJson))
    setup = { key, boardJson, houseRules, board, rules: makeRules(houseRules) }
    known.set(key, setup)
  }
  return setup
}
