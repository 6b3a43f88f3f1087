import { isWhole, show } from './input.ts'
import { ok, type Refusal, type Result, refuse } from './result.ts'
import type { Decision } from './turn.ts'

/** The fewest players in a game. */
export const MIN_PLAYERS = 2

/** The most players in a game. */
export const MAX_PLAYERS = 6

/** A game between two rolls or at a decision, as plain JSON. Seats count from 0, in the order of play. */
export interface GameState {
  /** How many rolls have been played, and so the `index` of the next `Turn`. */
  readonly rolls: number
  /** Who rolls or decides next, or `null` when the game is over. */
  readonly seat: number | null
  /** By seat. */
  readonly squares: readonly number[]
  /** By seat: the turns that the player has still to miss. */
  readonly turnsToMiss: readonly number[]
  /** The turn rule's memory for the next roll. */
  readonly memory: number
  /** Seats, the winner first. */
  readonly finishOrder: readonly number[]
  /** Present while a roll waits for a choice or an answer. All else is as it was before that roll. */
  readonly decision?: Decision
}

/** Too few or too many players, or two of one name. */
export type InvalidPlayers = Refusal<'invalid-players'>

/** The state before the first roll. With `solo`, one player may play alone. */
export function startState(
  seats: number,
  { solo = false }: { readonly solo?: boolean | undefined } = {},
): Result<GameState, InvalidPlayers> {
  const least = solo ? 1 : MIN_PLAYERS
  if (!isWhole(seats, least, MAX_PLAYERS)) {
    const value = show(seats)
    const message = `A game needs ${least} to ${MAX_PLAYERS} players, not ${value}.`
    return refuse({
      code: 'invalid-players',
      message,
      params: { expected: 'range', least, most: MAX_PLAYERS, value },
    })
  }
  const zeros = () => Array.from({ length: seats }, () => 0)
  return ok({
    rolls: 0,
    seat: 0,
    squares: zeros(),
    turnsToMiss: zeros(),
    memory: 0,
    finishOrder: [],
  })
}
