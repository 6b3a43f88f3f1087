import { ok, type Result, refuse } from '@ladders/engine'
import { Budget, type OverBudget, overBudget } from '../budget.ts'
import { derive, type Figure } from '../figure.ts'
import { type ChoiceTable, hasChoices, type TokenChain, type TokenMoves } from '../token/chain.ts'
import { MOST_MOVES } from '../token/compile.ts'
import { meanRolls, solveToken } from '../token/means.ts'
import { describeTrap, findRiskyStates, findStuckStates, findTrapSquares } from '../token/traps.ts'
import { chainOfOptions, followPolicy, greedyPolicy } from './policy.ts'
import { findBestChain } from './policy-iteration.ts'

/** What copying a move into a chain costs, in steps. */
const COPY_STEPS = 5

/** A way of choosing: for the fewest expected turns, the step that ends highest, or any step alike. */
export type Play = 'best' | 'greedy' | 'random'

/** The ordinary chain that a way of choosing makes. Without choices, all ways give the same. */
export function fixPlay(
  moves: TokenMoves,
  play: Play,
  budget: Budget = new Budget(),
): Result<TokenChain, OverBudget> {
  if (!hasChoices(moves)) return ok(moves)
  if (play === 'best') return findBestChain(moves, budget)
  return play === 'greedy'
    ? ok(followPolicy(moves, greedyPolicy(moves)))
    : randomChain(moves, budget)
}

/** The rolls that a token expects to need under best play, by the least work that gives them. */
export function solveMeanRolls(moves: TokenMoves, from: number, budget: Budget): Figure<number> {
  const stuck = findStuckStates(moves)
  const traps = findTrapSquares(moves, from, stuck)
  if (traps.length > 0) return refuse(describeTrap(traps))
  const avoided = hasChoices(moves) ? findRiskyStates(moves, stuck) : stuck
  return derive(fixPlay(moves, 'best', budget), (chain) =>
    derive(solveToken(chain, avoided, budget), (solved) => meanRolls(solved, from)),
  )
}

/** Each roll is split into equal parts: so many that every state can share them evenly among its steps. */
function randomChain(table: ChoiceTable, budget: Budget): Result<TokenChain, OverBudget> {
  const { states, rolls, dice, starts } = table
  const answers = table.answers.length
  const parts = dice.map((_, roll) => {
    let count = 1
    for (let state = 0; state < states && count < MOST_MOVES; state++) {
      const offered = countOptions(table, state, roll)
      for (const before = count; count % offered !== 0; ) count += before
    }
    return count
  })
  const width = parts.reduce((sum, count) => sum + count)
  const moves = states * width * answers
  if (moves > MOST_MOVES || !budget.spend(COPY_STEPS * moves)) return refuse(overBudget('moves'))

  const options = new Int32Array(states * width)
  for (let state = 0, at = 0; state < states; state++) {
    parts.forEach((count, roll) => {
      const first = state * rolls.length + starts[roll]!
      const offered = countOptions(table, state, roll)
      for (let part = 0; part < count; part++) options[at++] = first + (part % offered) * answers
    })
  }
  const columns = parts.flatMap((count, roll) => {
    const part = rolls
      .slice(starts[roll]!, starts[roll]! + answers)
      .map((column) => ({ ...column, probability: column.probability / count }))
    return new Array<typeof part>(count).fill(part).flat()
  })
  return ok(chainOfOptions(table, columns, options))
}

function countOptions({ rolls, answers, starts, steps }: ChoiceTable, state: number, roll: number) {
  const row = state * rolls.length
  const last = steps![row + starts[roll + 1]! - 1]
  let count = 1
  for (let move = row + starts[roll]!; steps![move] !== last; move += answers.length) count++
  return count
}
