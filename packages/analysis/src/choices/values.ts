import { bytes, doubles } from '../array-pool.ts'
import type { Budget } from '../budget.ts'
import { makeSolver, type Solver } from '../elimination/solver.ts'
import { type TokenChain, turnsTaken } from '../token/chain.ts'
import { meanByState, rollsAreTurns } from '../token/means.ts'

/** A state visited this often multiplies the rounding in its choices enough to show. */
const MANY_VISITS = 1000
/** With its base, a gauge's index must fit a byte. */
const MOST_GAUGES = 256

/** By state: the turns expected, less those from some base state. */
export interface Gauge {
  readonly values: Float64Array
  /** The size of the terms behind each value. Its rounding error is in proportion. */
  readonly sizes: Float64Array
}

/** What a policy is worth, from every state. */
export interface Values {
  /** The first has the goal for its base. */
  readonly gauges: readonly Gauge[]
  /** By state: the gauge that best tells its options apart. */
  readonly gaugeOf: Uint8Array
}

/**
 * Solves a chain for its turns, finely enough to choose by. `null` if over the budget.
 *
 * Before a gauntlet of snakes every square may be 10³⁰ turns from the goal, and the options differ
 * by a few turns, which no double can hold. Yet each is met so often that it decides the figure.
 * So the most visited state becomes a base: a state's turns beyond the base's are those until it
 * gets there or finishes, less the base's own times the chance of finishing first. Both terms are
 * small, and the elimination gives them to full precision. Each gauntlet gets a base of its own.
 */
export function evaluate(chain: TokenChain, ends: Uint8Array, budget: Budget): Values | null {
  const { states, next, probabilities, goal } = chain
  const solve = (absorbing: Uint8Array) =>
    makeSolver(chain, { states, next, probabilities, absorbing }, budget)
  const solver = solve(ends)
  if (!solver) return null
  const costs = rollsAreTurns(chain)
    ? doubles(states).fill(1)
    : meanByState(chain, (move) => turnsTaken(chain.flags[move]!))
  const turns = totalsOf(solver, costs)
  const gauges: Gauge[] = [{ values: turns, sizes: turns }]
  const gaugeOf = bytes(states)
  if (turns.every((value) => value < MANY_VISITS)) return { gauges, gaugeOf }

  const visits = solver.visits('any')
  while (gauges.length < MOST_GAUGES) {
    let base = -1
    for (let state = 0, most = MANY_VISITS; state < states; state++) {
      const unresolved = visits[state]! * (gauges[gaugeOf[state]!]!.sizes[state]! / turns[state]!)
      if (!(unresolved > most)) continue
      base = state
      most = unresolved
    }
    if (base < 0) return { gauges, gaugeOf }

    const based = solve(ends.slice().fill(1, base, base + 1))
    if (!based) return null
    const values = totalsOf(based, costs)
    const finishing = meanByState(chain, (move) => (next[move] === goal ? turns[base]! : 0))
    const sizes = totalsOf(based, finishing)
    sizes[goal] = turns[base]!
    for (let state = 0; state < states; state++) {
      const [until, saved] = [values[state]!, sizes[state]!]
      values[state] = until - saved
      sizes[state] = until + saved
      if (sizes[state]! < gauges[gaugeOf[state]!]!.sizes[state]! / 2) gaugeOf[state] = gauges.length
    }
    gauges.push({ values, sizes })
  }
  return null
}

/** Totals that overflow are infinite, so that any finite option beats them. */
function totalsOf(solver: Solver, rewards: Float64Array): Float64Array {
  const totals = solver.totals(rewards)
  for (let state = 0; state < totals.length; state++) {
    if (Number.isNaN(totals[state])) totals[state] = Number.POSITIVE_INFINITY
  }
  return totals
}
