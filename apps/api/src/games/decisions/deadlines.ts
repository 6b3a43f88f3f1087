import { hasEnded } from '../contract/game.ts'
import { watchingMs } from '../contract/pace.ts'
import { clockFrom, isAttended, type Table } from '../table.ts'
import type { Timings } from '../timings.ts'
import { rollUnasked } from './rolling.ts'
import { begun, change, type Decide, UNCHANGED } from './step.ts'

/** What a deadline depends on, besides the game. */
export interface Circumstances {
  readonly timings: Timings
  /** When any server last came out of an outage. */
  readonly outageEnd: number
}

/** When the server next acts in a game by itself, or `null` if it waits for a person. */
export function deadlineOf(table: Table, circumstances: Circumstances): number | null {
  const { timings, outageEnd } = circumstances
  switch (table.status) {
    case 'lobby':
    case 'paused':
      return expiryOf(table, timings)
    case 'starting':
      return Math.max(table.waitingSince, outageEnd) + startWaitOf(table, timings)
    case 'playing':
      return rollDeadline(table, circumstances)
    default:
      return null
  }
}

function startWaitOf({ seats }: Table, timings: Timings): number {
  const present = new Set(seats.filter(isAttended).map(({ userId }) => userId))
  return present.size > 1 ? timings.startMs : timings.soloStartMs
}

function expiryOf(table: Table, timings: Timings): number {
  return table.status === 'lobby'
    ? table.createdAt + timings.lobbyMs
    : table.waitingSince + timings.abandonMs
}

function rollDeadline(table: Table, { timings, outageEnd }: Circumstances): number | null {
  const seat = table.seats[table.state!.seat!]!
  const watched = table.waitingSince + watchingMs(table.lastTurn) * timings.pace
  if (!isAttended(seat)) return watched
  if (table.options.clockSeconds === null) return null
  const since = Math.max(watched, clockFrom(seat, { end: outageEnd, graceMs: timings.graceMs }))
  return since + table.options.clockSeconds * timings.clockSecondMs
}

/** The time to store for the next look at a game. Rolls leave it alone, and each look moves it on. */
export function nextCheckOf(table: Table, timings: Timings): number | null {
  if (hasEnded(table.status)) return null
  const attended = table.seats.filter(isAttended)
  if (attended.length === 0) {
    return table.status === 'starting' ? table.waitingSince : expiryOf(table, timings)
  }
  return Math.min(...attended.map((seat) => seat.presenceAt)) + timings.graceMs
}

/** Does what is due, if anything is. */
export function meetDeadline(circumstances: Circumstances): Decide {
  return (table, now) => {
    const deadline = deadlineOf(table, circumstances)
    if (deadline === null || now < deadline) return UNCHANGED
    switch (table.status) {
      case 'lobby':
        return change({ ...table, status: 'expired' }, now, 'expired')
      case 'paused':
        return change({ ...table, status: 'abandoned' }, now, 'abandoned')
      case 'starting':
        return change(begun(table, now), now, 'began')
      default:
        return rollUnasked(table, now)
    }
  }
}
