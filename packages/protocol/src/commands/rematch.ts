import { MAX_PLAYERS } from '@ladders/engine'
import {
  changesBy,
  type FullGame,
  type FullSeat,
  isAttended,
  lockedNameOf,
  seatOf,
} from '../full-game.ts'
import { refused } from '../refusals.ts'
import { tokensOf } from '../tokens.ts'
import { awaitedInRematch, idInRematch } from '../waiting.ts'
import { type Command, change, requestedChange, UNCHANGED, unlessLobby } from './command.ts'
import { welcomedBack } from './departures.ts'
import type { NewGame } from './opening.ts'
import { gameFull, join, newSeat, seatNamed } from './seating.ts'

/** A game's seats as its rematch would have them if all accepted: the second now goes first. */
function carriedOver({ seats }: FullGame, now: number): FullSeat[] {
  const tokens = tokensOf(seats)
  const next = seats.map(({ id, name, userId, bot, level, nameLocked }, seat) => ({
    ...newSeat(idInRematch(seats, id), name, userId, now),
    bot,
    level,
    token: tokens[seat]!,
    nameLocked,
  }))
  return [...next.slice(1), next[0]!]
}

/** The same again, for one person and the bots. It starts at once if there is nobody to ask. */
export function offerRematch(
  last: FullGame,
  userId: string,
  now: number,
): Omit<NewGame, 'requestKey'> {
  const { setup, questions, options, code, boardAuthorId, solo } = last
  const seats = carriedOver(last, now).filter((seat) => seat.bot || seat.userId === userId)
  const start = isAgreed(last, { setup, questions, seats, departures: [] })
  const same = { setup, boardAuthorId, questions, options, ...(solo && { solo }) }
  return { ...same, hostId: userId, seats, follows: code, start }
}

/** Gives a person the seats that they had in the game before, in the same order of play. */
export function acceptRematch(last: FullGame, userId: string): Command {
  return (game, now) => {
    if (seatOf(game, userId)) return UNCHANGED
    const lockedName = lockedNameOf(game, userId)
    if (lockedName !== undefined) return join(userId, lockedName)(game, now)
    const refusal = unlessLobby(game)
    if (refusal) return refusal
    const all = carriedOver(last, now)
    const own = all.filter((seat) => seat.userId === userId)
    const isTaken = (seat: FullSeat) => game.seats.some(({ id }) => id === seat.id)
    if (own.some((seat) => isTaken(seat) || seatNamed(game, seat.name))) {
      return refused('name-taken')
    }
    if (game.seats.length + own.length > MAX_PLAYERS) return gameFull()
    const placeOf = (seat: FullSeat) => all.findIndex(({ id }) => id === seat.id)
    const seats = [...game.seats]
    for (const seat of own) {
      const at = seats.findLastIndex((other) => placeOf(other) < placeOf(seat)) + 1
      seats.splice(at, 0, { ...seat, changes: changesBy(game, userId) })
    }
    const next = welcomedBack({ ...game, seats }, userId)
    return requestedChange(userId, next, now, 'joined', own[0]!.id)
  }
}

/** Whether a rematch is still the game that was offered, all have answered, and none is away. */
export function isAgreed(
  last: FullGame,
  next: Pick<FullGame, 'setup' | 'questions' | 'seats' | 'departures'>,
): boolean {
  return (
    last.state !== null &&
    next.setup.key === last.setup.key &&
    next.questions?.key === last.questions?.key &&
    (next.seats.length > 1 || last.solo === true) &&
    next.seats.every((seat) => seat.id < last.seats.length && (seat.bot || isAttended(seat))) &&
    awaitedInRematch(last, next).length === 0
  )
}

/** Points a game that is over to its rematch, in place of `withdrawn` or of none. */
export function linkRematch(rematch: string, withdrawn: string | null): Command {
  return (game, now) =>
    game.rematch === withdrawn ? change({ ...game, rematch }, now, 'rematched') : UNCHANGED
}
