import { MAX_PLAYERS } from '@ladders/engine'
import { changesBy, type FullGame, type FullSeat, lockedNameOf } from '../full-game.ts'
import { type BotLevel, hasEnded } from '../game.ts'
import { searchNameOf } from '../names.ts'
import { type Refused, refused } from '../refusals.ts'
import { type TokenName, tokensOf } from '../tokens.ts'
import {
  type Command,
  change,
  requestedChange,
  UNCHANGED,
  unlessHost,
  unlessInCharge,
  unlessLobby,
  withSeats,
} from './command.ts'
import { amendDepartures, welcomedBack, withDepartures, withoutSeats } from './departures.ts'

const MAX_SEAT_ID = 32_767
const BOT_NAMES = ['Robo', 'Pixel', 'Gizmo', 'Sprocket', 'Widget', 'Bleep']

/** Which names are refused, and which are given. Whoever runs the game brings the word lists. */
export interface NameRules {
  readonly isAbusive?: (name: string) => boolean
  /** For bots and for pupils who type no name. English ones follow if these run out. */
  readonly madeUp?: { readonly players: readonly string[]; readonly bots: readonly string[] }
}

/** The seat of a person who is here, or without `userId` of a bot. */
export function newSeat(
  id: number,
  name: string,
  userId: string | null,
  now: number,
  level: BotLevel = 'fair',
): FullSeat {
  return {
    id,
    userId,
    name,
    bot: userId === null,
    level: userId === null ? level : null,
    token: null,
    presence: 'here',
    presenceAt: now,
    contribution: null,
    requestKey: null,
    offer: null,
    offeredByHost: false,
    nameLocked: false,
    changes: 0,
  }
}

/** A bot's name that is none of five or fewer others. */
export function botName(taken: readonly string[], { madeUp }: NameRules = {}): string {
  const keys = taken.map(searchNameOf)
  return [...(madeUp?.bots ?? []), ...BOT_NAMES].find((name) => !keys.includes(searchNameOf(name)))!
}

export function seatNamed({ seats }: FullGame, name: string): FullSeat | undefined {
  const key = searchNameOf(name)
  return seats.find((seat) => searchNameOf(seat.name) === key)
}

/** No id is used twice, so a late retry cannot reach whoever sat down next. */
function nextSeatId({ version }: FullGame): number {
  return version + MAX_PLAYERS
}

function unlessRoom(game: FullGame): Refused | null {
  const hasRoom = game.seats.length < MAX_PLAYERS && nextSeatId(game) <= MAX_SEAT_ID
  return unlessLobby(game) ?? (hasRoom ? null : gameFull())
}

/** The refusal of one seat too many. */
export function gameFull(): Refused {
  return refused('game-full', { params: { players: MAX_PLAYERS } })
}

/** A refusal, if the name is abusive. */
export function unlessDecent(name: string, { isAbusive }: NameRules): Refused | null {
  return isAbusive?.(name) ? refused('abusive-name') : null
}

function nameReplaced(name: string): Refused {
  return refused('name-replaced', { params: { name } })
}

/**
 * Takes a seat, with `token` if nobody has it. `lockedBefore` is the name that an admin gave the
 * person in the game before.
 */
export function join(
  userId: string,
  name: string,
  rules: NameRules & { readonly lockedBefore?: string; readonly token?: TokenName } = {},
): Command {
  return (game, now) => {
    const namesake = seatNamed(game, name)
    if (namesake?.userId === userId) return UNCHANGED
    const lockedName = lockedNameOf(game, userId) ?? rules.lockedBefore
    const refusal =
      unlessRoom(game) ??
      (lockedName && lockedName !== name ? nameReplaced(lockedName) : null) ??
      (lockedName ? null : unlessDecent(name, rules)) ??
      (namesake && refused('name-taken'))
    if (refusal) return refusal
    const seat = {
      ...newSeat(nextSeatId(game), name, userId, now),
      token: rules.token && !tokensOf(game.seats).includes(rules.token) ? rules.token : null,
      nameLocked: lockedName !== undefined,
      changes: changesBy(game, userId),
    }
    const joined = welcomedBack({ ...game, seats: [...game.seats, seat] }, userId)
    return requestedChange(userId, joined, now, 'joined', seat.id)
  }
}

