import { rollOf, type Turn } from '@ladders/engine'
import type { GameInfo, Seat } from './game.ts'
import type { GameView } from './view.ts'

const DICE_MS = 1000
const HOP_MS = 170
const LONGEST_WALK_MS = 1700
const JUMP_MS = 970
const SETBACK_MS = 600
const LONGEST_MS = 10_000

/** The time that the server leaves for watching a turn, before a bot rolls or a clock runs. */
export function watchingMs(turn: Turn | undefined): number {
  if (!turn) return DICE_MS
  const hops = turn.blocked || turn.forfeit ? 0 : rollOf(turn.faces).total
  const walk = Math.min(hops * HOP_MS, LONGEST_WALK_MS)
  const setback = turn.forfeit || turn.captures.length > 0 ? SETBACK_MS : 0
  return Math.min(DICE_MS + walk + turn.jumps.length * JUMP_MS + setback, LONGEST_MS)
}

/** The earliest time at which the turn clock rolls, or `null` if none is running. */
export function clockDeadline(view: GameView): number | null {
  const { status, options, turns, waitingSince, seats, state } = view
  if (status !== 'playing' || options.clockSeconds === null) return null
  const watched = waitingSince + watchingMs(turns.at(-1))
  return Math.max(watched, seats[state!.seat!]!.clockFrom) + options.clockSeconds * 1000
}

/** Whether the caller has a seat in a game in which all who still race are bots or have left. */
export function canSkipToEnd({
  status,
  state,
  seats,
}: Pick<GameInfo, 'status' | 'state'> & {
  readonly seats: readonly Pick<Seat, 'bot' | 'presence' | 'mine'>[]
}): boolean {
  return (
    status === 'playing' &&
    seats.some(({ mine }) => mine) &&
    seats.every(
      ({ bot, presence }, at) => bot || presence === 'left' || state!.finishOrder.includes(at),
    )
  )
}
