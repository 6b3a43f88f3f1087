import { CHECK_BUDGET, type TypicalGame, type Unplayable } from '@ladders/analysis'
import {
  type BoardJson,
  type HouseRules,
  MIN_PLAYERS,
  ok,
  type Result,
  refuse,
} from '@ladders/engine'
import { type FullGame, setupKeyOf } from '@ladders/protocol/commands'
import { LRUCache } from 'lru-cache'
import { type Reply, retryLater } from './refusals.ts'
import { WorkQueue } from './work-queue.ts'

/** A valid board and rules, and how many will play. */
export interface Check {
  readonly board: BoardJson
  readonly rules: HouseRules
  readonly players: number
  /** The chance of a right answer, if not the usual one. */
  readonly accuracy?: number
  /** Asks for the typical game, which costs more. It is 0 where the budget does not reach it. */
  readonly typical?: { readonly bots: number }
}

/** A playable game's value is about how many rolls it takes, or the typical game if asked for. */
export type Verdict = Result<number | TypicalGame, Unplayable>

/** How a game would go. It has no field if its length is too hard to work out. */
export interface Estimate extends Partial<TypicalGame> {
  /** Why it could not be started. */
  readonly problem?: Unplayable
}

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
    const verdict = await this.#verdictOn({ board, rules, players }, userId)
    if (!verdict) return retryLater('too-many-checks', 2)
    if (verdict.ok) return ok(verdict.value as number)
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

  /** How a game's set-up would go for its seats, or for two while it has fewer. */
  async estimate(
    { setup, seats }: Pick<FullGame, 'setup' | 'seats'>,
    userId: string,
  ): Promise<Reply<Estimate>> {
    const players = Math.max(seats.length, MIN_PLAYERS)
    const check = { board: setup.boardJson, rules: setup.houseRules, players }
    const playable = await this.#verdictOn(check, userId)
    if (playable && !playable.ok) return ok({ problem: playable.error })
    const bots = setup.rules.ask ? seats.filter(({ bot }) => bot).length : 0
    const typical = playable && (await this.#verdictOn({ ...check, typical: { bots } }, userId))
    if (!typical) return retryLater('too-many-checks', 2)
    return ok(typical.ok && typeof typical.value === 'object' ? typical.value : {})
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.close(), this.#full.close()])
  }

  /** Each is worked out once. `null` if there is no room in a queue. */
  async #verdictOn(check: Check, userId: string | undefined): Promise<Verdict | null> {
    const key = `${setupKeyOf(check.board, check.rules)} ${check.players} ${check.typical?.bots}`
    const pending = this.#verdicts.get(key) ?? this.#judge(check, userId)
    this.#verdicts.set(key, pending)
    let verdict: Verdict | null = null
    try {
      verdict = await pending
    } finally {
      if (!verdict) this.#verdicts.delete(key)
    }
    return verdict
  }

  async #judge(check: Check, userId: string | undefined): Promise<Verdict | null> {
    const quick = await this.#quick.run(check, userId)
    if (!quick) return null
    const settled = quick.ok
      ? quick.value !== 0
      : quick.error.code === 'trap' && quick.error.remedy !== null
    return settled ? quick : this.#full.run(check, userId)
  }
}
