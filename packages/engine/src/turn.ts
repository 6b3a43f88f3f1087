import type { Jump } from './board-json.ts'
import type { Faces } from './dice.ts'

/**
 * All that one roll did, as plain JSON, so that a screen can animate it with no rule of its own.
 * A player's turn may hold several.
 */
export interface Turn {
  /** Counts the game's rolls from 0. */
  readonly index: number
  readonly seat: number
  readonly faces: Faces
  readonly from: number
  /** Where the roll took the token, before any jump. */
  readonly landed: number
  readonly to: number
  /** The square on which the token turned round on its way to `landed`. */
  readonly bounce: number | null
  /** Why the token did not set out: it needs an entry roll, or the roll would overshoot. */
  readonly blocked: 'entry' | 'overshoot' | null
  /** The roll was not played, and the token went straight to `to`. */
  readonly forfeit: boolean
  /** Each jump taken from `landed`, in order. */
  readonly jumps: readonly Jump[]
  /** The seats sent from `to` back to square 0. */
  readonly captures: readonly number[]
  /** The name of the square's effect, if one applied. */
  readonly effect: string | null
  /** The same seat rolls next, in the same turn. */
  readonly extraRoll: boolean
  /** The seats that missed a turn between this roll and the next, in order. */
  readonly missed: readonly number[]
  /** The place in which the token finished with this roll: 1 is the win. */
  readonly place: number | null
  /** Who rolls next, or `null` if this roll ended the game. */
  readonly nextSeat: number | null
}
