import { hasEnded, type Presence } from '../contract/game.ts'
import { refused } from '../refusals.ts'
import { seatOf, type Table, type TableSeat } from '../table.ts'
import { welcomedBack, withoutSeats } from './departures.ts'
import { change, type Decide, requestedChange, UNCHANGED, withSeats } from './step.ts'

/** The table with a person's seats moved from some kinds of presence, or `null` if none is in them. */
function moved(table: Table, userId: string, from: Presence[], to: Presence, now: number) {
  const seat = table.seats.find((own) => own.userId === userId && from.includes(own.presence))
  if (!seat || hasEnded(table.status)) return null
  const fields = { presence: to, presenceAt: now }
  return { seatId: seat.id, table: withSeats(table, (own) => own.userId === userId, fields) }
}

/** The table with a person back in their seats, which the host can then no longer give away. */
function returned(table: Table, userId: string, from: Presence[], now: number) {
  const back = moved(table, userId, from, 'here', now)
  if (!back) return null
  const isOffered = (own: TableSeat) => own.userId === userId && own.offeredByHost
  const kept = withSeats(back.table, isOffered, { offer: null, offeredByHost: false })
  return { ...back, table: welcomedBack(kept, userId) }
}

export function leave(userId: string): Decide {
  return (table, now) => {
    const seat = seatOf(table, userId)
    if (seat && table.status === 'lobby') {
      const own = table.seats.filter((other) => other.userId === userId)
      return change(withoutSeats(table, own, 'left'), now, 'left', seat.id)
    }
    const gone = moved(table, userId, ['here', 'away'], 'left', now)
    return gone ? change(gone.table, now, 'left', gone.seatId) : UNCHANGED
  }
}

/** Takes back a person's seats, however they were given up. */
export function resume(userId: string): Decide {
  return (table, now) => {
    if (!seatOf(table, userId)) return refused('not-seated')
    const hasLeft = table.seats.some((own) => own.userId === userId && own.presence === 'left')
    if (!hasLeft) return reconnect(userId)(table, now)
    const back = returned(table, userId, ['away', 'left'], now)
    return back ? requestedChange(userId, back.table, now, 'returned', back.seatId) : UNCHANGED
  }
}

/**
 * A connection brings back someone who was away, but not someone who chose to leave. It is not
 * counted: going away again takes a whole grace, and a bad connection must never cost a seat.
 */
export function reconnect(userId: string): Decide {
  return (table, now) => {
    const back = returned(table, userId, ['away'], now)
    return back ? change(back.table, now, 'returned', back.seatId) : UNCHANGED
  }
}

/** Marks a person as away, unless they have come back since their lease was read. */
export function lapse(userId: string, noSignSince: number): Decide {
  return (table, now) => {
    const back = table.seats.some((own) => own.userId === userId && own.presenceAt > noSignSince)
    const gone = !back && moved(table, userId, ['here'], 'away', now)
    return gone ? change(gone.table, now, 'disconnected', gone.seatId) : UNCHANGED
  }
}
