import { ok, playTurn, unwrap } from '@ladders/engine'
import { createRoller, type Roller } from '@ladders/fair-dice'
import { diceInputsOf, type FullGame, isAttended, seatOf } from '../full-game.ts'
import { hasEnded, type RolledBy } from '../game.ts'
import { countFaces } from '../history.ts'
import { refused } from '../refusals.ts'
import { canSkipToEnd } from '../waiting.ts'
import {
  begun,
  type Command,
  type CommandResult,
  change,
  type TurnStep,
  UNCHANGED,
} from './command.ts'
import { resume } from './presence.ts'

/** Rolls leave a game's `seats` as they are, so a game keeps its roller between other changes. */
const rollers = new WeakMap<FullGame['seats'], Roller>()

/**
 * Plays the roll with some index. One that has been played is left as it was.
 * For a person who was away or had left, it takes their seats back instead: ask again for the roll.
 * Likewise it begins play that has waited `startMs` for randomness, which a script may never send.
 */
export function roll(
  userId: string,
  index: number,
  startMs: number = Number.POSITIVE_INFINITY,
): Command {
  return (game, now) => {
    const { state, status } = game
    if (!seatOf(game, userId)) return refused('not-seated')
    if (state && index < state.rolls) return UNCHANGED
    if (hasEnded(status)) return refused('game-over')
    if (status === 'starting' && now >= game.waitingSince + startMs && isAlone(game, userId)) {
      return change(begun(game, now), now, 'began')
    }
    if (!state || status === 'starting') return refused('not-started')
    if (index > state.rolls) return refused('turn-not-reached')
    const seat = game.seats[state.seat!]!
    if (seat.userId !== userId) return refused('not-your-turn')
    return seat.presence === 'here' ? nextTurn(game, 'player', now) : resume(userId)(game, now)
  }
}

/** Plays the next roll now, for someone who would rather not watch the bots race on. */
export function skipPause(userId: string): Command {
  return (game, now) => {
    if (!seatOf(game, userId)) return refused('not-seated')
    if (hasEnded(game.status)) return UNCHANGED
    const seats = game.seats.map((seat) => ({ ...seat, mine: seat.userId === userId }))
    return canSkipToEnd({ ...game, seats }) ? rollUnasked(game, now) : refused('others-racing')
  }
}

/** The next roll, by the server. */
export function rollUnasked(game: FullGame, now: number): CommandResult<TurnStep> {
  return nextTurn(game, game.seats[game.state!.seat!]!.bot ? 'bot' : 'clock', now)
}

function isAlone({ seats }: FullGame, userId: string): boolean {
  return seats.filter(isAttended).every((seat) => seat.userId === userId)
}

/** The next roll of a game in play. */
export function nextTurn(game: FullGame, by: RolledBy, now: number): CommandResult<TurnStep> {
  if (game.mismatch) return refused('game-damaged')
  let roller = rollers.get(game.seats)
  if (!roller) {
    roller = createRoller(diceInputsOf(game))
    rollers.set(game.seats, roller)
  }
  const { board, rules } = game.setup
  const index = game.state!.rolls
  const { state, turn } = unwrap(playTurn(board, rules, game.state!, roller(index)))
  const version = game.version + 1
  const over = state.seat === null
  return ok({
    game: {
      ...game,
      version,
      state,
      lastTurn: turn,
      faceCounts: countFaces(game.faceCounts, turn),
      waitingSince: now,
      status: over ? 'finished' : 'playing',
      endedAt: over ? now : null,
    },
    turn,
    record: { version, index, faces: turn.faces, by, at: now },
  })
}
