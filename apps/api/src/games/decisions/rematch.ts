import { MAX_PLAYERS } from '@ladders/engine'
import { awaitedInRematch, idInRematch } from '../contract/rematch.ts'
import { refused } from '../refusals.ts'
import {
  changesBy,
  isAttended,
  lockedNameOf,
  seatOf,
  type Table,
  type TableSeat,
} from '../table.ts'
import { welcomedBack } from './departures.ts'
import type { Plan } from './opening.ts'
import { join, newSeat, seatNamed } from './seating.ts'
import { change, type Decide, requestedChange, UNCHANGED, unlessLobby } from './step.ts'

/** A game's seats as its rematch would have them if all accepted: the second now goes first. */
function carriedOver({ seats }: Table, now: number): TableSeat[] {
  return [...seats.slice(1), seats[0]!].map(({ id, name, userId, bot, nameLocked }) => ({
    ...newSeat(idInRematch(seats, id), name, userId, now),
    bot,
    nameLocked,
  }))
}

/** The same again, for one person and the bots. It starts at once if there is nobody to ask. */
export function offerRematch(last: Table, userId: string, now: number): Omit<Plan, 'requestKey'> {
  const { setup, options, code, boardAuthorId } = last
  const seats = carriedOver(last, now).filter((seat) => seat.bot || seat.userId === userId)
  const start = isAgreed(last, { setup, seats, departures: [] })
  return { hostId: userId, setup, boardAuthorId, options, seats, follows: code, start }
}

/** Gives a person the seats that they had in the game before, in the same order of play. */
export function acceptRematch(last: Table, userId: string): Decide {
  return (table, now) => {
    if (seatOf(table, userId)) return UNCHANGED
    const lockedName = lockedNameOf(table, userId)
    if (lockedName !== undefined) return join(userId, lockedName)(table, now)
    const refusal = unlessLobby(table)
    if (refusal) return refusal
    const all = carriedOver(last, now)
    const own = all.filter((seat) => seat.userId === userId)
    const isTaken = (seat: TableSeat) => table.seats.some(({ id }) => id === seat.id)
    if (own.some((seat) => isTaken(seat) || seatNamed(table, seat.name))) {
      return refused('name-taken')
    }
    if (table.seats.length + own.length > MAX_PLAYERS) return refused('game-full')
    const placeOf = (seat: TableSeat) => all.findIndex(({ id }) => id === seat.id)
    const seats = [...table.seats]
    for (const seat of own) {
      const at = seats.findLastIndex((other) => placeOf(other) < placeOf(seat)) + 1
      seats.splice(at, 0, { ...seat, changes: changesBy(table, userId) })
    }
    const next = welcomedBack({ ...table, seats }, userId)
    return requestedChange(userId, next, now, 'joined', own[0]!.id)
  }
}

/** Whether a rematch is still the game that was offered, all have answered, and none is away. */
export function isAgreed(
  last: Table,
  next: Pick<Table, 'setup' | 'seats' | 'departures'>,
): boolean {
  return (
    last.state !== null &&
    next.setup.key === last.setup.key &&
    next.seats.length > 1 &&
    next.seats.every((seat) => seat.id < last.seats.length && (seat.bot || isAttended(seat))) &&
    awaitedInRematch(last, next).length === 0
  )
}

/** Points a game that is over to its rematch, in place of `withdrawn` or of none. */
export function linkRematch(rematch: string, withdrawn: string | null): Decide {
  return (table, now) =>
    table.rematch === withdrawn ? change({ ...table, rematch }, now, 'rematched') : UNCHANGED
}
