import { MAX_PLAYERS, refuse } from '@ladders/engine'
import { isAbusive } from '../abusive-names.ts'
import { hasEnded } from '../contract/game.ts'
import { searchNameOf } from '../contract/name.ts'
import { type Answer, refused } from '../refusals.ts'
import { changesBy, lockedNameOf, type Table, type TableSeat } from '../table.ts'
import { amendDepartures, welcomedBack, withDepartures, withoutSeats } from './departures.ts'
import {
  change,
  type Decide,
  requestedChange,
  UNCHANGED,
  unlessHost,
  unlessInCharge,
  unlessLobby,
  withSeats,
} from './step.ts'

const MAX_SEAT_ID = 32_767
const BOT_NAMES = ['Robo', 'Pixel', 'Gizmo', 'Sprocket', 'Widget', 'Bleep']

/** The seat of a person who is here, or without `userId` of a bot. */
export function newSeat(id: number, name: string, userId: string | null, now: number): TableSeat {
  return {
    id,
    userId,
    name,
    bot: userId === null,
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
export function botName(taken: readonly string[]): string {
  const keys = taken.map(searchNameOf)
  return BOT_NAMES.find((name) => !keys.includes(searchNameOf(name)))!
}

export function seatNamed({ seats }: Table, name: string): TableSeat | undefined {
  const key = searchNameOf(name)
  return seats.find((seat) => searchNameOf(seat.name) === key)
}

/** No id is used twice, so a late retry cannot reach whoever sat down next. */
function nextSeatId({ version }: Table): number {
  return version + MAX_PLAYERS
}

function unlessRoom(table: Table): Answer<never> | null {
  const hasRoom = table.seats.length < MAX_PLAYERS && nextSeatId(table) <= MAX_SEAT_ID
  return unlessLobby(table) ?? (hasRoom ? null : refused('game-full'))
}

function unlessDecent(name: string): Answer<never> | null {
  return isAbusive(name) ? refused('abusive-name') : null
}

function nameReplaced(name: string): Answer<never> {
  const message = `An admin has replaced your name. In this game you play as “${name}”.`
  return refuse({ code: 'name-replaced', message, name })
}

/** `lockedBefore` is the name that an admin gave the person in the game before a rematch. */
export function join(userId: string, name: string, lockedBefore?: string): Decide {
  return (table, now) => {
    const namesake = seatNamed(table, name)
    if (namesake?.userId === userId) return UNCHANGED
    const lockedName = lockedNameOf(table, userId) ?? lockedBefore
    const refusal =
      unlessRoom(table) ??
      (lockedName && lockedName !== name ? nameReplaced(lockedName) : null) ??
      (lockedName ? null : unlessDecent(name)) ??
      (namesake && refused('name-taken'))
    if (refusal) return refusal
    const seat = {
      ...newSeat(nextSeatId(table), name, userId, now),
      nameLocked: lockedName !== undefined,
      changes: changesBy(table, userId),
    }
    const joined = welcomedBack({ ...table, seats: [...table.seats, seat] }, userId)
    return requestedChange(userId, joined, now, 'joined', seat.id)
  }
}

export function addBot(userId: string, requestKey: string): Decide {
  return (table, now) => {
    if (table.seats.some((seat) => seat.requestKey === requestKey)) return UNCHANGED
    const refusal = unlessHost(table, userId) ?? unlessRoom(table)
    if (refusal) return refusal
    const name = botName(table.seats.map((seat) => seat.name))
    const seat = { ...newSeat(nextSeatId(table), name, null, now), requestKey }
    return requestedChange(
      userId,
      { ...table, seats: [...table.seats, seat] },
      now,
      'joined',
      seat.id,
    )
  }
}

export function rename(userId: string, seatId: number, name: string): Decide {
  return (table, now) => {
    const seat = table.seats.find(({ id }) => id === seatId)
    if (seat?.userId !== userId) return refused('not-seated')
    if (seat.name === name) return UNCHANGED
    const lockedName = seat.nameLocked ? seat.name : lockedNameOf(table, userId)
    if (lockedName !== undefined) return nameReplaced(lockedName)
    const namesake = seatNamed(table, name) ?? seat
    const refusal =
      unlessLobby(table) ?? unlessDecent(name) ?? (namesake !== seat && refused('name-taken'))
    if (refusal) return refusal
    const renamed = withSeats(table, (other) => other === seat, { name })
    const own = amendDepartures(renamed, (one) => one.seatId === seatId, { named: false })
    return requestedChange(userId, own, now, 'renamed', seatId)
  }
}

/** In the lobby the seat goes. Later its token stays, is rolled for, and is nobody's to take back. */
export function remove(userId: string, seatId: number): Decide {
  return (table, now) => {
    const seat = table.seats.find(({ id }) => id === seatId)
    if (!seat) return UNCHANGED
    const refusal = unlessInCharge(table, userId, seat)
    if (refusal) return refusal
    if (hasEnded(table.status)) return refused('game-over')
    const reason = seat.userId === userId ? 'left' : 'removed'
    if (table.status === 'lobby') {
      return change(withoutSeats(table, [seat], reason), now, 'removed', seatId)
    }
    if (seat.bot) return refused('already-started')
    if (seat.userId === null) return UNCHANGED
    const vacant = { userId: null, presence: 'left', presenceAt: now, offer: null } as const
    const vacated = withSeats(withDepartures(table, [seat], reason), (one) => one === seat, vacant)
    return change(vacated, now, 'removed', seatId)
  }
}

/** `orderOf` gives the seats' ids in their new order. */
export function arrange(userId: string, orderOf: (ids: number[]) => readonly number[]): Decide {
  return (table, now) => {
    const refusal = unlessHost(table, userId) ?? unlessLobby(table)
    if (refusal) return refusal
    const ids = table.seats.map(({ id }) => id)
    const order = orderOf(ids)
    if (String(order.toSorted()) !== String(ids.toSorted())) return refused('invalid-order')
    if (String(order) === String(ids)) return UNCHANGED
    const seats = order.map((id) => table.seats[ids.indexOf(id)]!)
    return requestedChange(userId, { ...table, seats }, now, 'arranged')
  }
}
