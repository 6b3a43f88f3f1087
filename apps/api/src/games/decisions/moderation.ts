import { hasEnded } from '../contract/game.ts'
import { refused } from '../refusals.ts'
import { seatOf } from '../table.ts'
import { change, type Decide, UNCHANGED, withSeats } from './step.ts'

const ERASED_NAME = 'Erased player'

export const stop: Decide = (table, now) => {
  if (table.status === 'stopped') return UNCHANGED
  if (hasEnded(table.status)) return refused('game-over')
  return change({ ...table, status: 'stopped' }, now, 'stopped')
}

export function replaceName(seatId: number, name: string): Decide {
  return (table, now) => {
    const seat = table.seats.find(({ id }) => id === seatId)
    if (!seat) return refused('seat-not-found')
    if (seat.name === name) return UNCHANGED
    const renamed = withSeats(table, (other) => other === seat, { name })
    return change(renamed, now, 'renamed', seatId)
  }
}

/** Takes a person's id and names out of a game. A token in play stays, and is rolled for. */
export function erase(userId: string): Decide {
  return (table, now) => {
    const seat = seatOf(table, userId)
    if (!seat) return UNCHANGED
    const nobody = { userId: null, name: ERASED_NAME, presence: 'left', offer: null } as const
    const erased =
      table.status === 'lobby'
        ? { ...table, seats: table.seats.filter((other) => other.userId !== userId) }
        : withSeats(table, (other) => other.userId === userId, nobody)
    return change(erased, now, 'erased', seat.id)
  }
}

/** Gives a guest's seats, and their hosting, to their account. */
export function transfer(guestId: string, userId: string): Decide {
  return (table, now) => {
    const seat = seatOf(table, guestId)
    if (!seat) return UNCHANGED
    const moved = withSeats(table, (own) => own.userId === guestId, { userId, presenceAt: now })
    const hostId = table.hostId === guestId ? userId : table.hostId
    return change({ ...moved, hostId }, now, 'transferred', seat.id)
  }
}
