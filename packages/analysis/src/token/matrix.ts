import { defaultRules, ok, type Result } from '@ladders/engine'
import { type CannotAnalyze, startCalculations } from '../calculations.ts'
import type { NoFigure } from '../figure.ts'
import type { AnalysisOptions, BoardInput, RulesInput } from '../options.ts'
import { memoryOfState, squareOfState } from './chain.ts'

/** One token's Markov chain, in which a step is one roll. Choices follow best play. */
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
  options: Omit<AnalysisOptions, 'players'> = {},
): Result<TransitionMatrix, CannotAnalyze | NoFigure> {
  const calculations = startCalculations(board, rules, options)
  if (!calculations.ok) return calculations
  const compiled = calculations.value.chain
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
