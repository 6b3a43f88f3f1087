import { checkPlayable, typicalGame } from '@ladders/analysis'
import { type BoardJson, type HouseRules, makeRules, parseBoard, unwrap } from '@ladders/engine'
import { expose } from 'comlink'
import type { TypicalLength } from './length-badge.tsx'

export function typicalLengthOf(
  json: BoardJson,
  rules: HouseRules,
  players: number,
  bots = 0,
): TypicalLength {
  const board = unwrap(parseBoard(json))
  const playable = checkPlayable(board, rules, { players })
  if (!playable.ok) return { problem: playable.error }
  const length = typicalGame(board, makeRules(rules), { players, bots })
  return length.ok ? length.value : {}
}

expose(typicalLengthOf)
