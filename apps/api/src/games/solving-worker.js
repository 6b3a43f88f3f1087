// JavaScript, because a worker thread must load this file as it is, from the source tree too.
import { solveChoices } from '@ladders/analysis'
import { makeRules, parseBoard, unwrap } from '@ladders/engine'

/** The most that one set-up's tables may take. */
const MAX_BYTES = 8 * 2 ** 20

/**
 * @param {import('./playability.ts').Check & { budget: number }} task
 * @returns {import('./solutions.ts').Attempt}
 */
export default function run({ board, rules, players, accuracy, budget }) {
  const options = { players, accuracy, budget }
  const result = solveChoices(unwrap(parseBoard(board)), makeRules(rules), options)
  if (!result.ok) return { solved: null, overBudget: result.error.code === 'over-budget' }
  const solved = result.value
  if (solved.bytes <= MAX_BYTES)
    return { solved, overBudget: solved.noDuel?.code === 'over-budget' }
  return players > 1
    ? run({ board, rules, players: 1, accuracy, budget })
    : { solved: null, overBudget: false }
}
