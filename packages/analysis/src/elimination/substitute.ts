import type { Factors } from './front.ts'
import type { System } from './plan.ts'

/**
 * By state: the expected sum of `rewards` over the states of a walk from there, written to `totals`.
 * One pass down gives what each tail collects before it escapes, one pass up the tails gives their
 * totals, and the other states, which only climb or fall to a tail, follow in a second pass down.
 */
export function solveTotals(
  system: System,
  { leaving, tails, escapes, lower, higher }: Factors,
  rewards: Float64Array,
  totals: Float64Array,
): void {
  const collected: number[] = []
  let top = system.states - 1
  totals.fill(0)
  for (let index = 0; index < tails.length; index++) {
    const tail = tails[index]!
    sweepDown(system, leaving, rewards, totals, top, tail)
    const sum = totals[tail]! / escapes[index]!
    totals[tail] = sum
    collected.push(sum)
    for (let at = higher.ends[index]!; at < higher.ends[index + 1]!; at++) {
      totals[higher.states[at]!]! += higher.weights[at]! * sum
    }
    top = tail - 1
  }

  totals.fill(0)
  for (let index = tails.length - 1; index >= 0; index--) {
    let sum = collected[index]!
    for (let at = lower.ends[index]!; at < lower.ends[index + 1]!; at++) {
      sum += lower.weights[at]! * totals[lower.states[at]!]!
    }
    totals[tails[index]!] = sum
  }

  top = system.states - 1
  for (const tail of tails) {
    sweepDown(system, leaving, rewards, totals, top, tail + 1)
    top = tail - 1
  }
  sweepDown(system, leaving, rewards, totals, top, 0)
}

/** States not yet reached hold 0, so moves to them and moves on the spot need no test. */
function sweepDown(
  { next, probabilities, absorbing }: System,
  leaving: Float64Array,
  rewards: Float64Array,
  totals: Float64Array,
  top: number,
  bottom: number,
): void {
  const degree = probabilities.length
  for (let state = top; state >= bottom; state--) {
    if (absorbing[state] === 1) continue
    const first = state * degree
    let sum = rewards[state]!
    // The nearest state was written last, so adding it last keeps the processor from waiting.
    for (let move = degree - 1; move >= 0; move--) {
      sum += probabilities[move]! * totals[next[first + move]!]!
    }
    totals[state] = sum / leaving[state]!
  }
}

/** By state: the moves that a walk from `start` expects to make there. {@link solveTotals} in reverse. */
export function solveVisits(system: System, factors: Factors, start: number | 'any'): Float64Array {
  const { states, next, probabilities } = system
  const { leaving, tails, escapes, lower, higher } = factors
  const degree = probabilities.length
  const visits = new Float64Array(states)
  const arrivals = new Float64Array(states)

  function sweepUp(bottom: number, end: number): void {
    for (let state = bottom; state < end; state++) {
      if (arrivals[state] === 0) continue
      const moves = arrivals[state]! / leaving[state]!
      visits[state]! += moves
      for (let move = 0; move < degree; move++) {
        arrivals[next[state * degree + move]!]! += probabilities[move]! * moves
      }
    }
  }

  if (start === 'any') arrivals.fill(1 / states)
  else arrivals[start] = 1
  let bottom = 0
  for (const tail of tails.toReversed()) {
    sweepUp(bottom, tail)
    bottom = tail + 1
  }
  sweepUp(bottom, states)

  const entries = tails.map((tail, index) => {
    const count = arrivals[tail]!
    for (let at = lower.ends[index]!; at < lower.ends[index + 1]!; at++) {
      arrivals[lower.states[at]!]! += lower.weights[at]! * count
    }
    return count
  })

  arrivals.fill(0)
  bottom = 0
  for (let index = tails.length - 1; index >= 0; index--) {
    const tail = tails[index]!
    sweepUp(bottom, tail)
    let count = arrivals[tail]! + entries[index]!
    for (let at = higher.ends[index]!; at < higher.ends[index + 1]!; at++) {
      count += higher.weights[at]! * arrivals[higher.states[at]!]!
    }
    if (count > 0) arrivals[tail] = count / escapes[index]!
    bottom = tail
  }
  sweepUp(bottom, states)
  return visits
}
