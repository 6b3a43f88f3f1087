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
  /** The step picked, if the roll offered a choice. Below 0 it goes backwards. */
  readonly step?: number
  /** Whether the answer was right, if a question was asked. */
  readonly right?: boolean
  readonly from: number
  /** Where the roll took the token, before any jump. */
  readonly landed: number
  readonly to: number
  /** The square on which the token turned round on its way to `landed`. */
  readonly bounce: number | null
  /** Why the token did not set out: it needs an entry roll, or the roll would overshoot. */
  readonly blocked: 'entry' | 'overshoot' | null
  /** The roll was lost, at its limit or by a wrong answer, and the token went straight to `to`. */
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

/** One way to settle a decision: the turn that it would give. */
export interface Option extends Turn {
  /** Present even if it was the only step. */
  readonly step: number
  /** A question follows this step. The rest of the option is the move as if none did. */
  readonly asks?: true
}

/** A roll that waits for its player, as plain JSON. */
export interface Decision {
  readonly kind: 'choice' | 'question'
  readonly faces: Faces
  /** A choice has one for each step, the greatest first. A question has two: right, then wrong. */
  readonly options: readonly Option[]
}

/** What a player decided about a roll. `null` counts as absent, so stored rows can be passed. */
export interface Decided {
  readonly step?: number | null | undefined
  readonly right?: boolean | null | undefined
}

/** All that a turn takes from outside: the dice, and what the player made of them. */
export interface DecidedRoll extends Decided {
  readonly faces: Faces
}
