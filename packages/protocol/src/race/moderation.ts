// What erasing people, and their signing in, do to a race beyond what they do to any game.
import { withSeats } from '../commands/command.ts'
import { withDepartures } from '../commands/departures.ts'
import type { FullSeat } from '../full-game.ts'
import { hasEnded } from '../game.ts'
import { isRacing, type RaceGame, withSettings } from './race-game.ts'

/** The race with its pupils known only by their numbers. */
export function withoutPupilsNames(game: RaceGame): RaceGame {
  const seats = game.seats.map((seat) => ({
    ...seat,
    userId: null,
    name: `Pupil ${seat.id + 1}`,
    nameLocked: false,
    offer: null,
  }))
  return withSettings({ ...game, seats, departures: [] }, { namesErased: true, offersUntil: {} })
}

/** A race whose teacher is gone for good. Nobody could run it, or read its report. */
export function withoutTeacher(game: RaceGame): RaceGame {
  const cutShort = game.status === 'lobby' ? 'expired' : 'abandoned'
  const status = hasEnded(game.status) ? game.status : cutShort
  return withSettings(withoutPupilsNames({ ...game, status, hostId: null, questions: null }), {
    reportDeleted: true,
  })
}

/** The race with a person out of each seat but one, since nobody races in two, and a teacher in none. */
export function withoutSeatsOf(
  game: RaceGame,
  userId: string,
  now: number,
  kept?: FullSeat,
): RaceGame {
  const lost = game.seats.filter((seat) => seat.userId === userId && seat !== kept)
  if (lost.length === 0) return game
  const vacant = { userId: null, presence: 'left', presenceAt: now, offer: null } as const
  return withSeats(withDepartures(game, lost, 'left'), (seat) => lost.includes(seat), vacant)
}

/** The race after a guest and an account, which may each have had a part in it, became one person. */
export function inOneSeat(game: RaceGame, userId: string, now: number): RaceGame {
  const own = game.hostId === userId ? [] : game.seats.filter((seat) => seat.userId === userId)
  return withoutSeatsOf(game, userId, now, own.find(isRacing) ?? own[0])
}
