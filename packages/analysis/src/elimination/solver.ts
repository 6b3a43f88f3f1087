import { doubles } from '../array-pool.ts'
import type { Budget } from '../budget.ts'
import type { MoveTable } from '../token/chain.ts'
import { factor } from './factor.ts'
import { type Ranks, rankBySquare, rankByTurn, renumber } from './orders.ts'
import { type Plan, planElimination, type System } from './plan.ts'
import { solveTotals, solveVisits } from './substitute.ts'

const MOST_NUMBERS = 30_000_000
/** The steps, for each move, of planning an order and of the passes that go with a solve. */
const PLAN_STEPS = 15

/** Answers for walks on one system, each in time near that of reading its moves twice. */
export interface Solver {
  /** By state: the expected sum of `rewards` over the states from which the walk moves. */
  totals(rewards: Float64Array, into?: Float64Array): Float64Array
  /** By state: the moves expected there, on a walk from `start`, or from any state alike. */
  visits(start: number | 'any'): Float64Array
  /** States that are left so rarely that their totals overflow. */
  readonly underflows: readonly number[]
  /** The steps that one answer takes. */
  readonly steps: number
}

/** Eliminates a system over a chain's states, in the cheapest order. `null` if over the budget. */
export function makeSolver(chain: MoveTable, system: System, budget: Budget): Solver | null {
  if (
    !budget.spend(system.next.length * (chain.midTurn.length === 0 ? PLAN_STEPS : 4 * PLAN_STEPS))
  )
    return null
  if (chain.midTurn.length === 0) return solverInOrder(system, planElimination(system), budget)
  const [first, second] = [rankBySquare(chain), rankByTurn(chain)].map((ranks) => {
    const ranked = renumber(system, ranks)
    return { ranks, ranked, plan: planElimination(ranked) }
  })
  const { ranks, ranked, plan } = first!.plan.steps <= second!.plan.steps ? first! : second!
  const solver = solverInOrder(ranked, plan, budget)
  return solver && inOwnNumbers(solver, ranks)
}

function solverInOrder(system: System, plan: Plan, budget: Budget): Solver | null {
  if (plan.numbers > MOST_NUMBERS || !budget.spend(plan.steps)) return null
  const factors = factor(system, plan)
  return {
    totals(rewards, into = doubles(system.states)) {
      solveTotals(system, factors, rewards, into)
      return into
    },
    visits: (start) => solveVisits(system, factors, start),
    underflows: factors.underflows,
    steps:
      2 * system.next.length +
      8 * system.states +
      factors.lower.states.length +
      factors.higher.states.length,
  }
}

function inOwnNumbers(solver: Solver, ranks: Ranks): Solver {
  const rewardsByRank = new Float64Array(ranks.length)
  const totalsByRank = new Float64Array(ranks.length)
  const underflows = new Set(solver.underflows)
  function byState(byRank: Float64Array, into: Float64Array = new Float64Array(ranks.length)) {
    for (let state = 0; state < ranks.length; state++) into[state] = byRank[ranks[state]!]!
    return into
  }
  return {
    totals(rewards, into) {
      for (let state = 0; state < ranks.length; state++) {
        rewardsByRank[ranks[state]!] = rewards[state]!
      }
      return byState(solver.totals(rewardsByRank, totalsByRank), into)
    },
    visits: (start) => byState(solver.visits(start === 'any' ? start : ranks[start]!)),
    underflows:
      underflows.size === 0
        ? []
        : [...ranks.keys()].filter((state) => underflows.has(ranks[state]!)),
    steps: solver.steps,
  }
}
