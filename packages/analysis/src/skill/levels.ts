import type { Board, GameState, RandomSource, Rules } from '@ladders/engine'
import { greedyStep, randomStep } from './plain.ts'
import { bestPlayStep, perfectStep, type SolvedChoices } from './worth.ts'

/** An open choice, and how to make it: at random, greedily, to win, or by best play for one token. */
export interface BotChoice {
  readonly setup: { readonly board: Board; readonly rules: Rules }
  readonly state: GameState
  readonly way: 'easy' | 'fair' | 'perfect' | 'finishing'
}

/** The step that some way of choosing takes. Without a solution, the best ways are greedy. */
export function stepFor(
  { setup: { board, rules }, state, way }: BotChoice,
  solved: SolvedChoices | null,
  random: RandomSource,
): number {
  if (way === 'easy') return randomStep(state, random)
  if (way === 'fair' || !solved) return greedyStep(state)
  return (way === 'perfect' ? perfectStep : bestPlayStep)(board, rules, solved, state)
}
