import { type SolvedChoices, stepFor } from '@ladders/analysis/choosers'
import type { RandomSource } from '@ladders/engine'
import {
  type Choice,
  type Chooser,
  choiceIn,
  choicesAhead,
  type FullGame,
  playersToSolve,
} from '@ladders/protocol/commands'
import { worker } from './solver.ts'

/** Nothing to do with any game's dice. */
export const deviceRandom: RandomSource = () => crypto.getRandomValues(new Uint32Array(1))[0]!

interface Solution {
  readonly done: Promise<unknown>
  /** `null` if there can be none. */
  solved?: SolvedChoices | null
}

/** Makes the choices that no person makes in one game, from what a worker has solved. */
export class Bots {
  /** A game needs two at most. */
  readonly #solutions = new Map<string, Solution>()

  /** Starts solving whatever the game may soon need. */
  prepare(game: FullGame): void {
    for (const choice of choicesAhead(game)) this.#solutionOf(choice)
  }

  /** Resolves once `choose` can make the game's open choice. */
  async ready(game: FullGame): Promise<void> {
    if (game.openRoll?.kind === 'choose') await this.#solutionOf(choiceIn(game))?.done
  }

  readonly choose: Chooser = (choice) => {
    const { solved } = this.#solutionOf(choice) ?? { solved: null }
    return solved === undefined ? null : stepFor(choice, solved, deviceRandom)
  }

  #solutionOf(choice: Choice): Solution | null {
    const players = playersToSolve(choice)
    if (!players) return null
    const { setup, accuracy } = choice
    const key = `${setup.key} ${players} ${accuracy}`
    const solution: Solution = this.#solutions.get(key) ?? {
      done: worker
        .call(({ solve }) => solve(setup.boardJson, setup.houseRules, players, accuracy))
        .catch(() => null)
        .then((solved) => Object.assign(solution, { solved })),
    }
    this.#solutions.set(key, solution)
    return solution
  }
}
