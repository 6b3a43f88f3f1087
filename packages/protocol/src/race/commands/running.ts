// The teacher runs a race, from its creation to the deletion of its report.
import type { ChangeStep, Command, CommandResult } from '../../commands/command.ts'
import { change, UNCHANGED } from '../../commands/command.ts'
import { DEFAULT_OPTIONS, newLobby } from '../../commands/opening.ts'
import type { FullGame } from '../../full-game.ts'
import { hasEnded } from '../../game.ts'
import { refused } from '../../refusals.ts'
import { withoutPupilsNames } from '../moderation.ts'
import { type RaceNames, timeLeft } from '../race.ts'
import { isRacing, withSettings } from '../race-game.ts'
import { rollLimitOf } from '../racer.ts'
import { byTeacher, inRace, teachersChange, unlessOpen } from './command.ts'

const MINUTE_MS = 60_000

/** A race that is yet to get its code and secret. Its board and rules are from `raceSetupOf`. */
export interface NewRace extends Pick<FullGame, 'requestKey' | 'setup'> {
  /** The teacher. */
  readonly hostId: string
  readonly boardAuthorId?: string | null
  readonly questions: NonNullable<FullGame['questions']>
  readonly minutes: number
  readonly names: RaceNames
}

/** The first version of a race: its lobby, with nobody in it. */
export function createRace(
  { minutes, names, questions, ...plan }: NewRace,
  code: string,
  secret: string,
  now: number,
): CommandResult<ChangeStep> {
  const settings = {
    minutes,
    names,
    questionCount: questions.list.length,
    locked: false,
    clock: { leftMs: minutes * MINUTE_MS, runningSince: null },
    ending: null,
    teacherChanges: 0,
    offersUntil: {},
    namesErased: false,
    reportDeleted: false,
  }
  const lobby = newLobby({ ...plan, options: DEFAULT_OPTIONS, seats: [] }, code, secret, now)
  const race = { settings, rolls: 0, answered: 0, racers: [] }
  return change({ ...lobby, questions, race }, now, 'created')
}

/** Starts the time. Pupils can still join. */
export function start(userId: string): Command {
  return byTeacher(userId, (game, now) => {
    if (game.startedAt !== null) return UNCHANGED
    const refusal = unlessOpen(game) ?? (game.seats.some(isRacing) ? null : refused('no-pupils'))
    if (refusal) return refusal
    const choiceLimit = game.setup.rules.choice ? rollLimitOf(game) : null
    const started = { ...game, choiceLimit, startedAt: now, boardAuthorId: null }
    return change({ ...started, status: 'playing' }, now, 'started')
  })
}

/** Stops the time, and all rolling. A roll that is open can still be played. */
export function pause(userId: string): Command {
  return byTeacher(userId, (game, now) => {
    if (game.status === 'paused') return UNCHANGED
    if (game.status === 'lobby') return refused('not-started', { reason: 'race-not-started' })
    if (timeLeft(game.race.settings.clock, now) === 0) {
      return refused('game-over', { reason: 'race-over' })
    }
    return unlessOpen(game) ?? teachersChange({ ...game, status: 'paused' }, now, 'paused')
  })
}

/** It only undoes a pause, which was counted, so it is free. */
export function resume(userId: string): Command {
  return byTeacher(userId, (game, now) => {
    if (game.status === 'playing') return UNCHANGED
    if (game.status === 'lobby') return refused('not-started', { reason: 'race-not-started' })
    return unlessOpen(game) ?? change({ ...game, status: 'playing' }, now, 'resumed')
  })
}

/** Finishes a race before its time, or closes its lobby. */
export function end(userId: string): Command {
  return byTeacher(userId, (game, now) => {
    if (hasEnded(game.status)) return UNCHANGED
    const status = game.status === 'lobby' ? 'expired' : 'finished'
    return change(withSettings({ ...game, status }, { ending: 'teacher' }), now, 'ended')
  })
}

/** Keeps newcomers out, or lets them in again. Pupils can still be moved to other devices. */
export function lock(userId: string, locked: boolean): Command {
  return byTeacher(userId, (game, now) => {
    if (game.race.settings.locked === locked) return UNCHANGED
    const kind = locked ? 'locked' : 'unlocked'
    return unlessOpen(game) ?? teachersChange(withSettings(game, { locked }), now, kind)
  })
}

/** Points a race's pupils to the one that was made on its most missed questions. */
export function linkRematch(userId: string, rematch: string): Command {
  return byTeacher(userId, (game, now) =>
    game.rematch === rematch ? UNCHANGED : change({ ...game, rematch }, now, 'rematched'),
  )
}

/** Refuses the report from now on, and erases the names. Whoever stores answers deletes them with it. */
export function deleteReport(userId: string): Command {
  return byTeacher(userId, (game, now) => {
    if (game.race.settings.reportDeleted) return UNCHANGED
    if (!hasEnded(game.status)) return refused('game-not-over', { reason: 'race-not-over' })
    const deleted = withSettings(withoutPupilsNames(game), { reportDeleted: true })
    return change(deleted, now, 'report-deleted')
  })
}

/** Takes every pupil's name and id out of a race that has ended. */
export const eraseNames: Command = inRace((game, now) => {
  if (game.race.settings.namesErased) return UNCHANGED
  if (!hasEnded(game.status)) return refused('game-not-over', { reason: 'race-not-over' })
  return change(withoutPupilsNames(game), now, 'names-erased')
})
