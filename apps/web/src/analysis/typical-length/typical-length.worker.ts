import { checkPlayable, gameLength, minutesForRolls, type Unplayable } from '@ladders/analysis'
import { type BoardJson, type HouseRules, makeRules, parseBoard, unwrap } from '@ladders/engine'
import { expose } from 'comlink'

/** How a game would go: how long it takes, or why it might never end. */
export interface TypicalLength {
  /** Half of all games are over by then. */
  readonly minutes?: number
  readonly problem?: Unplayable
}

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
