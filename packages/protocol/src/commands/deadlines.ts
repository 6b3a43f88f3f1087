import { pauseMs, readingMs } from '../animation.ts'
import { clockFrom, type FullGame, isAttended } from '../full-game.ts'
import { hasEnded } from '../game.ts'
import { meetRaceDeadline, raceDeadline } from '../race/deadlines.ts'
import { finishTimeOf, isRace } from '../race/race-game.ts'
import { openQuestion } from './answering.ts'
import { type Chooser, isOutOfChoices, playUnasked } from './choosing.ts'
import { begun, type Command, change, UNCHANGED } from './command.ts'

const HOUR_MS = 3_600_000

/** How long a game waits for things. */
export interface GameTimings {
  /** How long a player may be unconnected, or take to reconnect after an outage, and still be here. */
  readonly graceMs: number
  /** How long the start waits for the players' randomness. */
  readonly startMs: number
  /** The same, while nobody else is there to be kept waiting. */
  readonly soloStartMs: number
  /** Multiplies the time left for watching a turn. At 0, bots roll at once. */
  readonly pace: number
  /** The length of one second of the turn clock. */
  readonly clockSecondMs: number
  /** From a lobby's creation until it expires. */
  readonly lobbyMs: number
  /** From a game's pause until it is abandoned. */
  readonly abandonMs: number
}

export const DEFAULT_GAME_TIMINGS: GameTimings = {
  graceMs: 30_000,
  startMs: 5000,
  soloStartMs: 60_000,
  pace: 1,
  clockSecondMs: 1000,
  lobbyMs: 24 * HOUR_MS,
  abandonMs: 7 * 24 * HOUR_MS,
}

/** What a deadline depends on, besides the game. */
export interface DeadlineInputs {
  readonly timings: GameTimings
  /** When any server last came out of an outage. */
  readonly outageEnd: number
}

/** When the server next acts in a game by itself, or `null` if it waits for a person. */
export function deadlineOf(game: FullGame, inputs: DeadlineInputs): number | null {
  const { timings, outageEnd } = inputs
  switch (game.status) {
    case 'lobby':
    case 'paused':
      return expiryOf(game, timings)
    case 'starting':
      return Math.max(game.waitingSince, outageEnd) + startWaitOf(game, timings)
    case 'playing':
      return isRace(game) ? raceDeadline(game, outageEnd) : playDeadline(game, inputs)
    default:
      return null
  }
}

function startWaitOf({ seats }: FullGame, timings: GameTimings): number {
  const present = new Set(seats.filter(isAttended).map(({ userId }) => userId))
  return present.size > 1 ? timings.startMs : timings.soloStartMs
}

function expiryOf(game: FullGame, timings: GameTimings): number {
  return game.status === 'lobby'
    ? game.createdAt + timings.lobbyMs
    : game.waitingSince + timings.abandonMs
}

function playDeadline(game: FullGame, { timings, outageEnd }: DeadlineInputs): number | null {
  if (game.mismatch) return null
  const seat = game.seats[game.state!.seat!]!
  const watched = game.waitingSince + pauseMs(game.state!, game.lastTurn) * timings.pace
  const question = openQuestion(game)
  const isUnasked = game.openRoll?.kind === 'ask' && !question
  if (!isAttended(seat) || isOutOfChoices(game) || isUnasked) return watched
  if (game.options.clockSeconds === null) return null
  const since = Math.max(watched, clockFrom(seat, { end: outageEnd, graceMs: timings.graceMs }))
  const reading = question ? (readingMs(question) * timings.clockSecondMs) / 1000 : 0
  return since + reading + game.options.clockSeconds * timings.clockSecondMs
}

/** The time to store for the next look at a game. Rolls leave it alone, and each look moves it on. */
export function nextCheckOf(game: FullGame, timings: GameTimings): number | null {
  if (hasEnded(game.status)) return null
  if (isRace(game)) return game.status === 'playing' ? finishTimeOf(game) : expiryOf(game, timings)
  const attended = game.seats.filter(isAttended)
  if (attended.length === 0) {
    return game.status === 'starting' ? game.waitingSince : expiryOf(game, timings)
  }
  return Math.min(...attended.map((seat) => seat.presenceAt)) + timings.graceMs
}

/** Does what is due, if anything is. A game with choices needs a `chooser`. */
export function meetDeadline(inputs: DeadlineInputs, chooser?: Chooser): Command {
  return (game, now) => {
    const deadline = deadlineOf(game, inputs)
    if (deadline === null || now < deadline) return UNCHANGED
    switch (game.status) {
      case 'lobby':
        return change({ ...game, status: 'expired' }, now, 'expired')
      case 'paused':
        return change({ ...game, status: 'abandoned' }, now, 'abandoned')
      case 'starting':
        return change(begun(game, now), now, 'began')
      default:
        return isRace(game)
          ? meetRaceDeadline(game, now, inputs.outageEnd, inputs.timings.graceMs)
          : playUnasked(game, now, chooser)
    }
  }
}
