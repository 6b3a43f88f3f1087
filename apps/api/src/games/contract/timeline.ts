import type { GameRefusalCode } from './game.ts'

/** A request from a player that a game refused. */
export interface RefusedRequest {
  /** The game's version at the time. */
  readonly version: number
  /** The procedure, such as `roll`. */
  readonly request: string
  readonly code: GameRefusalCode
  /** The `id` of the caller's first seat. */
  readonly seatId: number | null
  readonly at: number
}
