// A game as a race: who is in it, and its time, which runs only while it is played.
import type { RaceDiceInputs } from '@ladders/fair-dice'
import type { FullGame, FullSeat } from '../full-game.ts'
import { hasEnded } from '../game.ts'
import type { FullRace, RaceSettings } from './full-race.ts'
import { RACE_LIMITS, timeLeft } from './race.ts'

/** A game that is a class race. Its `state` is always `null`, and `hostId` is the teacher. */
export interface RaceGame extends FullGame {
  readonly race: FullRace
}

/** Whether a game is a class race. */
export function isRace(game: FullGame): game is RaceGame {
  return Boolean(game.race)
}

/** Whether a seat's token is on the board. A seat that is not keeps its number and its rolls. */
export function isRacing({ presence }: FullSeat): boolean {
  return presence !== 'left'
}

/** The seat in which a person races. Its `id` is its place in `seats`. */
export function racingSeatOf({ seats }: FullGame, userId: string | null): FullSeat | undefined {
  return userId === null ? undefined : seats.find((one) => one.userId === userId && isRacing(one))
}

/** Whether a newcomer would find no seat. */
export function isFull({ seats }: FullGame): boolean {
  return seats.length >= RACE_LIMITS.seats || seats.filter(isRacing).length >= RACE_LIMITS.pupils
}

/** The dice's inputs, which are fixed from the start. */
export function raceDiceInputsOf({ secret, setup }: FullGame): RaceDiceInputs {
  return { secret, setup: { board: setup.boardJson, rules: setup.houseRules } }
}

/** The race with some of its settings altered. */
export function withSettings(game: RaceGame, fields: Partial<RaceSettings>): RaceGame {
  return { ...game, race: { ...game.race, settings: { ...game.race.settings, ...fields } } }
}

/** A race after any change, with its clock running or still as its status says. */
export function settleRace(game: RaceGame, now: number): RaceGame {
  const { clock } = game.race.settings
  const running = game.status === 'playing'
  const endedAt = hasEnded(game.status) ? (game.endedAt ?? now) : null
  const settled = { ...game, endedAt, waitingSince: now }
  if (running === (clock.runningSince !== null)) return settled
  const leftMs = timeLeft(clock, now)
  return withSettings(settled, { clock: { leftMs, runningSince: running ? now : null } })
}

/** When a race that is being played finishes: a little after its time runs out. */
export function finishTimeOf({ race }: RaceGame): number {
  const { leftMs, runningSince } = race.settings.clock
  return runningSince! + leftMs + RACE_LIMITS.lastAnswersMs
}
