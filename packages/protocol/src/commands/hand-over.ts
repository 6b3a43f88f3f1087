import { changesBy, isAttended } from '../full-game.ts'
import { GAME_LIMITS, hasEnded } from '../game.ts'
import { refused } from '../refusals.ts'
import { digest } from '../setup.ts'
import { type Command, requestedChange, UNCHANGED, unlessInCharge, withSeats } from './command.ts'
import { welcomedBack, withDepartures } from './departures.ts'

/** Lets whoever brings a token take a seat. With `reuse`, a token that is already out stands. */
export function offerSeat(userId: string, seatId: number, token: string, reuse: boolean): Command {
  return (game, now) => {
    const seat = game.seats.find(({ id }) => id === seatId)
    const refusal = unlessInCharge(game, userId, seat)
    if (refusal) return refusal
    if (!seat || seat.bot) return refused('seat-not-found')
    if (hasEnded(game.status)) return refused('game-over')
    const offeredByHost = seat.userId !== userId
    if (offeredByHost && isAttended(seat)) return refused('seat-in-use')
    // An owner's token outlasts their return, so it must not be one that the host knows.
    const stands = reuse && (offeredByHost || !seat.offeredByHost)
    const offer = (stands && seat.offer) || token
    if (offer === seat.offer && offeredByHost === seat.offeredByHost) return UNCHANGED
    const offered = withSeats(game, (other) => other === seat, { offer, offeredByHost })
    return requestedChange(userId, offered, now, 'offered', seatId)
  }
}

export function claimSeat(userId: string, token: string): Command {
  const requestKey = digest(token)
  return (game, now) => {
    if (game.seats.some((seat) => seat.userId === userId && seat.requestKey === requestKey)) {
      return UNCHANGED
    }
    // Seats stored by release 0.1.0 hold a token's digest.
    const seat = game.seats.find(({ offer }) => offer === token || offer === requestKey)
    if (!seat) return refused('invalid-token')
    if (hasEnded(game.status)) return refused('game-over')
    if (game.departures.length >= 2 * GAME_LIMITS.departures) return refused('too-many-changes')
    const claimed = withSeats(
      withDepartures(game, [seat], 'handed-over'),
      (other) => other === seat,
      {
        userId,
        presence: 'here',
        presenceAt: now,
        offer: null,
        requestKey,
        changes: changesBy(game, userId),
      },
    )
    const wasHosts = seat.userId === game.hostId
    const hostMoved = wasHosts && !claimed.seats.some((other) => other.userId === game.hostId)
    const hostId = hostMoved ? userId : game.hostId
    const next = { ...welcomedBack(claimed, userId), hostId }
    return requestedChange(userId, next, now, 'claimed', seat.id)
  }
}
