import { ok } from '@ladders/engine'
import { type Figure, ROUNDING } from '../figure.ts'
import type { SolvedToken } from './means.ts'

/** A variance this close gives a standard deviation within 1e-9. */
const TOLERANCE = 2e-9

/** A variance and its likely error from rounding, both over the square of the mean. */
interface Estimate {
  readonly variance: number
  readonly error: number
}

/**
 * The standard deviation of the rolls needed. Each of the two formulas for it subtracts, and each
 * loses every digit on some board, so both are worked out with their errors and the better is kept.
 * All is scaled by the mean, whose square may overflow.
 */
export function stdDevRolls(
  solved: SolvedToken,
  visits: Float64Array,
  from: number,
): Figure<number> {
  const mean = solved.rolls[from]!
  const moments = fromSecondMoment(solved, visits, mean)
  const steps = fromEachRoll(solved, visits, mean)
  const { variance, error } = steps.error <= moments.error ? steps : moments
  return error <= TOLERANCE * variance ? ok(mean * Math.sqrt(variance)) : ROUNDING
}

/** E[N²] − E[N]². It cancels when the length hardly varies, as on a huge empty board. */
function fromSecondMoment({ rolls }: SolvedToken, visits: Float64Array, mean: number): Estimate {
  let moment = 0
  let visited = 0
  for (let state = 0; state < visits.length; state++) {
    if (visits[state] === 0) continue
    moment += (visits[state]! / mean) * ((2 * rolls[state]! - 1) / mean)
    visited++
  }
  return { variance: moment - 1, error: moment * Number.EPSILON * (4 + Math.sqrt(visited)) }
}

/**
 * The sum, over the rolls of a game, of the variance that each adds to the rolls still expected.
 * It cancels when those are vast and nearly equal, as before a gauntlet of snakes.
 */
function fromEachRoll({ chain, rolls }: SolvedToken, visits: Float64Array, mean: number): Estimate {
  const { next, probabilities } = chain
  const degree = probabilities.length
  // Gaps are measured from the likeliest roll, so that a roll with one outcome adds exactly 0.
  const likeliest = probabilities.indexOf(probabilities.reduce((a, b) => Math.max(a, b)))
  let variance = 0
  let firstOrder = 0
  let secondOrder = 0
  for (let state = 0; state < visits.length; state++) {
    const count = visits[state]!
    if (count === 0) continue
    const first = state * degree
    const usual = next[first + likeliest]!
    let centre = 0
    for (let move = 0; move < degree; move++) {
      centre += probabilities[move]! * (rolls[next[first + move]!]! - rolls[usual]!)
    }
    let noise = 0
    for (let move = 0; move < degree; move++) {
      const target = next[first + move]!
      const weight = count * probabilities[move]!
      const gap = (rolls[target]! - rolls[usual]! - centre) / mean
      variance += weight * gap * gap
      if (target === usual) continue
      const rounding = (Number.EPSILON * (rolls[target]! + rolls[usual]!)) / mean
      noise += weight * rounding * Math.abs(gap)
      secondOrder += weight * rounding * rounding
    }
    // These errors take either sign, so across states they add in squares.
    firstOrder += noise * noise
  }
  return { variance, error: 2 * Math.sqrt(firstOrder) + secondOrder }
}
