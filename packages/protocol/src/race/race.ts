// A class race as people see it. Times are epoch milliseconds on the server's clock.
import type { BoardJson, Faces, HouseRules, Option, Turn } from '@ladders/engine'
import type { AskedQuestion, Marking } from '../asking/asked.ts'
import { type DepartureReason, type GameStatus, hasEnded } from '../game.ts'

/** Stated limits of a class race. */
export const RACE_LIMITS = {
  pupils: 100,
  /** Counting those of pupils who were removed. */
  seats: 200,
  minMinutes: 1,
  maxMinutes: 60,
  /** Each seat has this many rolls for each of the race's minutes, to use at any pace. */
  rollsAMinute: 60,
  /** Pauses, locks, renamings and the like. Nothing stops a teacher from resuming or ending. */
  teacherChanges: 2000,
  /** How often one pupil may join, or claim a seat. */
  pupilChanges: 10,
  /** The most leaders who are listed. It is never more than half of the class, rounded up. */
  leaders: 5,
  /** After the time has run out, a question that is open can be answered for this long. */
  lastAnswersMs: 3000,
  /** Of the code that moves a pupil to another device, in `CODE_ALPHABET`. */
  moveCodeLength: 6,
  moveCodeMs: 600_000,
  /** The missed questions that a pupil is shown at the end. */
  missedShown: 20,
  /** The questions in a race on the most missed. */
  mostMissed: 20,
  /** Pupils' names and typed answers are erased this long after a race. */
  nameDays: 90,
} as const

/** Whether pupils type their names, or are given some. */
export type RaceNames = 'typed' | 'generated'

/** What finished a race. The status tells of every other ending. */
export type RaceEnding = 'time' | 'teacher'

/** A race's time. Read it with `timeLeft`. */
export interface RaceClock {
  /** As of `runningSince`. */
  readonly leftMs: number
  /** `null` while the time stands still: in the lobby, in a pause and after the end. */
  readonly runningSince: number | null
}

/** The milliseconds that are left. At 0 nobody rolls, and the race finishes a moment later. */
export function timeLeft({ leftMs, runningSince }: RaceClock, now: number): number {
  return Math.max(0, leftMs - Math.max(0, now - (runningSince ?? now)))
}

/**
 * A race's length in whole minutes: as planned until it has ended, and then as played, without its
 * pauses. Any play at all counts as a minute.
 */
export function raceMinutes(race: Pick<RaceInfo, 'status' | 'minutes' | 'clock'>): number {
  if (!hasEnded(race.status)) return race.minutes
  const played = race.minutes - race.clock.leftMs / 60_000
  return played > 0 ? Math.max(1, Math.round(played)) : 0
}

/** What is the same for everyone, and changes now and then. */
export interface RaceState {
  /** Never `starting`. Only the teacher pauses a race. */
  readonly status: GameStatus
  readonly ending: RaceEnding | null
  readonly clock: RaceClock
  readonly locked: boolean
  readonly full: boolean
  readonly startedAt: number | null
  readonly endedAt: number | null
}

/** All that is public of a pupil. */
export interface Token {
  readonly seatId: number
  /** 0 at the start of each lap. */
  readonly square: number
  /** Where its last move landed, if it went on from there: by a jump, or into a new lap. */
  readonly via: number | null
}

/** What anyone with the code may see. */
export interface RaceInfo extends RaceState {
  readonly code: string
  readonly version: number
  readonly board: BoardJson
  readonly rules: HouseRules
  /** Equal for games with the same board and rules. */
  readonly setupKey: string
  readonly minutes: number
  readonly names: RaceNames
  readonly questionCount: number
  /** The SHA-256 of the dice's secret, in hex. */
  readonly commitment: string
  readonly createdAt: number
  /** Of those who are in the race, by `seatId`. */
  readonly tokens: readonly Token[]
}

/** A roll that waits for the pupil to pick a step. */
export interface OpenChoice {
  readonly kind: 'choice'
  readonly faces: Faces
  readonly options: readonly Option[]
}

/** A roll that waits for an answer. */
export interface OpenQuestion {
  readonly kind: 'question'
  readonly faces: Faces
  /** What a right answer does. */
  readonly move: Option
  readonly question: AskedQuestion
}

