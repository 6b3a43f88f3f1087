import { hasEnded } from '../contract/game.ts'
import { watchingMs } from '../contract/pace.ts'
import { isAttended, type Table } from '../table.ts'
import type { Timings } from '../timings.ts'
import { nextTurn } from './rolling.ts'
import { begun, change, type Decide, UNCHANGED } from './step.ts'

/** What a deadline depends on, besides the game. */
export interface Circumstances {
  readonly timings: Timings
  /** When any server last came out of an outage. */
  readonly outageEnd: number
  /** Who is connected to this game on this server. */
  readonly audience: { isConnected(userId: string): boolean }
}

/** When the server next acts in a game by itself, or `null` if it waits for a person. */
export function deadlineOf(table: Table, circumstances: Circumstances): number | null {
  const { timings, outageEnd } = circumstances
  switch (table.status) {
    case 'lobby':
    case 'paused':
      return expiryOf(table, timings)
    case 'starting':
      return Math.max(table.waitingSince, outageEnd) + timings.startMs
    case 'playing':
      return rollDeadline(table, circumstances)
    default:
      return null
  }
}

function expiryOf(table: Table, timings: Timings): number {
  return table.status === 'lobby'
    ? table.createdAt + timings.lobbyMs
    : table.waitingSince + timings.abandonMs
}

function rollDeadline(table: Table, circumstances: Circumstances): number | null {
  const { timings, outageEnd, audience } = circumstances
  const seat = table.seats[table.state!.seat!]!
  const watched = table.waitingSince + watchingMs(table.lastTurn) * timings.pace
  if (!isAttended(seat)) return watched
  if (table.options.clockSeconds === null) return null
  // An outage restarts the clock, and first leaves time to reconnect for whoever may have been cut off.
  const reconnected = seat.presenceAt > outageEnd || audience.isConnected(seat.userId!)
  const reachable = reconnected ? outageEnd : outageEnd + timings.graceMs
  const since = Math.max(watched, reachable, seat.presenceAt)
  return since + table.options.clockSeconds * timings.clockSecondMs
}

/** The time to store for the next look at a game. Rolls leave it alone, and each look moves it on. */
export function nextCheckOf(table: Table, timings: Timings): number | null {
  if (hasEnded(table.status)) return null
  const attended = table.seats.filter(isAttended)
  if (attended.length === 0) return expiryOf(table, timings)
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
        return nextTurn(table, table.seats[table.state!.seat!]!.bot ? 'bot' : 'clock', now)
    }
  }
}
