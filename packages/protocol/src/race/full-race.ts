// A class race as its server holds it.
import type { Decision, Turn } from '@ladders/engine'
import type { Progress } from '@ladders/fair-dice'
import type { Deck } from '../asking/deck.ts'
import type { RaceClock, RaceEnding, RaceNames } from './race.ts'

/** All of a race that neither its seats nor its rolls hold, as plain JSON. Only changes alter it. */
export interface RaceSettings {
  readonly minutes: number
  readonly names: RaceNames
  /** It outlasts the questions, which go when their teacher is erased. */
  readonly questionCount: number
  readonly locked: boolean
  readonly clock: RaceClock
  readonly ending: RaceEnding | null
  readonly teacherChanges: number
  /** By seat: when its offer runs out. */
  readonly offersUntil: Readonly<Record<number, number>>
  readonly namesErased: boolean
  readonly reportDeleted: boolean
}

/** A roll that waits on a pupil. */
export interface OpenRoll {
  readonly decision: Decision
  /** If a choice came before the question. */
  readonly step: number | undefined
  /** An index into the race's questions, once one is asked. */
  readonly drawn: number | undefined
  readonly at: number
}

/** An answer that a pupil gave. */
export interface GivenAnswer {
  /** An index into the race's questions. */
  readonly question: number
  /** The seat's number for the roll. */
  readonly number: number
  /** `null` once erased. */
  readonly given: string | null
  readonly right: boolean
  readonly askedAt: number
  readonly at: number
}

/** What follows from one seat's rolls. Its size does not grow with them. */
export interface Racer extends Progress {
  readonly via: number | null
  /** The version at which the token came to its square. */
  readonly movedAt: number
  readonly answered: number
  readonly right: number
  readonly deck: Deck
  readonly open: OpenRoll | null
  readonly lastTurn: Turn | null
  /** To the question of `lastTurn`. */
  readonly lastAnswer: GivenAnswer | null
  /** The latest wrong answer to each of the last questions missed. */
  readonly missed: readonly GivenAnswer[]
  /** One of its stored rolls does not replay. It stands as it did before that, and takes no more. */
  readonly damaged: boolean
}

/** What a race has that a game at a table has not. */
export interface FullRace {
  readonly settings: RaceSettings
  /** Played by all seats, and so the `index` of the next turn. */
  readonly rolls: number
  readonly answered: number
  /** By seat. */
  readonly racers: readonly Racer[]
}
