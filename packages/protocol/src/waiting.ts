// Whom, and what time, a game is waiting for.
import { pauseMs, readingMs } from './animation.ts'
import type { Departure, GameInfo, Seat } from './game.ts'
import type { GameView } from './view.ts'

/** The earliest time at which the turn clock plays for a person, or `null` if none is running. */
export function clockDeadline(view: GameView): number | null {
  const { status, options, turns, waitingSince, seats, state, openRoll } = view
  if (status !== 'playing' || options.clockSeconds === null) return null
  if (openRoll?.kind === 'choose' && choicesLeft(view, state!.seat!) === 0) return null
  if (openRoll?.kind === 'ask' && !openRoll.question) return null
  const reading = openRoll?.question ? readingMs(openRoll.question) : 0
  const watched = waitingSince + pauseMs(state!, turns.at(-1))
  return Math.max(watched, seats[state!.seat!]!.clockFrom) + reading + options.clockSeconds * 1000
}

/** How many more choices a seat may make before the server makes them, or `null` if it has none. */
export function choicesLeft(
  { choiceLimit, turns }: Pick<GameView, 'choiceLimit' | 'turns'>,
  seat: number,
): number | null {
  if (choiceLimit === null) return null
  const made = turns.filter((turn) => turn.seat === seat && turn.chosenBy)
  return Math.max(0, choiceLimit - made.length)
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

type Ids = readonly Pick<Seat, 'id'>[]

/** The id that a seat has in the rematch: 0 for the oldest seat, 1 for the next, and so on. */
export function idInRematch(seats: Ids, seatId: number): number {
  return seats.filter(({ id }) => id < seatId).length
}

/** The seats of a game whose people have not answered the offer of its rematch, `next`. */
export function awaitedInRematch<Last extends Pick<Seat, 'id' | 'bot' | 'presence'>>(
  last: { readonly seats: readonly Last[] },
  next: { readonly seats: Ids; readonly departures: readonly Pick<Departure, 'seatId'>[] },
): Last[] {
  const answered = [...next.seats.map(({ id }) => id), ...next.departures.map((one) => one.seatId)]
  return last.seats.filter(
    ({ id, bot, presence }) =>
      !bot && presence !== 'left' && !answered.includes(idInRematch(last.seats, id)),
  )
}