export function addBot(
  userId: string,
  requestKey: string,
  level?: BotLevel,
  rules: NameRules = {},
): Command {
  return (game, now) => {
    if (game.seats.some((seat) => seat.requestKey === requestKey)) return UNCHANGED
    const refusal = unlessHost(game, userId) ?? unlessRoom(game)
    if (refusal) return refusal
    const name = botName(
      game.seats.map((seat) => seat.name),
      rules,
    )
    const seat = { ...newSeat(nextSeatId(game), name, null, now, level), requestKey }
    return requestedChange(
      userId,
      { ...game, seats: [...game.seats, seat] },
      now,
      'joined',
      seat.id,
    )
  }
}

export function setBotLevel(userId: string, seatId: number, level: BotLevel): Command {
  return (game, now) => {
    const seat = game.seats.find(({ id, bot }) => id === seatId && bot)
    const refusal = unlessHost(game, userId)
    if (refusal) return refusal
    if (!seat) return refused('seat-not-found')
    if (seat.level === level) return UNCHANGED
    const levelled = withSeats(game, (other) => other === seat, { level })
    return unlessLobby(game) ?? requestedChange(userId, levelled, now, 'configured', seatId)
  }
}

/** In the lobby or in play. Every other seat keeps the token that it has, wherever it then sits. */
export function setToken(userId: string, seatId: number, token: TokenName): Command {
  return (game, now) => {
    const at = game.seats.findIndex(({ id }) => id === seatId)
    if (game.seats[at]?.userId !== userId) return refused('not-seated')
    const tokens = tokensOf(game.seats)
    if (tokens[at] === token) return UNCHANGED
    if (hasEnded(game.status)) return refused('game-over')
    if (tokens.includes(token)) return refused('token-taken')
    tokens[at] = token
    const seats = game.seats.map((seat, index) => ({ ...seat, token: tokens[index]! }))
    return requestedChange(userId, { ...game, seats }, now, 'token-chosen', seatId)
  }
}

export function rename(
  userId: string,
  seatId: number,
  name: string,
  rules: NameRules = {},
): Command {
  return (game, now) => {
    const seat = game.seats.find(({ id }) => id === seatId)
    if (seat?.userId !== userId) return refused('not-seated')
    if (seat.name === name) return UNCHANGED
    const lockedName = seat.nameLocked ? seat.name : lockedNameOf(game, userId)
    if (lockedName !== undefined) return nameReplaced(lockedName)
    const namesake = seatNamed(game, name) ?? seat
    const refusal =
      unlessLobby(game) ?? unlessDecent(name, rules) ?? (namesake !== seat && refused('name-taken'))
    if (refusal) return refusal
    const renamed = withSeats(game, (other) => other === seat, { name })
    const own = amendDepartures(renamed, (one) => one.seatId === seatId, { named: false })
    return requestedChange(userId, own, now, 'renamed', seatId)
  }
}

/** In the lobby the seat goes. Later its token stays, is rolled for, and is nobody's to take back. */
export function remove(userId: string, seatId: number): Command {
  return (game, now) => {
    const seat = game.seats.find(({ id }) => id === seatId)
    if (!seat) return UNCHANGED
    const refusal = unlessInCharge(game, userId, seat)
    if (refusal) return refusal
    if (hasEnded(game.status)) return refused('game-over')
    const reason = seat.userId === userId ? 'left' : 'removed'
    if (game.status === 'lobby') {
      return change(withoutSeats(game, [seat], reason), now, 'removed', seatId)
    }
    if (seat.bot) return refused('already-started')
    if (seat.userId === null) return UNCHANGED
    const vacant = { userId: null, presence: 'left', presenceAt: now, offer: null } as const
    const vacated = withSeats(withDepartures(game, [seat], reason), (one) => one === seat, vacant)
    return change(vacated, now, 'removed', seatId)
  }
}

/** `orderOf` gives the seats' ids in their new order. */
export function arrange(userId: string, orderOf: (ids: number[]) => readonly number[]): Command {
  return (game, now) => {
    const refusal = unlessHost(game, userId) ?? unlessLobby(game)
    if (refusal) return refusal
    const ids = game.seats.map(({ id }) => id)
    const order = orderOf(ids)
    if (String(order.toSorted()) !== String(ids.toSorted())) return refused('invalid-order')
    if (String(order) === String(ids)) return UNCHANGED
    const seats = order.map((id) => game.seats[ids.indexOf(id)]!)
    return requestedChange(userId, { ...game, seats }, now, 'arranged')
  }
}
