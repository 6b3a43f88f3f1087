import { ok } from '@ladders/engine'
import { derive, type Figure, tooMuchWork } from '../figure.ts'
import type { Countdown } from './countdown.ts'
import type { Interval, Sampling } from './intervals.ts'

/** A distribution stops where the chance of going on is at most this. */
export const TAIL = 1e-12
/** The most lengths that a distribution lists. */
export const MOST_LENGTHS = 1_000_000

/** How many rolls a game takes. */
export interface LengthDistribution {
  /** `probabilities[n]` is the chance of exactly n rolls. What lies beyond is at most 1e-12. */
  readonly probabilities: readonly number[]
  readonly mean: number
  readonly median: number
  readonly p99: number
  /** `null` if exact. Otherwise `probabilities` are shares of simulated games. */
  readonly simulated: (Sampling & { readonly mean: Interval }) | null
}

export function makeDistribution(
  probabilities: readonly number[],
  mean: number,
  simulated: LengthDistribution['simulated'] = null,
): LengthDistribution {
  function quantile(share: number): number {
    let sum = 0
    return probabilities.findIndex((probability) => {
      sum += probability
      return sum >= share - TAIL
    })
  }
  return { probabilities, mean, median: quantile(0.5), p99: quantile(0.99), simulated }
}

/** The least number of rolls within which this share of one token's games finish. */
export function tokenQuantile(byRoll: Countdown, share: number): Figure<number> {
  return byRoll.firstBelow(1 - share + TAIL)
}

/** The whole distribution of a countdown by rolls. */
export function listLengths(byRoll: Countdown, mean: number): Figure<LengthDistribution> {
  return derive(byRoll.firstBelow(TAIL / 2), (longest) => {
    if (longest >= MOST_LENGTHS) return TOO_MANY_LENGTHS
    const probabilities: number[] = []
    for (let rolls = 0; rolls <= longest; rolls++) probabilities.push(byRoll.finish(rolls))
    return ok(makeDistribution(probabilities, mean))
  })
}

export const TOO_MANY_LENGTHS: Figure<never> = /* @__PURE__ */ tooMuchWork('lengths')

/** The share of games that take fewer rolls: 0.992 reads "longer than 99.2% of games". */
export function shareShorterThan({ probabilities }: LengthDistribution, rolls: number): number {
  const shorter = probabilities.slice(0, Math.max(0, Math.ceil(rolls)))
  return Math.min(
    1,
    shorter.reduce((sum, probability) => sum + probability, 0),
  )
}
