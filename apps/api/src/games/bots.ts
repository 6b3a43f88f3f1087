import { randomInt } from 'node:crypto'
import {
  bestPlayStep,
  greedyStep,
  perfectStep,
  randomStep,
  type SolvedChoices,
} from '@ladders/analysis/choosers'
import type { RandomSource } from '@ladders/engine'
import {
  accuracyFor,
  type Choice,
  type Chooser,
  type FullGame,
  type WayToChoose,
  wayToChoose,
} from '@ladders/protocol/commands'
import type { Solution, Solutions } from './solutions.ts'

/** Between looks at whether a game that waits for its solution can go on. */
export const SOLVING_POLL_MS = 50

/** Best play is solved when a seat has this many choices left. */
const NEAR_LIMIT = 3

/** Nothing to do with any game's dice. */
const systemRandom: RandomSource = () => randomInt(2 ** 32)

/** The step that some way of choosing takes. Without a solution, the best ways are greedy. */
export function stepFor(
  { setup: { board, rules }, state, way }: Omit<Choice, 'accuracy'>,
  solved: SolvedChoices | null,
  random: RandomSource,
): number {
  if (way === 'easy') return randomStep(state, random)
  if (way === 'fair' || !solved) return greedyStep(state)
  return (way === 'perfect' ? perfectStep : bestPlayStep)(board, rules, solved, state)
}

/** Makes the choices that no person makes. It only ever looks up what another thread has solved. */
export class Bots {
  readonly #solutions: Solutions

  constructor(solutions: Solutions) {
    this.#solutions = solutions
  }

  /** Starts solving whatever a game may soon need. */
  prepare(game: FullGame): void {
    const { choiceLimit, status, seats, choiceCounts } = game
    if (choiceLimit === null || (status !== 'starting' && status !== 'playing')) return
    if (seats.some(({ level }) => level === 'perfect')) this.#solutionFor(game, 'perfect')
    if (Math.max(0, ...choiceCounts) >= choiceLimit - NEAR_LIMIT)
      this.#solutionFor(game, 'finishing')
  }

  /** Whether a game's open choice should wait a little longer. */
  isSolvingFor(game: FullGame): boolean {
    if (game.openRoll?.kind !== 'choose' || game.status !== 'playing') return false
    return isAwaited(this.#solutionFor(game, wayToChoose(game)))
  }

  readonly choose: Chooser = (choice) => {
    const solution = this.#solutionOf(choice)
    return isAwaited(solution) ? null : stepFor(choice, solution?.solved ?? null, systemRandom)
  }

  close(): Promise<void> {
    return this.#solutions.close()
  }

  #solutionFor(game: FullGame, way: WayToChoose): Solution | null {
    const choice = { setup: game.setup, state: game.state!, way, accuracy: accuracyFor(game, way) }
    return this.#solutionOf(choice, game.hostId ?? undefined)
  }

  #solutionOf({ setup, state, way, accuracy }: Choice, userId?: string): Solution | null {
    if (way === 'easy' || way === 'fair') return null
    // A game that is played on comes down to two players.
    const hasDuel = way === 'perfect' && (state.squares.length === 2 || setup.rules.playOn)
    return this.#solutions.get(setup, hasDuel ? 2 : 1, userId, accuracy)
  }
}

function isAwaited(solution: Solution | null): boolean {
  return solution !== null && performance.now() < solution.awaitedUntil
}
