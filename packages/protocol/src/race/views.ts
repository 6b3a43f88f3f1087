// What each person may see of a race. Nothing else of it leaves the server, but the teacher's report.
import { askedOf, markingOf } from '../asking/marking.ts'
import type { FullSeat } from '../full-game.ts'
import { hasEnded } from '../game.ts'
import type { GivenAnswer, Racer } from './full-race.ts'
import {
  type Leader,
  type MarkedQuestion,
  type OwnSeat,
  type Pupil,
  RACE_LIMITS,
  type RaceInfo,
  type RaceState,
  type RaceView,
  type Token,
} from './race.ts'
import { isFull, isRacing, type RaceGame, racingSeatOf } from './race-game.ts'
import { readyAtOf, rollLimitOf } from './racer.ts'

/** Whether a person, who with `null` is nobody, is the race's teacher. */
export function isTeacher({ hostId }: RaceGame, userId: string | null): boolean {
  return userId !== null && userId === hostId
}

/** What one person, or with `null` an onlooker, may see. Only the teacher is told who is `connected`. */
export function raceViewOf(
  game: RaceGame,
  userId: string | null,
  now: number,
  connected: Iterable<number> = [],
): RaceView {
  const info = infoOf(game)
  if (isTeacher(game, userId)) {
    return {
      ...info,
      role: 'teacher',
      questionsName: game.questions?.name ?? '',
      pupils: game.seats.filter(isRacing).map((seat) => pupilOf(game, seat)),
      leaders: leadersOf(game),
      connected: [...connected],
      answered: game.race.answered,
      reportDeleted: game.race.settings.reportDeleted,
    }
  }
  const seat = racingSeatOf(game, userId)
  if (seat) return { ...info, role: 'pupil', me: ownSeatOf(game, seat, now) }
  const departure = game.departures.findLast((one) => userId !== null && one.userId === userId)
  return { ...info, role: 'onlooker', departure: departure?.reason ?? null }
}

function infoOf(game: RaceGame): RaceInfo {
  const { minutes, names, questionCount } = game.race.settings
  return {
    code: game.code,
    version: game.version,
    board: game.setup.boardJson,
    rules: game.setup.houseRules,
    setupKey: game.setup.key,
    minutes,
    names,
    questionCount,
    commitment: game.commitment,
    createdAt: game.createdAt,
    ...stateOf(game),
    tokens: game.seats.filter(isRacing).map(({ id }) => tokenOf(game, id)),
  }
}

export function stateOf(game: RaceGame): RaceState {
  const { status, startedAt, endedAt } = game
  const { ending, clock, locked } = game.race.settings
  return { status, ending, clock, locked, full: isFull(game), startedAt, endedAt }
}

export function tokenOf({ race }: RaceGame, seatId: number): Token {
  const { square, via } = race.racers[seatId]!
  return { seatId, square, via }
}

export function pupilOf({ race }: RaceGame, { id, name, nameLocked }: FullSeat): Pupil {
  return { seatId: id, name, laps: race.racers[id]!.laps, nameLocked }
}

function behind(a: Racer, b: Racer): number {
  return b.laps - a.laps || b.square - a.square
}

/** Never more than half of the class, so that nobody is shown to be last. */
export function leadersOf({ seats, race }: RaceGame): Leader[] {
  const racing = seats.filter(isRacing).map(({ id }) => ({ seatId: id, racer: race.racers[id]! }))
  const first = racing
    .filter(({ racer }) => racer.laps + racer.square > 0)
    .sort((a, b) => behind(a.racer, b.racer) || a.racer.movedAt - b.racer.movedAt)
    .slice(0, Math.min(RACE_LIMITS.leaders, Math.ceil(racing.length / 2)))
  return first.map(({ seatId, racer }) => ({
    seatId,
    place: 1 + first.findIndex((other) => behind(other.racer, racer) === 0),
  }))
}

/** Whoever is level with a leader shares their place, even if the list of leaders has no room for them. */
function placeOf(game: RaceGame, racer: Racer): number | null {
  const isLevel = ({ seatId }: Leader) => behind(game.race.racers[seatId]!, racer) === 0
  return leadersOf(game).find(isLevel)?.place ?? null
}

export function ownSeatOf(game: RaceGame, { id, name }: FullSeat, now: number): OwnSeat {
  const racer = game.race.racers[id]!
  const { square, laps, rolls, answered, right, lastTurn, lastAnswer } = racer
  const ended = hasEnded(game.status)
  return {
    version: game.version,
    seatId: id,
    name,
    square,
    laps,
    rolls,
    rollsLeft: rollLimitOf(game) - rolls,
    answered,
    right,
    open: ended ? null : openOf(game, id, racer),
    lastTurn,
    marked: lastAnswer && !racer.open ? markedOf(game, id, lastAnswer) : null,
    readyAt: ended ? null : readyAtOf(game, racer, now),
    place: ended ? placeOf(game, racer) : null,
    missed: ended ? racer.missed.map((answer) => markedOf(game, id, answer)) : [],
    rematch: ended ? game.rematch : null,
  }
}

function openOf({ secret, questions }: RaceGame, seat: number, racer: Racer): OwnSeat['open'] {
  if (!racer.open) return null
  const { decision, drawn } = racer.open
  const { faces, options } = decision
  if (drawn === undefined) return { kind: 'choice', faces, options }
  const question = askedOf(questions!.list[drawn]!, { secret, seat, roll: racer.rolls })
  return { kind: 'question', faces, move: options[0]!, question }
}

function markedOf(
  { secret, questions }: RaceGame,
  seat: number,
  { question: index, number, given, right }: GivenAnswer,
): MarkedQuestion {
  const question = questions!.list[index]!
  return {
    question: askedOf(question, { secret, seat, roll: number }),
    marking: markingOf(question, given, right),
  }
}
