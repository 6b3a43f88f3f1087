import { LRUCache } from 'lru-cache'

/** Counts events by key, each key in a window that opens with its first event. */
export class Tally {
  readonly #limit: number
  readonly #counts: LRUCache<string, number>

  constructor(limit: number, windowMs: number) {
    this.#limit = limit
    this.#counts = new LRUCache({ max: 20_000, ttl: windowMs, noUpdateTTL: true })
  }

  isSpent(key: string): boolean {
    return (this.#counts.get(key) ?? 0) >= this.#limit
  }

  add(key: string): void {
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1)
  }
}
