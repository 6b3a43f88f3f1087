import { changesBy, type FullDeparture, type FullGame, type FullSeat } from '../full-game.ts'
import { type DepartureReason, GAME_LIMITS } from '../game.ts'

/** The game with a note, for its next version, that the people in some seats lose them. */
export function withDepartures<Game extends FullGame>(
  game: Game,
  lost: readonly FullSeat[],
  reason: DepartureReason,
): Game {
  const noted = lost.flatMap(({ id, userId, name, nameLocked }): FullDeparture[] => {
    if (userId === null) return []
    const version = game.version + 1
    const changes = changesBy(game, userId)
    const lockedName = nameLocked ? name : null
    return [{ version, seatId: id, reason, userId, named: true, lockedName, changes }]
  })
  return { ...game, departures: [...game.departures, ...noted] }
}

/** A lobby without some seats. It remembers only the latest of those that have gone. */
export function withoutSeats(
  game: FullGame,
  lost: readonly FullSeat[],
  reason: DepartureReason,
): FullGame {
  const seats = game.seats.filter((seat) => !lost.includes(seat))
  const { departures } = withDepartures(game, lost, reason)
  const forgotten = departures
    .filter(({ seatId }) => !seats.some(({ id }) => id === seatId))
    .slice(0, -GAME_LIMITS.departures)
  return { ...game, seats, departures: departures.filter((one) => !forgotten.includes(one)) }
}

/** Forgets the departures of a person who is back, but for those from seats that others now have. */
export function welcomedBack(game: FullGame, userId: string): FullGame {
  const isOthers = (id: number) =>
    game.seats.some((seat) => seat.id === id && seat.userId !== userId)
  const departures = game.departures.filter((one) => one.userId !== userId || isOthers(one.seatId))
  return departures.length < game.departures.length ? { ...game, departures } : game
}

/** The game with some of its departures altered. */
export function amendDepartures(
  game: FullGame,
  matches: (departure: FullDeparture) => boolean,
  fields: Partial<FullDeparture>,
): FullGame {
  if (!game.departures.some(matches)) return game
  const departures = game.departures.map((one) => (matches(one) ? { ...one, ...fields } : one))
  return { ...game, departures }
}
