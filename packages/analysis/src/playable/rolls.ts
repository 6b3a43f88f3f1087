import { type HouseRules, makeRules, ok, type Result } from '@ladders/engine'
import { expectedRolls, gameLength } from '../analyze.ts'
import { type BoardInput, DEFAULT_PLAYERS } from '../options.ts'
import {
  CHECK_BUDGET,
  checkPlayable,
  MAX_MEAN_ROLLS,
  type PlayableOptions,
  type Unplayable,
} from './check.ts'

/** The length of a playable game that is too long to estimate within the budget. */
const LONG_GAME = MAX_MEAN_ROLLS / 2

/** As `checkPlayable`, and gives about how many rolls a game that passes will take. */
export function playableRolls(
  board: BoardInput,
  house: HouseRules,
  {
    players = DEFAULT_PLAYERS,
    budget = CHECK_BUDGET,
  }: Pick<PlayableOptions, 'players' | 'budget'> = {},
): Result<number, Unplayable> {
  const verdict = checkPlayable(board, house, { players, budget })
  if (!verdict.ok) return verdict
  const rules = makeRules(house)
  if (rules.capture) {
    const length = gameLength(board, rules, { players, budget })
    return ok(length.ok ? length.value.mean : LONG_GAME)
  }
  // Tokens that never meet take no more rolls together than each on its own, which is quick to find.
  const alone = expectedRolls(board, rules, { budget })
  return ok(alone.ok ? Math.min(players * alone.value, MAX_MEAN_ROLLS) : LONG_GAME)
}
