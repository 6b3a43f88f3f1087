import { ok } from '@ladders/engine'
import type { Budget } from '../budget.ts'
import { type Figure, OVERFLOW, tooMuchWork } from '../figure.ts'
import type { Clock, Tick } from './clocks.ts'

/** Ratios this close are equal but for rounding. */
const ROUNDING = 1e-13
/** A state that is this much less likely to be playing than the start no longer counts. */
const NEGLIGIBLE = 1e-15
const UNDERFLOW = 1e-290
const MOST_TICKS = 2_000_000
const REACHED = ok(null)

/**
 * When a token finishes, tick by tick, worked out only as far as it is asked.
 *
 * A tick averages the ticks before it. So once the odds of finishing are the same from every start,
 * they stay so for ever: the countdown has *settled*, and all later ticks have a closed form. That
 * is how a game of 10²¹ rolls gets its median in a few hundred ticks.
 */
export class Countdown {
  /** From this tick on, each is the one before times `exp(-decay)`. */
  settledAt: number = Number.POSITIVE_INFINITY
  decay = 0

  readonly #finish = [0]
  readonly #alive = [1]
  readonly #rolls = [0]
  readonly #clock: Clock
  readonly #from: number
  readonly #budget: Budget
  readonly #onTick: ((tick: Tick) => void) | undefined
  #steadyTicks = 0

  constructor(clock: Clock, from: number, budget: Budget, onTick?: (tick: Tick) => void) {
    this.#clock = clock
    this.#from = from
    this.#budget = budget
    this.#onTick = onTick
  }

  /** Makes every tick up to this one known. */
  reach(tick: number): Figure<null> {
    while (this.#alive.length <= tick && this.#alive.length <= this.settledAt) {
      if (this.#alive.length > MOST_TICKS || !this.#budget.spend(this.#clock.steps)) {
        return tooMuchWork('rollByRoll')
      }
      this.#record(this.#clock.tick())
    }
    return tick > this.settledAt && this.decay < UNDERFLOW ? OVERFLOW : REACHED
  }

  /** The chance of finishing on a tick. */
  finish(tick: number): number {
    return this.#read(this.#finish, tick)
  }

  /** The chance of still playing after a tick. */
  alive(tick: number): number {
    return this.#read(this.#alive, tick)
  }

  /** The rolls expected during a tick. */
  rolls(tick: number): number {
    return this.#read(this.#rolls, tick)
  }

  /** What is left at a tick of each chance at `settledAt`. */
  fade(tick: number): number {
    return Math.exp((this.settledAt - tick) * this.decay)
  }

  /** The first tick after which the chance of still playing is at most this. */
  firstBelow(chance: number): Figure<number> {
    for (let tick = 1; ; tick++) {
      const reached = this.reach(tick)
      if (!reached.ok) return reached
      if (this.alive(tick) <= chance) return ok(tick)
      if (tick > this.settledAt) {
        return ok(tick + Math.ceil(Math.log(this.alive(tick) / chance) / this.decay))
      }
    }
  }

  #read(series: number[], tick: number): number {
    return tick <= this.settledAt ? series[tick]! : series[this.settledAt]! * this.fade(tick)
  }

  #record(tick: Tick): void {
    const from = this.#from
    this.#finish.push(tick.finish[from]!)
    this.#rolls.push(tick.rolls[from]!)
    this.#alive.push(tick.alive[from]!)
    this.#onTick?.(tick)

    // One more than the depth, so that the odds are known to hold from one tick to the next.
    this.#steadyTicks = this.#isSteady(tick) ? this.#steadyTicks + 1 : 0
    if (this.#steadyTicks <= this.#clock.depth) return
    this.settledAt = this.#alive.length - 1
    this.decay = Math.log1p(tick.finish[from]! / tick.alive[from]!)
  }

  #isSteady({ finish, alive, rolls }: Tick): boolean {
    const playing = alive[this.#from]!
    if (playing === 0) return false
    const odds = finish[this.#from]! / playing
    const pace = rolls[this.#from]! / playing
    for (const state of this.#clock.states) {
      const left = alive[state]!
      const slack = ROUNDING * left + NEGLIGIBLE * playing
      if (Math.abs(finish[state]! - odds * left) > odds * slack + 1e-305) return false
      if (Math.abs(rolls[state]! - pace * left) > pace * slack) return false
    }
    return true
  }
}
