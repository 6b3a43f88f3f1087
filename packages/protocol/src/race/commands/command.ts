import { type CommandResult, change } from '../../commands/command.ts'
import type { ChangeKind } from '../../events.ts'
import type { FullGame } from '../../full-game.ts'
import { hasEnded } from '../../game.ts'
import { type Refused, refused } from '../../refusals.ts'
import { RACE_LIMITS } from '../race.ts'
import { isRace, type RaceGame, withSettings } from '../race-game.ts'

type Of<Game> = (game: Game, now: number) => CommandResult

/** A command that only a race takes. */
export function inRace(command: Of<RaceGame>): Of<FullGame> {
  return (game, now) => (isRace(game) ? command(game, now) : refused('not-a-race'))
}

/** A command that only a race's teacher may give. */
export function byTeacher(userId: string, command: Of<RaceGame>): Of<FullGame> {
  return inRace((game, now) =>
    game.hostId === userId ? command(game, now) : refused('not-teacher'),
  )
}

/** A change that counts against the teacher's limit, which no pupil can use up. */
export function teachersChange(
  game: RaceGame,
  now: number,
  kind: ChangeKind,
  seatId?: number,
): CommandResult {
  const teacherChanges = game.race.settings.teacherChanges + 1
  if (teacherChanges > RACE_LIMITS.teacherChanges) return refused('too-many-changes')
  return change(withSettings(game, { teacherChanges }), now, kind, seatId)
}

/** A refusal, if the race has ended. */
export function unlessOpen({ status }: FullGame): Refused | null {
  return hasEnded(status) ? refused('game-over', { reason: 'race-over' }) : null
}
