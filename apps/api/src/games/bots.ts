import { randomInt } from 'node:crypto'
import { stepFor } from '@ladders/analysis/choosers'
import type { RandomSource } from '@ladders/engine'
import {
  type Choice,
  type Chooser,
  choiceIn,
  choicesAhead,
  type FullGame,
  playersToSolve,
} from '@ladders/protocol/commands'
import type { Solution, Solutions } from './solutions.ts'

/** Between looks at whether a game that waits for its solution can go on. */
export const SOLVING_POLL_MS = 50

/** Nothing to do with any game's dice. */
const systemRandom: RandomSource = () => randomInt(2 ** 32)

/** Makes the choices that no person makes. It only ever looks up what another thread has solved. */
export class Bots {
  readonly #solutions: Solutions

  constructor(solutions: Solutions) {
    this.#solutions = solutions
  }

  /** Starts solving whatever a game may soon need. */
  prepare(game: FullGame): void {
    for (const choice of choicesAhead(game)) this.#solutionOf(choice, game.hostId)
  }

  /** Whether a game's open choice should wait a little longer. */
  isSolvingFor(game: FullGame): boolean {
    if (game.openRoll?.kind !== 'choose' || game.status !== 'playing') return false
    return isAwaited(this.#solutionOf(choiceIn(game), game.hostId))
  }

  readonly choose: Chooser = (choice) => {
    const solution = this.#solutionOf(choice)
    return isAwaited(solution) ? null : stepFor(choice, solution?.solved ?? null, systemRandom)
  }

  close(): Promise<void> {
    return this.#solutions.close()
  }

  #solutionOf(choice: Choice, userId: string | null = null): Solution | null {
    const { setup, accuracy } = choice
    const players = playersToSolve(choice)
    return players && this.#solutions.get(setup, players, userId ?? undefined, accuracy)
  }
}

function isAwaited(solution: Solution | null): boolean {
  return solution !== null && performance.now() < solution.awaitedUntil
}
