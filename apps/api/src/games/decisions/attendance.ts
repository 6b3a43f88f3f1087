import { hasEnded, type Presence } from '../contract/game.ts'
import { refused } from '../refusals.ts'
import { seatOf, type Table } from '../table.ts'
import { change, type Decide, requestedChange, UNCHANGED, withSeats } from './step.ts'

/** The table with a person's seats moved from some kinds of presence, or `null` if none is in them. */
function moved(table: Table, userId: string, from: Presence[], to: Presence, now: number) {
  const seat = table.seats.find((own) => own.userId === userId && from.includes(own.presence))
  if (!seat || hasEnded(table.status)) return null
  const fields = { presence: to, presenceAt: now }
  return { seatId: seat.id, table: withSeats(table, (own) => own.userId === userId, fields) }
}

export function leave(userId: string): Decide {
  return (table, now) => {
    const seat = seatOf(table, userId)
    if (seat && table.status === 'lobby') {
      const seats = table.seats.filter((other) => other.userId !== userId)
      return change({ ...table, seats }, now, 'left', seat.id)
    }
    const gone = moved(table, userId, ['here', 'away'], 'left', now)
    return gone ? requestedChange(gone.table, now, 'left', gone.seatId) : UNCHANGED
  }
}

/** Takes back a person's seats, however they were given up. */
export function resume(userId: string): Decide {
  return (table, now) => {
    if (!seatOf(table, userId)) return refused('not-seated')
    const back = moved(table, userId, ['away', 'left'], 'here', now)
    return back ? change(back.table, now, 'returned', back.seatId) : UNCHANGED
  }
}

/** A connection brings back someone who was away, but not someone who chose to leave. */
export function reconnect(userId: string): Decide {
  return (table, now) => {
    const back = moved(table, userId, ['away'], 'here', now)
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
