import type { Budget } from '../../budget.ts'

/** A change this small may be rounding. */
export const NOISE = 1e-15
/** Sweeping is given up if this many sweeps do not halve the change. */
export const PATIENCE = 500
/** A leap is tried after this many plain sweeps, and made if the last two agree this well in direction. */
const PLAIN_SWEEPS = 3
const ALIGNED = 0.9

/** Equations that make each lead a mean, or the greatest of some means, of other leads or their negatives. */
export interface Equations {
  readonly size: number
  /**
   * Updates every lead in place, and gives the greatest change. With two sides, `values` holds lower
   * bounds and then upper ones, and each takes the leads that it negates from the other.
   * It pays for its work, and gives `null` if the budget runs out, perhaps with some leads updated.
   */
  sweep(values: Float64Array, sides: 1 | 2, budget: Budget): number | null
}

/**
 * Sweeps the leads towards an error of `aim`, with up to three quarters of the budget, and gives the error
 * that they seem to have. Nothing here needs to be sound, since the result is proved afterwards.
 * `room` is twice the size of the leads.
 */
export function estimate(
  { size, sweep }: Equations,
  leads: Float64Array,
  aim: number,
  room: Float64Array,
  budget: Budget,
): number {
  const reserve = budget.left / 4
  let [earlier, before] = [room.subarray(0, size), room.subarray(size)]
  let error = Number.POSITIVE_INFINITY
  let checked = Number.POSITIVE_INFINITY
  let last = 0
  let slowest = 0
  let plain = 0
  for (let count = 1; budget.left > reserve; count++) {
    ;[earlier, before] = [before, earlier]
    before.set(leads)
    const change = sweep(leads, 1, budget)
    if (change === null) break
    if (change <= NOISE) return change * Math.max(count, 1 / (1 - slowest))
    const rate = Math.max(slowest, change / last)
    error = rate < 1 ? (change * rate) / (1 - rate) : Number.POSITIVE_INFINITY
    if (error <= aim) break
    last = change
    if (++plain >= PLAIN_SWEEPS) {
      const leapt = leap(earlier, before, leads)
      if (leapt > 0) [slowest, plain] = [leapt, 0]
    }
    if (count % PATIENCE > 0) continue
    if (change > checked / 2) break
    checked = change
  }
  return error
}

/**
 * Aitken's extrapolation. If the last change was the one before, scaled, then so are those to come,
 * and their sum is added at once. Gives the size of that scale, or 0 if there was no leap.
 */
function leap(earlier: Float64Array, before: Float64Array, leads: Float64Array): number {
  let [firsts, seconds, products] = [0, 0, 0]
  for (let at = 0; at < leads.length; at++) {
    const first = before[at]! - earlier[at]!
    if (Number.isNaN(first)) continue
    const second = leads[at]! - before[at]!
    firsts += first * first
    seconds += second * second
    products += first * second
  }
  const scale = products / firsts
  if (!(Math.abs(scale) < 1 && products * products > ALIGNED * firsts * seconds)) return 0
  const rest = scale / (1 - scale)
  for (let at = 0; at < leads.length; at++) {
    leads[at] = Math.max(-1, Math.min(1, leads[at]! + rest * (leads[at]! - before[at]!)))
  }
  return Math.abs(scale)
}