/** A question that has been answered. */
export interface MarkedQuestion {
  readonly question: AskedQuestion
  readonly marking: Marking
}

/** A pupil's own seat. Its turns are those of a game for one: `seat` is 0, and `index` the roll's number. */
export interface OwnSeat {
  /** The race's version when this was read. */
  readonly version: number
  readonly seatId: number
  readonly name: string
  readonly square: number
  /** Laps finished. */
  readonly laps: number
  /** Rolls played, and so the `number` of the roll that is open or comes next. */
  readonly rolls: number
  readonly rollsLeft: number
  readonly answered: number
  readonly right: number
  readonly open: OpenChoice | OpenQuestion | null
  /** The last roll played. One that ends on the goal finishes a lap, and `square` is then 0. */
  readonly lastTurn: Turn | null
  /** The question of `lastTurn`, if it had one, until the next roll. */
  readonly marked: MarkedQuestion | null
  /** After a wrong answer, the next roll is refused before this time. */
  readonly readyAt: number | null
  /** Once the race has ended: the pupil's place, if they are a leader or level with one. */
  readonly place: number | null
  /** Once the race has ended: the last questions that they got wrong, each once. */
  readonly missed: readonly MarkedQuestion[]
  /** Once the race has ended: the code of the latest race on its most missed questions. */
  readonly rematch: string | null
}

/** A pupil as the projector may show them: with no answer and no score. */
export interface Pupil {
  readonly seatId: number
  readonly name: string
  readonly laps: number
  /** An admin has replaced the name, and the teacher cannot change it. */
  readonly nameLocked: boolean
}

/** One of those furthest ahead. Pupils on one square of one lap share a place. */
export interface Leader {
  readonly seatId: number
  readonly place: number
}

/** The race for someone with no seat. */
export interface OnlookerView extends RaceInfo {
  readonly role: 'onlooker'
  /** How they lost a seat, if they had one. `handed-over`: it moved to another device. */
  readonly departure: DepartureReason | null
}

/** The race for a pupil. Their own token is in `tokens` too, where it may lag behind `me`. */
export interface PupilView extends RaceInfo {
  readonly role: 'pupil'
  readonly me: OwnSeat
}

/** The race for its teacher, all of it fit for the projector. */
export interface TeacherView extends RaceInfo {
  readonly role: 'teacher'
  /** Empty once erased. */
  readonly questionsName: string
  /** In the order of `tokens`. */
  readonly pupils: readonly Pupil[]
  /** The first first. */
  readonly leaders: readonly Leader[]
  /** The `seatId`s of those who are connected. */
  readonly connected: readonly number[]
  /** By the whole class, right or wrong. */
  readonly answered: number
  readonly reportDeleted: boolean
}

/** The race as one caller sees it. */
export type RaceView = OnlookerView | PupilView | TeacherView

/** A house rule or a square's effect that a race leaves out. `ask` is `"jumps"`: a race asks on every roll. */
export type DroppedRule = 'extraRoll' | 'capture' | 'playOn' | 'ask' | 'skipTurn' | 'rollAgain'

/** What a race would be like, before it is made. */
export interface RacePlan {
  /** As they would be played. */
  readonly board: BoardJson
  readonly rules: HouseRules
  /** What the teacher's board and rules have that does not apply. */
  readonly dropped: readonly DroppedRule[]
  /** In the set. */
  readonly questionCount: number
  /** About how many questions each pupil will answer, and how many laps that makes. */
  readonly questionsEach: number
  readonly laps: number
}

/** A line of "my races". */
export interface RaceListing {
  readonly code: string
  readonly status: GameStatus
  readonly questionsName: string
  readonly questionCount: number
  /** As planned. See `raceMinutes`. */
  readonly minutes: number
  readonly clock: RaceClock
  readonly pupils: number
  readonly reportDeleted: boolean
  readonly createdAt: number
  readonly endedAt: number | null
}

/** A teacher's races, newest first. */
export interface RacePage {
  readonly races: readonly RaceListing[]
  readonly nextCursor: number | null
}

/** The code with which another device takes a seat, until some time. */
export interface SeatOffer {
  readonly token: string
  readonly until: number
}
