import { gameLength } from '@ladders/analysis'
import { type BoardJson, type HouseRules, makeRules, parseBoard, unwrap } from '@ladders/engine'
import { expose } from 'comlink'

export function lengthOf(board: BoardJson, rules: HouseRules, players: number) {
  return gameLength(unwrap(parseBoard(board)), makeRules(rules), { players })
}

expose(lengthOf)
