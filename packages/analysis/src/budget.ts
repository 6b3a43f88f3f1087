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

export function overBudget(task: string): OverBudget {
  return { code: 'over-budget', message: `${task} would pass the work budget.` }
}
