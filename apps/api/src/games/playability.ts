import { checkPlayable, type Unplayable } from '@ladders/analysis'
import {
  type BoardJson,
  type HouseRules,
  MIN_PLAYERS,
  ok,
  type Result,
  refuse,
} from '@ladders/engine'
import { LRUCache } from 'lru-cache'
import { Piscina } from 'piscina'
import { type Answer, refused } from './refusals.ts'
import { makeSetup } from './setup.ts'
import type { Table } from './table.ts'

/** A valid board and rules, and how many will play. */
export interface Check {
  readonly board: BoardJson
  readonly rules: HouseRules
  readonly players: number
}

type Verdict = Result<null, Unplayable>

/** Steps that pass an ordinary board, and take about as long as a few turns do. */
const QUICK_BUDGET = 500_000
const MAX_WAITING = 32
const MAX_WAITING_BY_USER = 2

/** Tells whether every game on a board ends, and soon enough, without holding up those in play. */
export class Playability {
  readonly #verdicts = new LRUCache<string, Promise<Verdict>>({ max: 5000 })
  /** Who asked for each check that the thread has yet to finish. */
  readonly #waiting: (string | undefined)[] = []
  #thread: Piscina<Check, Verdict> | undefined

  /** A refusal is `unplayable`, with the cause as `fault`, and its `squares` and `remedy`. */
  async check(
    board: BoardJson,
    rules: HouseRules,
    { players = 2, userId }: { players?: number; userId?: string } = {},
  ): Promise<Answer<null>> {
    const setup = makeSetup(board, rules)
    const key = `${setup.key} ${players}`
    let pending = this.#verdicts.get(key)
    if (!pending) {
      const quick = checkPlayable(setup.board, setup.rules, { players, budget: QUICK_BUDGET })
      if (!quick.ok && this.#isBusyFor(userId)) return refused('too-many-checks')
      pending = quick.ok
        ? Promise.resolve(quick)
        : this.#onThread({ board, rules, players }, userId)
      pending.catch(() => this.#verdicts.delete(key))
      this.#verdicts.set(key, pending)
    }
    const verdict = await pending
    if (verdict.ok) return ok(null)
    return refuse({ ...verdict.error, code: 'unplayable', fault: verdict.error.code })
  }

  /** Checks a game's set-up for its seats, or for two while it has fewer. */
  checkGame(
    { setup, seats }: Pick<Table, 'setup' | 'seats'>,
    userId: string,
  ): Promise<Answer<null>> {
    const players = Math.max(seats.length, MIN_PLAYERS)
    return this.check(setup.boardJson, setup.houseRules, { players, userId })
  }

  async close(): Promise<void> {
    await this.#thread?.destroy()
  }

  #isBusyFor(userId: string | undefined): boolean {
    const own = this.#waiting.filter((asker) => userId !== undefined && asker === userId)
    return this.#waiting.length >= MAX_WAITING || own.length >= MAX_WAITING_BY_USER
  }

  async #onThread(check: Check, userId: string | undefined): Promise<Verdict> {
    this.#thread ??= new Piscina({
      filename: new URL('./playability-worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 60_000,
    })
    this.#waiting.push(userId)
    try {
      return await this.#thread.run(check)
    } finally {
      this.#waiting.splice(this.#waiting.indexOf(userId), 1)
    }
  }
}
