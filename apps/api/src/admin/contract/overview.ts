import type { BoardJson, DiceJson, HouseRules } from '@ladders/engine'
import type { OPEN_STATUSES } from './games.ts'

/** The most periods in one chart of activity. */
export const MAX_PERIODS = 100

/** What happened to games between one start and the next. Lobbies that never started do not count. */
export interface Period {
  readonly start: number
  readonly started: number
  readonly finished: number
  readonly abandoned: number
  readonly stopped: number
  /** Started and not yet over at the end of the period, paused games included. */
  readonly live: number
}

export interface Activity {
  readonly periods: readonly Period[]
  /** The games that are not over now. */
  readonly open: Readonly<Record<(typeof OPEN_STATUSES)[number], number>>
}

/** The finished games with one board, set of rules and number of players. */
export interface PlayedSetup {
  readonly setupKey: string
  readonly players: number
  readonly boardName: string | null
  readonly rules: HouseRules
  readonly games: number
}

export interface ObservedLengths {
  readonly board: BoardJson
  readonly rules: HouseRules
  /** Ascending. */
  readonly lengths: readonly (readonly [rolls: number, games: number])[]
}

/** How often one kind of die has shown each face, in games that have ended. */
export interface ObservedFaces {
  /** With a `count` of 1. */
  readonly die: DiceJson
  readonly counts: readonly (readonly [face: number, count: number])[]
}
