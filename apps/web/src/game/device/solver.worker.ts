import { playableRolls, type SolvedChoices, solveChoices, type Unplayable } from '@ladders/analysis'
import {
  type BoardJson,
  type HouseRules,
  makeRules,
  parseBoard,
  type Result,
  unwrap,
} from '@ladders/engine'
import { expose } from 'comlink'

/** What a server works out on other threads. */
interface Solver {
  /** About how many rolls a game takes, if it can be played. */
  check(board: BoardJson, rules: HouseRules, players: number): Result<number, Unplayable>
  solve(board: BoardJson, rules: HouseRules, players: 1 | 2, accuracy: number): SolvedChoices | null
}

export const solver: Solver = {
  check: (board, rules, players) => playableRolls(unwrap(parseBoard(board)), rules, { players }),
  solve(board, rules, players, accuracy) {
    const solved = solveChoices(unwrap(parseBoard(board)), makeRules(rules), { players, accuracy })
    return solved.ok ? solved.value : null
  },
}

expose(solver)
