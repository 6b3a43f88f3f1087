import { type FullDeparture, type FullGame, seatOf } from '../full-game.ts'
import { hasEnded } from '../game.ts'
import { inOneSeat, withoutTeacher } from '../race/moderation.ts'
import { isRace, type RaceGame } from '../race/race-game.ts'
import { refused } from '../refusals.ts'
import { isBuiltIn, makeSetup, withoutText } from '../setup.ts'
import { type Command, change, UNCHANGED, withSeats } from './command.ts'
import { amendDepartures, withDepartures, withoutSeats } from './departures.ts'
import { seatNamed } from './seating.ts'

export const ERASED_NAME = 'Erased player'

/** A table's lobby drops the seat of someone who goes. A race keeps every seat's number. */
function dropsSeats(game: FullGame): boolean {
  return game.status === 'lobby' && !isRace(game)
}

function teaches(game: FullGame, userId: string): game is RaceGame {
  return isRace(game) && game.hostId === userId
}

export const stop: Command = (game, now) => {
  if (game.status === 'stopped') return UNCHANGED
  if (hasEnded(game.status)) return refused('game-over')
  return change({ ...game, status: 'stopped' }, now, 'stopped')
}

export function replaceName(seatId: number, name: string): Command {
  return (game, now) => {
    const seat = game.seats.find(({ id }) => id === seatId)
    if (!seat) return refused('seat-not-found')
    if (seat.name === name && seat.nameLocked) return UNCHANGED
    if ((seatNamed(game, name) ?? seat) !== seat) return refused('name-taken')
    const renamed = withSeats(game, (other) => other === seat, { name, nameLocked: true })
    return change(renamed, now, 'renamed', seatId)
  }
}

/**
 * A banned person's token is rolled for at once, or leaves a race. The seat stays theirs, in case the
 * ban is lifted. A race that they teach is stopped.
 */
export function ban(userId: string): Command {
  return (game, now) => {
    if (!hasEnded(game.status) && teaches(game, userId)) return stop(game, now)
    const own = game.seats.filter((seat) => seat.userId === userId)
    const [first] = own
    const isBan = (one: FullDeparture) => one.userId === userId && one.reason === 'banned'
    if (!first || hasEnded(game.status) || game.departures.some(isBan)) return UNCHANGED
    const gone = { presence: 'left', presenceAt: now, offer: null } as const
    const banned = dropsSeats(game)
      ? withoutSeats(game, own, 'banned')
      : withSeats(withDepartures(game, own, 'banned'), (seat) => own.includes(seat), gone)
    return change(banned, now, 'banned', first.id)
  }
}

/**
 * Takes a person's id and names out of a game, from the seats that they have and those that they
 * had. A token in play stays, and is rolled for unless someone else has it. A race that they teach ends,
 * and loses its report.
 */
export function erase(userId: string): Command {
  return (game, now) => {
    const isTheirs = (row: { userId: string | null }) => row.userId === userId
    const [own, former] = [game.seats.filter(isTheirs), game.departures.filter(isTheirs)]
    const seatId = own[0]?.id ?? former[0]?.seatId
    const isAuthor = game.boardAuthorId === userId
    if (teaches(game, userId)) {
      const untaught = withoutTeacher(game)
      return change(isAuthor ? withoutAuthor(untaught) : untaught, now, 'erased')
    }
    if (seatId === undefined && !isAuthor) return UNCHANGED
    const nobody = { userId: null, name: ERASED_NAME, presence: 'left', offer: null } as const
    const unseated = dropsSeats(game)
      ? withoutSeats(game, own, 'erased')
      : withSeats(withDepartures(game, own, 'erased'), isTheirs, nobody)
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
function withoutAuthor(game: FullGame): FullGame {
  const { boardJson, houseRules } = game.setup
  const board = isBuiltIn(boardJson) ? boardJson : withoutText(boardJson)
  return { ...game, setup: makeSetup(board, houseRules), boardAuthorId: null }
}

/** Gives a guest's seats, present and past, and their hosting, to their account. */
export function transfer(guestId: string, userId: string): Command {
  return (game, now) => {
    const isGuests = (row: { userId: string | null }) => row.userId === guestId
    const seatId = seatOf(game, guestId)?.id ?? game.departures.find(isGuests)?.seatId
    const boardAuthorId = game.boardAuthorId === guestId ? userId : game.boardAuthorId
    const isInvolved = boardAuthorId !== game.boardAuthorId || teaches(game, guestId)
    if (seatId === undefined && !isInvolved) return UNCHANGED
    const seated = withSeats(game, isGuests, { userId, presenceAt: now })
    const moved = amendDepartures(seated, isGuests, { userId })
    const hostId = game.hostId === guestId ? userId : game.hostId
    const next = { ...moved, hostId, boardAuthorId }
    return change(isRace(next) ? inOneSeat(next, userId, now) : next, now, 'transferred', seatId)
  }
}
