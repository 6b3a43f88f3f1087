import { type Review, reviewGame, type SolvedChoices, solveChoices } from '@ladders/analysis'
import { type Weighed, weighOptions } from '@ladders/analysis/choosers'
import type { GameState } from '@ladders/engine'
import { type GameInfo, setupOf, type TurnRecord } from '@ladders/protocol'
import { expose } from 'comlink'

type Setup = Pick<GameInfo, 'board' | 'rules' | 'setupKey'>

/** What hints and the review ask. Each gives `null` where the solvers cannot say. */
interface Adviser {
  weigh(setup: Setup, state: GameState): Weighed | null
  review(
    setup: Setup,
    players: number,
    turns: readonly Pick<TurnRecord, 'faces' | 'step' | 'right' | 'chosenBy'>[],
  ): Review | null
}

let last: (ReturnType<typeof setupOf> & { key: string; solved: SolvedChoices | null }) | undefined

function solve(setup: Setup, players: number): NonNullable<typeof last> {
  const key = `${setup.setupKey} ${players}`
  if (last?.key !== key) {
    const { board, rules } = setupOf(setup)
    const solved = solveChoices(board, rules, { players })
    last = { key, board, rules, solved: solved.ok ? solved.value : null }
  }
  return last
}

export const adviser: Adviser = {
  weigh(setup, state) {
    const { board, rules, solved } = solve(setup, state.squares.length)
    return solved && weighOptions(board, rules, solved, state)
  },
  review(setup, players, turns) {
    const { board, rules, solved } = solve(setup, players)
    if (!solved) return null
    const counts = (index: number) => !['clock', 'limit'].includes(turns[index]!.chosenBy!)
    const review = reviewGame(board, rules, { players, turns }, { solved, counts })
    return review.ok ? review.value : null
  },
}

expose(adviser)
