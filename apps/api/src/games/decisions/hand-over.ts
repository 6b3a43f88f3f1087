import { GAME_LIMITS, hasEnded } from '../contract/game.ts'
import { digest } from '../digest.ts'
import { refused } from '../refusals.ts'
import { changesBy, isAttended } from '../table.ts'
import { welcomedBack, withDepartures } from './departures.ts'
import { type Decide, requestedChange, UNCHANGED, unlessInCharge, withSeats } from './step.ts'

/** Lets whoever brings a token take a seat. With `reuse`, a token that is already out stands. */
export function offerSeat(userId: string, seatId: number, token: string, reuse: boolean): Decide {
  return (table, now) => {
    const seat = table.seats.find(({ id }) => id === seatId)
    const refusal = unlessInCharge(table, userId, seat)
    if (refusal) return refusal
    if (!seat || seat.bot) return refused('seat-not-found')
    if (hasEnded(table.status)) return refused('game-over')
    const offeredByHost = seat.userId !== userId
    if (offeredByHost && isAttended(seat)) return refused('seat-in-use')
    // An owner's token outlasts their return, so it must not be one that the host knows.
    const stands = reuse && (offeredByHost || !seat.offeredByHost)
    const offer = (stands && seat.offer) || token
    if (offer === seat.offer && offeredByHost === seat.offeredByHost) return UNCHANGED
    const offered = withSeats(table, (other) => other === seat, { offer, offeredByHost })
    return requestedChange(userId, offered, now, 'offered', seatId)
  }
}

export function claimSeat(userId: string, token: string): Decide {
  const requestKey = digest(token)
  return (table, now) => {
    if (table.seats.some((seat) => seat.userId === userId && seat.requestKey === requestKey)) {
      return UNCHANGED
    }
    // Seats stored by release 0.1.0 hold a token's digest.
    const seat = table.seats.find(({ offer }) => offer === token || offer === requestKey)
    if (!seat) return refused('invalid-token')
    if (hasEnded(table.status)) return refused('game-over')
    if (table.departures.length >= 2 * GAME_LIMITS.departures) return refused('too-many-changes')
    const claimed = withSeats(
      withDepartures(table, [seat], 'handed-over'),
      (other) => other === seat,
      {
        userId,
        presence: 'here',
        presenceAt: now,
        offer: null,
        requestKey,
        changes: changesBy(table, userId),
      },
    )
    const wasHosts = seat.userId === table.hostId
    const hostMoved = wasHosts && !claimed.seats.some((other) => other.userId === table.hostId)
    const hostId = hostMoved ? userId : table.hostId
    const next = { ...welcomedBack(claimed, userId), hostId }
    return requestedChange(userId, next, now, 'claimed', seat.id)
  }
}
