import { DEFAULT_GAME_TIMINGS, type GameTimings } from '@ladders/protocol/commands'

/** How long the server waits for things. */
export interface Timings extends GameTimings {
  /** Between looks at deadlines and presence. A server that misses three has had an outage. */
  readonly tickMs: number
  /** Between checks that no notification from another server was lost. */
  readonly pollMs: number
}

export const DEFAULT_TIMINGS: Timings = { ...DEFAULT_GAME_TIMINGS, tickMs: 1000, pollMs: 3000 }

/** A clock that is put right by less than this upsets no deadline enough to matter. */
export const JUMP_MS = 2000

/** The database's clock, read without a query, and what it tells of outages. */
export class Clock {
  readonly #silentMs: number
  #offset = Date.now() - performance.now()
  #beatAt = Number.NEGATIVE_INFINITY
  #outageEnd = 0

  /** `silentMs` is how long a server may go without reaching the database. */
  constructor(silentMs: number) {
    this.#silentMs = silentMs
  }

  now(): number {
    return Math.floor(performance.now() + this.#offset)
  }

  /** When any server last came out of an outage; now, if this one is in an outage. */
  outageEnd(): number {
    return performance.now() - this.#beatAt > this.#silentMs ? this.now() : this.#outageEnd
  }

  /** A request could not reach the database, however briefly. */
  noteOutage(): void {
    this.#beatAt = Number.NEGATIVE_INFINITY
  }

  /**
   * Takes a heartbeat's reply. The offset moves only as far as that reply proves it wrong. Gives
   * whether the clock has jumped, which counts as an outage that ends now.
   */
  noteBeat(
    sentAt: number,
    { now, silentSince }: { now: number; silentSince: number | null },
  ): boolean {
    const receivedAt = performance.now()
    const before = this.#offset
    this.#offset = Math.min(Math.max(this.#offset, now - receivedAt), now - sentAt)
    const elsewhere = silentSince === null ? 0 : silentSince + this.#silentMs
    const jumped = Math.abs(this.#offset - before) > JUMP_MS
    this.#outageEnd = jumped ? this.now() : Math.max(this.outageEnd(), elsewhere)
    this.#beatAt = receivedAt
    return jumped
  }
}
