import { type BoardJson, ok, parseHouseRules, type Result } from '@ladders/engine'
import { parseSentBoard } from '../games/board-sizes.ts'
import type { Playability } from '../games/playability.ts'
import type { Design, SaveInput } from './contract.ts'

/** Gives a board and rules in their stored form, if a game could be played with them. */
export async function checkDesign(
  input: Pick<SaveInput, 'board' | 'rules'>,
  playability: Playability,
  userId: string,
  stored?: BoardJson,
): Promise<Result<Design>> {
  const board = parseSentBoard(input.board, stored)
  if (!board.ok) return board
  const rules = parseHouseRules(input.rules)
  if (!rules.ok) return rules
  const design = { board: board.value.toJSON(), rules: rules.value }
  const playable = await playability.check(design.board, design.rules, { userId })
  return playable.ok ? ok(design) : playable
}
