import { DEFAULT_GAME_TIMINGS, type GameTimings } from '@ladders/protocol/commands'

/** How long the server waits for things. */
export interface Timings extends GameTimings {
  /** Between looks at deadlines and presence. A server that misses three has had an outage. */
  readonly tickMs: number
  /** Between checks that no hint from another server was lost. */
  readonly pollMs: number
}

export const DEFAULT_TIMINGS: Timings = { ...DEFAULT_GAME_TIMINGS, tickMs: 1000, pollMs: 3000 }
