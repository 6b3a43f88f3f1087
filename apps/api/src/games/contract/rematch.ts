import type { Departure, Seat } from './game.ts'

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
