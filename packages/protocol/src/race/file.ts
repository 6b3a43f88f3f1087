// A race as a file that anyone can verify.
import { ok } from '@ladders/engine'
import type { RaceFile, RaceTurn } from '@ladders/fair-dice'
import type { CommandResult } from '../commands/command.ts'
import { hasEnded } from '../game.ts'
import { refused } from '../refusals.ts'
import { type RaceGame, raceDiceInputsOf } from './race-game.ts'
import { isTeacher } from './views.ts'

/** A played roll with its squares, as they are stored. */
export interface StoredRaceTurn extends Omit<RaceTurn, 'step' | 'right'> {
  readonly seat: number
  readonly step?: number | null | undefined
  readonly right?: boolean | null | undefined
}

/** The seats whose rolls a person may have: all for the teacher, and for a pupil their own. */
export function exportableSeats(game: RaceGame, userId: string): CommandResult<number[]> {
  const all = isTeacher(game, userId)
  const seats = game.seats.filter((seat) => all || seat.userId === userId)
  if (!all && seats.length === 0) return refused('not-seated', { reason: 'not-racing' })
  return ok(seats.map(({ id }) => id))
}

/** The file of some seats of a race that has ended, from their turns in the order played. */
export function raceFileOf(
  game: RaceGame,
  turns: Iterable<StoredRaceTurn>,
  seats: readonly number[],
): CommandResult<RaceFile> {
  const { status, code, commitment, startedAt } = game
  if (!hasEnded(status)) return refused('game-not-over', { reason: 'race-not-over' })
  if (startedAt === null) return refused('not-started', { reason: 'race-not-started' })
  const bySeat = new Map<number, RaceTurn[]>(seats.map((seat) => [seat, []]))
  for (const { seat, faces, step, right, from, landed, to } of turns) {
    const decided = { ...(step != null && { step }), ...(right != null && { right }) }
    bySeat.get(seat)?.push({ faces, ...decided, from, landed, to })
  }
  return ok({
    format: 'ladders-race',
    version: 1,
    code,
    status: status as RaceFile['status'],
    commitment,
    ...raceDiceInputsOf(game),
    seats: [...bySeat].map(([seat, turns]) => {
      const { laps, square } = game.race.racers[seat]!
      return { seat, laps, square, turns }
    }),
  })
}
