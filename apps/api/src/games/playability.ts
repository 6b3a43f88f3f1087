import { CHECK_BUDGET, type Unplayable } from '@ladders/analysis'
import { type BoardJson, type HouseRules, MIN_PLAYERS, type Result, refuse } from '@ladders/engine'
import { type FullGame, setupKeyOf } from '@ladders/protocol/commands'
import { LRUCache } from 'lru-cache'
import { type Reply, retryLater } from './refusals.ts'
import { WorkQueue } from './work-queue.ts'

/** A valid board and rules, and how many will play. */
export interface Check {
  readonly board: BoardJson
  readonly rules: HouseRules
  readonly players: number
}

/** A playable game's value is about how many rolls it takes. */
export type Verdict = Result<number, Unplayable>

const worker = new URL('./playability-worker.js', import.meta.url)

/**
 * Tells whether every game on a board ends, and soon enough. Checks run off the main thread, so they
 * hold up no game, and a small budget is tried first, so hard boards hold up no ordinary one.
 */
export class Playability {
  readonly #verdicts = new LRUCache<string, Promise<Verdict | null>>({ max: 5000 })
  readonly #quick = new WorkQueue<Check, Verdict>({
    worker,
    budget: CHECK_BUDGET / 30,
    maxWaiting: 1000,
    maxWaitingByUser: 5,
    warm: true,
  })
  readonly #full = new WorkQueue<Check, Verdict>({
    worker,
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
