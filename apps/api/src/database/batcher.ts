import { isOutage } from './outage.ts'

interface Waiting<Item, Outcome> {
  readonly item: Item
  resolve(outcome: Outcome): void
  reject(error: unknown): void
}

const MAX_BATCH = 500
/** A server counts as busy for this long after several requests have shared a statement. */
const BUSY_MS = 50

/** A statement costs as much as twenty rows, so on a busy server one starts at most this often. */
export const SPACING_MS = { rolls: 12, others: 36 } as const

let busyUntil = 0

/**
 * Lets many requests share one statement. What arrives while a statement runs goes in the next, so a
 * quiet server adds no delay and a busy one makes large batches.
 */
export class Batcher<Item, Outcome> {
  readonly #run: (items: Item[]) => Promise<Outcome[]>
  readonly #spacingMs: number
  readonly #waiting: Waiting<Item, Outcome>[] = []
  #busy = false
  #startedAt = 0

  /** `run` gives one outcome for each item, in order, and must apply all of them or none. */
  constructor(run: (items: Item[]) => Promise<Outcome[]>, spacingMs: number = SPACING_MS.others) {
    this.#run = run
    this.#spacingMs = spacingMs
  }

  add(item: Item): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject })
      this.#schedule()
    })
  }

  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return
    this.#busy = true
    const now = performance.now()
    const wait = this.#startedAt + this.#spacingMs - now
    if (wait >= 1 && now < busyUntil && this.#waiting.length < MAX_BATCH)
      setTimeout(this.#flush, wait)
    else setImmediate(this.#flush)
  }

  readonly #flush = async (): Promise<void> => {
    const batch = this.#waiting.splice(0, MAX_BATCH)
    this.#startedAt = performance.now()
    await this.#settle(batch)
    if (batch.length + this.#waiting.length > 2) busyUntil = performance.now() + BUSY_MS
    this.#busy = false
    this.#schedule()
  }

  /** A batch that the database rejects is halved until the bad item fails alone. */
  async #settle(batch: Waiting<Item, Outcome>[]): Promise<void> {
    try {
      const outcomes = await this.#run(batch.map(({ item }) => item))
      for (const [at, { resolve }] of batch.entries()) resolve(outcomes[at]!)
    } catch (error) {
      if (batch.length === 1 || isOutage(error)) {
        for (const { reject } of batch) reject(error)
        return
      }
      const half = batch.length >> 1
      await this.#settle(batch.slice(0, half))
      await this.#settle(batch.slice(half))
    }
  }
}
