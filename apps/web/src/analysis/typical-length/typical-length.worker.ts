import { checkPlayable, gameLength, minutesForRolls } from '@ladders/analysis'
import { type BoardJson, type HouseRules, makeRules, parseBoard, unwrap } from '@ladders/engine'
import { expose } from 'comlink'
import type { TypicalLength } from './length-badge.tsx'

export function typicalLengthOf(
  json: BoardJson,
  rules: HouseRules,
  players: number,
): TypicalLength {
  const board = unwrap(parseBoard(json))
  const playable = checkPlayable(board, rules, { players })
  if (!playable.ok) return { problem: playable.error }
  const length = gameLength(board, makeRules(rules), { players })
  return length.ok ? { minutes: minutesForRolls(length.value.median) } : {}
}

expose(typicalLengthOf)
