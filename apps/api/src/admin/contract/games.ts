import { type AskName, type ChoiceName, choiceRules } from '@ladders/engine'
import { ENDED_STATUSES, type GameStatus } from '@ladders/protocol'

/** The statuses of a game that is not over. */
export const OPEN_STATUSES = ['lobby', 'starting', 'playing', 'paused'] as const

/** `open` is any game that is not over. */
export const STATUS_FILTERS = ['open', ...OPEN_STATUSES, ...ENDED_STATUSES] as const

/** A value of the house rule `choose`, or `any` of them, or `none`. */
export const CHOICE_FILTERS: readonly ('none' | 'any' | ChoiceName)[] = [
  'none',
  'any',
  ...(Object.keys(choiceRules) as ChoiceName[]),
]

/** A game at a table, or a class race. */
export const KIND_FILTERS = ['table', 'race'] as const

export const SORTS = ['newest', 'oldest', 'longest'] as const

/** One result of a search. Times are epoch milliseconds. */
export interface GameSummary {
  readonly code: string
  readonly status: GameStatus
  readonly boardName: string | null
  /** By seat. Empty in a race, so that no export keeps the pupils' names after they are erased. */
  readonly players: readonly {
    readonly name: string
    readonly bot: boolean
    /** `null` unless one was chosen. */
    readonly token: string | null
  }[]
  readonly rolls: number
  /** A seat number. */
  readonly winner: number | null
  readonly createdAt: number
  readonly startedAt: number | null
  readonly endedAt: number | null
  /** The house rule, or `null` in a game without choices. */
  readonly choose: ChoiceName | null
  /** The same for questions. */
  readonly ask: AskName | null
  /** The seats of a class race, those of removed pupils too. `null` at a table. */
  readonly pupils: number | null
}

export interface SearchPage {
  readonly games: readonly GameSummary[]
  /** Pass it as `cursor`, with the same filters, for the next page. */
  readonly nextCursor: string | null
}
