import { CHECK_BUDGET, WORK_BUDGET } from '@ladders/analysis'
import type { SolvedChoices } from '@ladders/analysis/choosers'
import type { Setup } from '@ladders/protocol/commands'
import { LRUCache } from 'lru-cache'
import type { Check } from './playability.ts'
import { WorkQueue } from './work-queue.ts'

/** What a worker made of a set-up within some budget. */
export interface Attempt {
  readonly solved: SolvedChoices | null
  /** A larger budget might give more. */
  readonly overBudget: boolean
}

/** What is known of a set-up so far. */
export interface Solution {
  readonly solved: SolvedChoices | null
  /** On `performance.now()`. Until then, more may come and is worth waiting for. */
  readonly awaitedUntil: number
}

export interface SolutionLimits {
  /** All tables together. */
  readonly bytes: number
  /** How long a game waits for its set-up to be solved. It then plays on with what there is. */
  readonly patienceMs: number
  /** After a full queue or a failed worker. No game waits for such a second try. */
  readonly retryMs: number
}

const LIMITS: SolutionLimits = { bytes: 64 * 2 ** 20, patienceMs: 10_000, retryMs: 10_000 }
/** What an entry takes besides its tables. */
const ENTRY_BYTES = 4096

const worker = new URL('./solving-worker.js', import.meta.url)

/**
 * The solved set-ups of games in play. Solving runs off the main thread, and a small budget is tried
 * first, on a thread of its own, so that hard boards hold up no ordinary one.
 */
export class Solutions {
  readonly #limits: SolutionLimits
  readonly #onError: (error: unknown) => void
  readonly #done: LRUCache<string, Solution & { readonly retryAt: number }>
  /** As many as the queues hold. */
  readonly #solving = new Map<string, Solution>()
  readonly #quick = new WorkQueue<Check, Attempt>({
    worker,
    budget: CHECK_BUDGET / 4,
    maxWaiting: 200,
    maxWaitingByUser: 5,
    warm: false,
  })
  readonly #full = new WorkQueue<Check, Attempt>({
    worker,
    budget: WORK_BUDGET,
    maxWaiting: 20,
    maxWaitingByUser: 2,
    warm: false,
  })
  #closed = false

  constructor(onError: (error: unknown) => void, limits: Partial<SolutionLimits> = {}) {
    this.#onError = onError
    this.#limits = { ...LIMITS, ...limits }
    this.#done = new LRUCache({
      maxSize: this.#limits.bytes,
      sizeCalculation: ({ solved }) => ENTRY_BYTES + (solved?.bytes ?? 0),
    })
  }

  /** Gives what is known at once, and starts on a set-up that is new. One player gets best play alone. */
  get(setup: Setup, players: 1 | 2, userId?: string, accuracy?: number): Solution {
    const key = `${setup.key} ${players} ${setup.rules.ask && accuracy}`
    const now = performance.now()
    const done = this.#done.get(key)
    const known = done && now < done.retryAt ? done : this.#solving.get(key)
    if (known) return known
    const begun = done ?? { solved: null, awaitedUntil: now + this.#limits.patienceMs }
    this.#solving.set(key, begun)
    void this.#solve(
      key,
      { board: setup.boardJson, rules: setup.houseRules, players, accuracy },
      userId,
    )
    return begun
  }

  async close(): Promise<void> {
    this.#closed = true
    await Promise.all([this.#quick.close(), this.#full.close()])
  }

  async #solve(key: string, task: Check, userId: string | undefined): Promise<void> {
    const before = this.#solving.get(key)!
    const quick = await this.#attempt(this.#quick, task, userId)
    const soFar = quick?.solved ?? before.solved
    this.#solving.set(key, { ...before, solved: soFar })
    const last = quick?.overBudget ? await this.#attempt(this.#full, task, userId) : quick
    const retryAt = last ? Number.POSITIVE_INFINITY : performance.now() + this.#limits.retryMs
    this.#done.set(key, { solved: last?.solved ?? soFar, awaitedUntil: 0, retryAt })
    this.#solving.delete(key)
  }

  async #attempt(
    queue: WorkQueue<Check, Attempt>,
    task: Check,
    userId: string | undefined,
  ): Promise<Attempt | null> {
    if (this.#closed) return null
    return queue.run(task, userId).catch((error) => {
      if (!this.#closed) this.#onError(error)
      return null
    })
  }
}
