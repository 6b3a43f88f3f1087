const HOUR_MS = 3_600_000

/** How long the server waits for things. */
export interface Timings {
  /** Between looks at deadlines and presence. A server that misses three has had an outage. */
  readonly tickMs: number
  /** Between checks that no hint from another server was lost. */
  readonly pollMs: number
  /** How long a player may be unconnected, or take to reconnect after an outage, and still be here. */
  readonly graceMs: number
  /** How long the start waits for the players' randomness. */
  readonly startMs: number
  /** The same, while nobody else is there to be kept waiting. */
  readonly soloStartMs: number
  /** Multiplies the time left for watching a turn. At 0, bots roll at once. */
  readonly pace: number
  /** The length of one second of the turn clock. */
  readonly clockSecondMs: number
  /** From a lobby's creation until it expires. */
  readonly lobbyMs: number
  /** From a game's pause until it is abandoned. */
  readonly abandonMs: number
}

export const DEFAULT_TIMINGS: Timings = {
  tickMs: 1000,
  pollMs: 3000,
  graceMs: 30_000,
  startMs: 5000,
  soloStartMs: 60_000,
  pace: 1,
  clockSecondMs: 1000,
  lobbyMs: 24 * HOUR_MS,
  abandonMs: 7 * 24 * HOUR_MS,
}
