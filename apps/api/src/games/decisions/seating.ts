import { MAX_PLAYERS } from '@ladders/engine'
import { hasEnded } from '../contract/game.ts'
import { searchNameOf } from '../contract/name.ts'
import { type Answer, refused } from '../refusals.ts'
import type { Table, TableSeat } from '../table.ts'
import {
  type Decide,
  requestedChange,
  UNCHANGED,
  unlessHost,
  unlessLobby,
  withSeats,
} from './step.ts'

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
  }
}

/** A bot's name that is none of five or fewer others. */
export function botName(taken: readonly string[]): string {
  const keys = taken.map(searchNameOf)
  return BOT_NAMES.find((name) => !keys.includes(searchNameOf(name)))!
}

function seatNamed({ seats }: Table, name: string): TableSeat | undefined {
  const key = searchNameOf(name)
  return seats.find((seat) => searchNameOf(seat.name) === key)
}

/** No id is used twice, so a late retry cannot reach whoever sat down next. */
function nextSeatId({ version }: Table): number {
  return version + MAX_PLAYERS
}

function unlessRoom(table: Table): Answer<never> | null {
  return unlessLobby(table) ?? (table.seats.length < MAX_PLAYERS ? null : refused('game-full'))
}

export function join(userId: string, name: string): Decide {
  return (table, now) => {
    const namesake = seatNamed(table, name)
    if (namesake?.userId === userId) return UNCHANGED
    const refusal = unlessRoom(table) ?? (namesake && refused('name-taken'))
    if (refusal) return refusal
    const seat = newSeat(nextSeatId(table), name, userId, now)
    return requestedChange({ ...table, seats: [...table.seats, seat] }, now, 'joined', seat.id)
  }
}

export function addBot(userId: string, requestKey: string): Decide {
  return (table, now) => {
    if (table.seats.some((seat) => seat.requestKey === requestKey)) return UNCHANGED
    const refusal = unlessHost(table, userId) ?? unlessRoom(table)
    if (refusal) return refusal
    const name = botName(table.seats.map((seat) => seat.name))
    const seat = { ...newSeat(nextSeatId(table), name, null, now), requestKey }
    return requestedChange({ ...table, seats: [...table.seats, seat] }, now, 'joined', seat.id)
  }
}

export function rename(userId: string, seatId: number, name: string): Decide {
  return (table, now) => {
    const seat = table.seats.find(({ id }) => id === seatId)
    if (seat?.userId !== userId) return refused('not-seated')
    if (seat.name === name) return UNCHANGED
    const namesake = seatNamed(table, name) ?? seat
    const refusal = unlessLobby(table) ?? (namesake !== seat && refused('name-taken'))
    if (refusal) return refusal
    const renamed = withSeats(table, (other) => other === seat, { name })
    return requestedChange(renamed, now, 'renamed', seatId)
  }
}

/** In the lobby the seat goes. Later its token stays, is rolled for, and is nobody's to take back. */
export function remove(userId: string, seatId: number): Decide {
  return (table, now) => {
    const seat = table.seats.find(({ id }) => id === seatId)
    if (!seat) return UNCHANGED
    const refusal = seat.userId !== userId && unlessHost(table, userId)
    if (refusal) return refusal
    if (hasEnded(table.status)) return refused('game-over')
    if (table.status === 'lobby') {
      const seats = table.seats.filter((other) => other !== seat)
      return requestedChange({ ...table, seats }, now, 'removed', seatId)
    }
    if (seat.bot) return refused('already-started')
    if (seat.userId === null) return UNCHANGED
    const vacant = { userId: null, presence: 'left', presenceAt: now, offer: null } as const
    const vacated = withSeats(table, (other) => other === seat, vacant)
    return requestedChange(vacated, now, 'removed', seatId)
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
    return requestedChange({ ...table, seats }, now, 'arranged')
  }
}

/** Lets whoever brings the token behind `offer` take a seat, and withdraws any earlier offer of it. */
export function offerSeat(userId: string, seatId: number, offer: string): Decide {
  return (table, now) => {
    const seat = table.seats.find(({ id }) => id === seatId)
    const refusal = seat?.userId !== userId && unlessHost(table, userId)
    if (refusal) return refusal
    if (!seat || seat.bot) return refused('seat-not-found')
    if (hasEnded(table.status)) return refused('game-over')
    const offered = withSeats(table, (other) => other === seat, { offer })
    return requestedChange(offered, now, 'offered', seatId)
  }
}

export function claimSeat(userId: string, offer: string): Decide {
  return (table, now) => {
    if (table.seats.some((seat) => seat.userId === userId && seat.requestKey === offer)) {
      return UNCHANGED
    }
    const seat = table.seats.find((other) => other.offer === offer)
    if (!seat) return refused('invalid-token')
    if (hasEnded(table.status)) return refused('game-over')
    const claim = { userId, presence: 'here', presenceAt: now, offer: null } as const
    const claimed = withSeats(table, (other) => other === seat, { ...claim, requestKey: offer })
    const wasHosts = seat.userId === table.hostId
    const hostMoved = wasHosts && !claimed.seats.some((other) => other.userId === table.hostId)
    const hostId = hostMoved ? userId : table.hostId
    return requestedChange({ ...claimed, hostId }, now, 'claimed', seat.id)
  }
}
