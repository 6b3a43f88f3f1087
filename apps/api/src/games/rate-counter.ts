import { LRUCache } from 'lru-cache'

/** Counts events by key: up to `limit` at once, and they are forgotten evenly over `windowMs`. */
export class RateCounter {
  readonly #eventMs: number
  readonly #windowMs: number
  /** When each key's events will all have been forgotten. */
  readonly #clearAt = new LRUCache<string, number>({ max: 20_000 })

  constructor(limit: number, windowMs: number) {
    this.#eventMs = windowMs / limit
    this.#windowMs = windowMs
  }

  /** The whole seconds until a key has room for one more event: 0 if it has now. */
  secondsToWait(key: string): number {
    const heldMs = (this.#clearAt.get(key) ?? 0) - performance.now()
    return Math.max(0, Math.ceil((heldMs + this.#eventMs - this.#windowMs) / 1000))
  }

  add(key: string): void {
    const from = Math.max(this.#clearAt.get(key) ?? 0, performance.now())
    this.#clearAt.set(key, from + this.#eventMs)
  }
}
