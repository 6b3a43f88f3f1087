import { type DepartureReason, GAME_LIMITS } from '../contract/game.ts'
import { changesBy, type Table, type TableDeparture, type TableSeat } from '../table.ts'

/** The table with a note, for its next version, that the people in some seats lose them. */
export function withDepartures(
  table: Table,
  lost: readonly TableSeat[],
  reason: DepartureReason,
): Table {
  const noted = lost.flatMap(({ id, userId, name, nameLocked }): TableDeparture[] => {
    if (userId === null) return []
    const version = table.version + 1
    const changes = changesBy(table, userId)
    const lockedName = nameLocked ? name : null
    return [{ version, seatId: id, reason, userId, named: true, lockedName, changes }]
  })
  return { ...table, departures: [...table.departures, ...noted] }
}

/** A lobby without some seats. It remembers only the latest of those that have gone. */
export function withoutSeats(
  table: Table,
  lost: readonly TableSeat[],
  reason: DepartureReason,
): Table {
  const seats = table.seats.filter((seat) => !lost.includes(seat))
  const { departures } = withDepartures(table, lost, reason)
  const forgotten = departures
    .filter(({ seatId }) => !seats.some(({ id }) => id === seatId))
    .slice(0, -GAME_LIMITS.departures)
  return { ...table, seats, departures: departures.filter((one) => !forgotten.includes(one)) }
}

/** Forgets the departures of a person who is back, but for those from seats that others now have. */
export function welcomedBack(table: Table, userId: string): Table {
  const isOthers = (id: number) =>
    table.seats.some((seat) => seat.id === id && seat.userId !== userId)
  const departures = table.departures.filter((one) => one.userId !== userId || isOthers(one.seatId))
  return departures.length < table.departures.length ? { ...table, departures } : table
}

/** The table with some of its departures altered. */
export function amendDepartures(
  table: Table,
  matches: (departure: TableDeparture) => boolean,
  fields: Partial<TableDeparture>,
): Table {
  if (!table.departures.some(matches)) return table
  const departures = table.departures.map((one) => (matches(one) ? { ...one, ...fields } : one))
  return { ...table, departures }
}
