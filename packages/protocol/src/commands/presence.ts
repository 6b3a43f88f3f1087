import { type FullGame, type FullSeat, seatOf } from '../full-game.ts'
import { hasEnded, type Presence } from '../game.ts'
import { refused } from '../refusals.ts'
import { type Command, change, requestedChange, UNCHANGED, withSeats } from './command.ts'
import { welcomedBack, withoutSeats } from './departures.ts'

/** The game with a person's seats moved from some kinds of presence, or `null` if none is in them. */
function moved(game: FullGame, userId: string, from: Presence[], to: Presence, now: number) {
  const seat = game.seats.find((own) => own.userId === userId && from.includes(own.presence))
  if (!seat || hasEnded(game.status)) return null
  const fields = { presence: to, presenceAt: now }
  return { seatId: seat.id, game: withSeats(game, (own) => own.userId === userId, fields) }
}

/** The game with a person back in their seats, which the host can then no longer give away. */
function returned(game: FullGame, userId: string, from: Presence[], now: number) {
  const back = moved(game, userId, from, 'here', now)
  if (!back) return null
  const isOffered = (own: FullSeat) => own.userId === userId && own.offeredByHost
  const kept = withSeats(back.game, isOffered, { offer: null, offeredByHost: false })
  return { ...back, game: welcomedBack(kept, userId) }
}

export function leave(userId: string): Command {
  return (game, now) => {
    const seat = seatOf(game, userId)
    if (seat && game.status === 'lobby') {
      const own = game.seats.filter((other) => other.userId === userId)
      return change(withoutSeats(game, own, 'left'), now, 'left', seat.id)
    }
    const gone = moved(game, userId, ['here', 'away'], 'left', now)
    return gone ? change(gone.game, now, 'left', gone.seatId) : UNCHANGED
  }
}

/** Takes back a person's seats, however they were given up. */
export function resume(userId: string): Command {
  return (game, now) => {
    if (!seatOf(game, userId)) return refused('not-seated')
    const hasLeft = game.seats.some((own) => own.userId === userId && own.presence === 'left')
    if (!hasLeft) return reconnect(userId)(game, now)
    const back = returned(game, userId, ['away', 'left'], now)
    return back ? requestedChange(userId, back.game, now, 'returned', back.seatId) : UNCHANGED
  }
}

/**
 * A connection brings back someone who was away, but not someone who chose to leave. It is not
 * counted: going away again takes a whole grace, and a bad connection must never cost a seat.
 */
export function reconnect(userId: string): Command {
  return (game, now) => {
    const back = returned(game, userId, ['away'], now)
    return back ? change(back.game, now, 'returned', back.seatId) : UNCHANGED
  }
}

/** Marks a person as away, unless they have come back since their lease was read. */
export function lapse(userId: string, noSignSince: number): Command {
  return (game, now) => {
    const back = game.seats.some((own) => own.userId === userId && own.presenceAt > noSignSince)
    const gone = !back && moved(game, userId, ['here'], 'away', now)
    return gone ? change(gone.game, now, 'disconnected', gone.seatId) : UNCHANGED
  }
}
