import type { Refusal } from '@ladders/engine'

/** A figure would take more work or memory than the solvers allow themselves. */
export type OverBudget = Refusal<'over-budget'>

/** The steps that one solver may take by default. A step is about one multiplication and addition. */
export const WORK_BUDGET = 2_000_000_000

/** Simulations, and figures beyond the main ones, each get the budget divided by this. */
export const EXTRA_SHARE = 4

/** Work still allowed. It counts steps, never time, so one input gives one answer on any machine. */
export class Budget {
  #left: number

  constructor(steps: number = WORK_BUDGET) {
    this.#left = steps
  }

  get left(): number {
    return this.#left
  }

  /** Takes the steps if there are that many left. */
  spend(steps: number): boolean {
    if (!(steps <= this.#left)) return false
    this.#left -= steps
    return true
  }
}

/** What can pass the budget, and the words for it. */
export const TASKS = {
  longGame: 'Following so long a game on so large a board',
  turn: 'Solving the rolls within a turn',
  rollByRoll: 'Following so long a game roll by roll',
  lengths: 'Listing over a million lengths',
  twoTokens: 'Following two tokens roll by roll',
  rounds: "Counting every player's rolls round by round",
  simulation: 'Simulating such long games',
  moves: 'Listing the moves of this board under these rules',
  missedTurns: 'Missing so many turns at once',
  jumps: 'Solving the board again without each of its jumps',
  rebuild: 'Building the board again',
  snakes: 'Solving a board with so many long snakes',
  bestPlay: 'Finding the best choices on this board',
  playToWin: 'Solving a game between two players who play to win',
  captures: 'Proving that players who capture can always finish',
  length: 'Finding how long these games take',
} as const

export type Task = keyof typeof TASKS

export function overBudget(task: Task): OverBudget {
  const message = `${TASKS[task]} would pass the work budget.`
  return { code: 'over-budget', reason: 'over-budget', message, params: { task } }
}
