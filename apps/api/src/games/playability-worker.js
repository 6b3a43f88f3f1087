// JavaScript, because a worker thread must load this file as it is, from the source tree too.
import {
  checkPlayable,
  expectedRolls,
  gameLength,
  MAX_MEAN_ROLLS,
  typicalGame,
} from '@ladders/analysis'
import { makeRules, ok, parseBoard, unwrap } from '@ladders/engine'

/** The length of a playable game that is too long to estimate within the budget. */
const LONG_GAME = MAX_MEAN_ROLLS / 2

/** @param {import('./playability.ts').Check & { budget: number }} check */
export default function run({ board: json, rules, players, typical, budget }) {
  const board = unwrap(parseBoard(json))
  if (typical) {
    const game = typicalGame(board, rules, { players, budget, ...typical })
    return game.ok ? game : ok(0)
  }
  const verdict = checkPlayable(board, rules, { players, budget })
  return verdict.ok ? ok(estimateRolls(board, makeRules(rules), { players, budget })) : verdict
}

/**
 * Tokens that never meet take no more rolls together than each on its own, which is quick to find.
 * @param {import('@ladders/engine').Board} board
 * @param {import('@ladders/engine').Rules} rules
 * @param {{ players: number, budget: number }} options
 */
function estimateRolls(board, rules, { players, budget }) {
  if (rules.capture) {
    const length = gameLength(board, rules, { players, budget })
    return length.ok ? length.value.mean : LONG_GAME
  }
  const alone = expectedRolls(board, rules, { budget })
  return alone.ok ? Math.min(players * alone.value, MAX_MEAN_ROLLS) : LONG_GAME
}
