import { CHECK_BUDGET, type Unplayable } from '@ladders/analysis'
import { type BoardJson, type HouseRules, MIN_PLAYERS, type Result, refuse } from '@ladders/engine'
import { type FullGame, setupKeyOf } from '@ladders/protocol/commands'
import { LRUCache } from 'lru-cache'
import { Piscina } from 'piscina'
import { type Reply, retryLater } from './refusals.ts'

/** A valid board and rules, and how many will play. */
export interface Check {
  readonly board: BoardJson
  readonly rules: HouseRules
  readonly players: number
}

/** A playable game's value is about how many rolls it takes. */
export type Verdict = Result<number, Unplayable>

export interface CheckQueueOptions {
  /** The steps that each check may take. */
  readonly budget: number
  readonly maxWaiting: number
  readonly maxWaitingByUser: number
  /** Keeps the thread ready, where otherwise it starts when needed and ends when idle. */
  readonly warm: boolean
}

/** One thread for checks, and a bounded queue for it that no one person can fill. */
export class CheckQueue {
  readonly #options: CheckQueueOptions
  readonly #thread: Piscina<Check & { budget: number }, Verdict>
  /** Who asked for each check that is not yet done. */
  readonly #waiting: (string | undefined)[] = []

  constructor(options: CheckQueueOptions) {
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

/**
 * Tells whether every game on a board ends, and soon enough. Checks run off the main thread, so they
 * hold up no game, and a small budget is tried first, so hard boards hold up no ordinary one.
 */
export class Playability {
  readonly #verdicts = new LRUCache<string, Promise<Verdict | null>>({ max: 5000 })
  readonly #quick = new CheckQueue({
    budget: CHECK_BUDGET / 30,
    maxWaiting: 1000,
    maxWaitingByUser: 5,
    warm: true,
  })
  readonly #full = new CheckQueue({
    budget: CHECK_BUDGET,
    maxWaiting: 100,
    maxWaitingByUser: 2,
    warm: false,
  })

  /**
   * Gives about how many rolls a game takes. A refusal is `unplayable`, with the cause as `fault`,
   * and its `squares` and `remedy`.
   */
  async check(
    board: BoardJson,
    rules: HouseRules,
    { players = MIN_PLAYERS, userId }: { players?: number; userId?: string } = {},
  ): Promise<Reply<number>> {
    const key = `${setupKeyOf(board, rules)} ${players}`
    const pending = this.#verdicts.get(key) ?? this.#judge({ board, rules, players }, userId)
    this.#verdicts.set(key, pending)
    let verdict: Verdict | null = null
    try {
      verdict = await pending
    } finally {
      if (!verdict) this.#verdicts.delete(key)
    }
    if (!verdict) return retryLater('too-many-checks', 2)
    if (verdict.ok) return verdict
    return refuse({ ...verdict.error, code: 'unplayable', fault: verdict.error.code })
  }

  /** Checks a game's set-up for its seats, or for two while it has fewer. */
  checkGame(
    { setup, seats }: Pick<FullGame, 'setup' | 'seats'>,
    userId: string,
  ): Promise<Reply<number>> {
    const players = Math.max(seats.length, MIN_PLAYERS)
    return this.check(setup.boardJson, setup.houseRules, { players, userId })
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.close(), this.#full.close()])
  }

  async #judge(check: Check, userId: string | undefined): Promise<Verdict | null> {
    const quick = await this.#quick.run(check, userId)
    if (!quick || quick.ok) return quick
    const settled = quick.error.code === 'trap' && quick.error.remedy !== null
    return settled ? quick : this.#full.run(check, userId)
  }
}
