// What time does to a race that is being played. Its lobby and its pauses run out as any game's do.
import { type CommandResult, change } from '../commands/command.ts'
import { timeLeft } from './race.ts'
import { finishTimeOf, type RaceGame, withSettings } from './race-game.ts'

/** A shorter silence before an outage's end is not worth a version. */
const LEAST_DELAY_MS = 2000

/** Nothing tells when an outage began, but the race was alive at its last version. */
function wasDelayed({ waitingSince }: RaceGame, outageEnd: number): boolean {
  return outageEnd - waitingSince >= LEAST_DELAY_MS
}

/** When the race next needs the server: at once after an outage, and otherwise to finish it. */
export function raceDeadline(game: RaceGame, outageEnd: number): number {
  return wasDelayed(game, outageEnd) ? Math.min(outageEnd, finishTimeOf(game)) : finishTimeOf(game)
}

/** Gives back the time of an outage, and up to `graceMs` of reconnecting, or else finishes the race. */
export function meetRaceDeadline(
  game: RaceGame,
  now: number,
  outageEnd: number,
  graceMs: number,
): CommandResult {
  if (!wasDelayed(game, outageEnd)) {
    return change(withSettings({ ...game, status: 'finished' }, { ending: 'time' }), now, 'ended')
  }
  const leftMs = timeLeft(game.race.settings.clock, game.waitingSince)
  const clock = { leftMs, runningSince: Math.min(now, outageEnd + graceMs) }
  return change(withSettings(game, { clock }), now, 'delayed')
}
