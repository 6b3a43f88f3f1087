import type { Unplayable } from '@ladders/analysis'
import type { BoardJson, HouseRules, Result } from '@ladders/engine'
import { Piscina } from 'piscina'

/** A valid board and rules, and how many will play. */
export interface Check {
  readonly board: BoardJson
  readonly rules: HouseRules
  readonly players: number
}

/** A playable game's value is about how many rolls it takes. */
export type Verdict = Result<number, Unplayable>

export interface LaneOptions {
  /** The steps that each check may take. */
  readonly budget: number
  readonly maxWaiting: number
  readonly maxWaitingByUser: number
  /** Keeps the thread ready, where otherwise it starts when needed and ends when idle. */
  readonly warm: boolean
}

/** One thread for checks, and a bounded queue for it that no one person can fill. */
export class Lane {
  readonly #options: LaneOptions
  readonly #thread: Piscina<Check & { budget: number }, Verdict>
  /** Who asked for each check that is not yet done. */
  readonly #waiting: (string | undefined)[] = []

  constructor(options: LaneOptions) {
    this.#options = options
    this.#thread = new Piscina({
      filename: new URL('./playability-worker.js', import.meta.url).href,
      minThreads: options.warm ? 1 : 0,
      maxThreads: 1,
      idleTimeout: 60_000,
    })
  }

  /** Gives `null` at once if there is no room in the queue. */
  async run(check: Check, userId: string | undefined): Promise<Verdict | null> {
    const { budget, maxWaiting, maxWaitingByUser } = this.#options
    const own = this.#waiting.filter((asker) => userId !== undefined && asker === userId)
    if (this.#waiting.length >= maxWaiting || own.length >= maxWaitingByUser) return null
    this.#waiting.push(userId)
    try {
      return await this.#thread.run({ ...check, budget })
    } finally {
      this.#waiting.splice(this.#waiting.indexOf(userId), 1)
    }
  }

  close(): Promise<void> {
    return this.#thread.destroy()
  }
}
