import { DEFAULT_ACCURACY, solveChoices } from '@ladders/analysis'
import {
  bestPlayStep,
  greedyStep,
  perfectStep,
  randomStep,
  type SolvedChoices,
  type Weighed,
  weighOptions,
} from '@ladders/analysis/choosers'
import {
  type Decided,
  type GameState,
  type Result,
  randomFraction,
  seededRandom,
  unwrap,
} from '@ladders/engine'
import type { Setting } from '../setting.ts'
import type { Seat } from './seats.ts'

/** Decides for the seats that no person plays, and advises those that one does. */
export interface Bots {
  decide(state: GameState): Decided
  weigh(state: GameState): Result<Weighed>
}

/** They draw on a source of their own, so that a seed gives the same dice whoever plays. */
export function createBots(
  { board, rules, accuracy = DEFAULT_ACCURACY }: Setting,
  seats: readonly Seat[],
  seed: string,
): Bots {
  const random = seededRandom(`${seed} decides`)
  // Best play alone is far less work than playing to win.
  const players = seats.some(({ chooser }) => chooser === 'perfect' || chooser === 'person')
    ? seats.length
    : 1
  let solved: Result<SolvedChoices> | undefined
  const solve = () => (solved ??= solveChoices(board, rules, { players, accuracy }))

  function stepFor(state: GameState): number {
    const { chooser } = seats[state.seat!]!
    if (chooser === 'easy') return randomStep(state, random)
    if (chooser === 'fair') return greedyStep(state, rules)
    return (chooser === 'perfect' ? perfectStep : bestPlayStep)(
      board,
      rules,
      unwrap(solve()),
      state,
    )
  }

  return {
    decide: (state) =>
      state.decision!.kind === 'choice'
        ? { step: stepFor(state) }
        : { right: randomFraction(random) < accuracy },
    weigh(state) {
      const known = solve()
      return known.ok ? { ok: true, value: weighOptions(board, rules, known.value, state) } : known
    },
  }
}
