import { defaultRules, ok, type Result } from '@ladders/engine'
import type { OverBudget } from '../budget.ts'
import { type BoardInput, type InvalidInput, type RulesInput, readInput } from '../options.ts'
import { compileChain, memoryOfState, squareOfState, type UnknownDice } from './chain.ts'

/** One token's Markov chain, in which a step is one roll. */
export interface TransitionMatrix {
  /**
   * Squares 0 to the board's size, with `memory` 0. Then any states in mid-turn, where the turn
   * rule remembers something, such as the sixes rolled so far.
   */
  readonly states: readonly { readonly square: number; readonly memory: number }[]
  /** The chance of each state after one roll from this one. The goal leads only to itself. */
  row(state: number): number[]
}

export function transitionMatrix(
  board: BoardInput,
  rules: RulesInput = defaultRules,
): Result<TransitionMatrix, InvalidInput | UnknownDice | OverBudget> {
  const input = readInput(board, rules)
  if (!input.ok) return input
  const compiled = compileChain(input.value.board, input.value.rules)
  if (!compiled.ok) return compiled
  const chain = compiled.value
  const { next, probabilities } = chain
  return ok({
    states: Array.from({ length: chain.states }, (_, state) => ({
      square: squareOfState(chain, state),
      memory: memoryOfState(chain, state),
    })),
    row(state) {
      if (!(state * probabilities.length in next) || !Number.isInteger(state)) {
        throw new RangeError(`There is no state ${state}.`)
      }
      const row = new Array<number>(chain.states).fill(0)
      probabilities.forEach((probability, roll) => {
        row[next[state * probabilities.length + roll]!]! += probability
      })
      return row
    },
  })
}
