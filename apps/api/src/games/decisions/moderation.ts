import { isBuiltIn, withoutText } from '../board-text.ts'
import { hasEnded } from '../contract/game.ts'
import { refused } from '../refusals.ts'
import { makeSetup } from '../setup.ts'
import { seatOf, type Table, type TableDeparture } from '../table.ts'
import { amendDepartures, withDepartures, withoutSeats } from './departures.ts'
import { seatNamed } from './seating.ts'
import { change, type Decide, UNCHANGED, withSeats } from './step.ts'

export const ERASED_NAME = 'Erased player'

export const stop: Decide = (table, now) => {
  if (table.status === 'stopped') return UNCHANGED
  if (hasEnded(table.status)) return refused('game-over')
  return change({ ...table, status: 'stopped' }, now, 'stopped')
}

export function replaceName(seatId: number, name: string): Decide {
  return (table, now) => {
    const seat = table.seats.find(({ id }) => id === seatId)
    if (!seat) return refused('seat-not-found')
    if (seat.name === name && seat.nameLocked) return UNCHANGED
    if ((seatNamed(table, name) ?? seat) !== seat) return refused('name-taken')
    const renamed = withSeats(table, (other) => other === seat, { name, nameLocked: true })
    return change(renamed, now, 'renamed', seatId)
  }
}

/** A banned person's token is rolled for at once. The seat stays theirs, in case the ban is lifted. */
export function ban(userId: string): Decide {
  return (table, now) => {
    const own = table.seats.filter((seat) => seat.userId === userId)
    const [first] = own
    const isBan = (one: TableDeparture) => one.userId === userId && one.reason === 'banned'
    if (!first || hasEnded(table.status) || table.departures.some(isBan)) return UNCHANGED
    const gone = { presence: 'left', presenceAt: now, offer: null } as const
    const banned =
      table.status === 'lobby'
        ? withoutSeats(table, own, 'banned')
        : withSeats(withDepartures(table, own, 'banned'), (seat) => own.includes(seat), gone)
    return change(banned, now, 'banned', first.id)
  }
}

/**
 * Takes a person's id and names out of a game, from the seats that they have and those that they
 * had. A token in play stays, and is rolled for unless someone else has it.
 */
export function erase(userId: string): Decide {
  return (table, now) => {
    const isTheirs = (row: { userId: string | null }) => row.userId === userId
    const [own, former] = [table.seats.filter(isTheirs), table.departures.filter(isTheirs)]
    const seatId = own[0]?.id ?? former[0]?.seatId
    const isAuthor = table.boardAuthorId === userId
    if (seatId === undefined && !isAuthor) return UNCHANGED
    const nobody = { userId: null, name: ERASED_NAME, presence: 'left', offer: null } as const
    const unseated =
      table.status === 'lobby'
        ? withoutSeats(table, own, 'erased')
        : withSeats(withDepartures(table, own, 'erased'), isTheirs, nobody)
    const unnamed = withSeats(
      unseated,
      ({ id }) => former.some((one) => one.seatId === id && one.named),
      { name: ERASED_NAME },
    )
    const erased = amendDepartures(unnamed, isTheirs, { userId: null, lockedName: null })
    return change(isAuthor ? withoutAuthor(erased) : erased, now, 'erased', seatId)
  }
}

/** Only before the start: from then on the board's text is part of what the dice are proved by. */
function withoutAuthor(table: Table): Table {
  const { boardJson, houseRules } = table.setup
  const board = isBuiltIn(boardJson) ? boardJson : withoutText(boardJson)
  return { ...table, setup: makeSetup(board, houseRules), boardAuthorId: null }
}

/** Gives a guest's seats, present and past, and their hosting, to their account. */
export function transfer(guestId: string, userId: string): Decide {
  return (table, now) => {
    const isGuests = (row: { userId: string | null }) => row.userId === guestId
    const seatId = seatOf(table, guestId)?.id ?? table.departures.find(isGuests)?.seatId
    const boardAuthorId = table.boardAuthorId === guestId ? userId : table.boardAuthorId
    if (seatId === undefined && boardAuthorId === table.boardAuthorId) return UNCHANGED
    const seated = withSeats(table, isGuests, { userId, presenceAt: now })
    const moved = amendDepartures(seated, isGuests, { userId })
    const hostId = table.hostId === guestId ? userId : table.hostId
    return change({ ...moved, hostId, boardAuthorId }, now, 'transferred', seatId)
  }
}
