import { ok } from '@ladders/engine'
import type { Figure } from '../figure.ts'
import type { Countdown } from '../length/countdown.ts'

/** One token's prospects by round, in which each seat has or misses one turn. */
export type Runner = Pick<Countdown, 'finish' | 'alive' | 'rolls'>

/** Who wins, and how long that takes. */
export interface Race {
  /** In the order of play. */
  readonly wins: number[]
  /** By all players, until the first one finishes. */
  readonly rolls: number
}

/**
 * A race between tokens that never meet. A seat gets its turn in a round if the seats before it
 * did not finish in that round, nor those after it in the round before.
 *
 * The runners all settle `delay` rounds after `byTurn`, if not sooner. The sums stop there, or
 * when the chance that the game goes on is down to `negligible`.
 */
export function race(
  runners: readonly Runner[],
  byTurn: Countdown,
  delay: number,
  negligible: number,
): Figure<Race> {
  const wins = runners.map(() => 0)
  const playing = runners.map(() => 1)
  let rolls = 0
  for (let round = 1; ; round++) {
    const reached = byTurn.reach(round)
    if (!reached.ok) return reached
    // Once all have settled, the rounds left are a geometric series.
    const settled = round > byTurn.settledAt + delay
    const repeats = settled ? -1 / Math.expm1(-runners.length * byTurn.decay) : 1
    let goesOn = 1
    for (let seat = 0; seat < runners.length; seat++) {
      const runner = runners[seat]!
      let others = repeats
      for (let other = 0; other < runners.length; other++) {
        if (other !== seat) others *= playing[other]!
      }
      wins[seat]! += others * runner.finish(round)
      rolls += others * runner.rolls(round)
      playing[seat] = runner.alive(round)
      goesOn *= playing[seat]!
    }
    if (settled || goesOn <= negligible) return ok({ wins, rolls })
  }
}
