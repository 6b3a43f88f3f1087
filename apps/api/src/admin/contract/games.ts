import type { GameFile, RecordedTurn } from '@ladders/fair-dice'
import { ENDED_STATUSES, type GameStatus } from '../../games/contract/game.ts'
import type { Timeline } from '../../games/contract/timeline.ts'
import type { Person } from './people.ts'

/** The statuses of a game that is not over. */
export const OPEN_STATUSES = ['lobby', 'starting', 'playing', 'paused'] as const

/** `open` is any game that is not over. */
export const STATUS_FILTERS = ['open', ...OPEN_STATUSES, ...ENDED_STATUSES] as const

export const SORTS = ['newest', 'oldest', 'longest'] as const

/** One result of a search. Times are epoch milliseconds. */
export interface GameSummary {
  readonly code: string
  readonly status: GameStatus
  readonly boardName: string | null
  /** By seat. */
  readonly players: readonly { readonly name: string; readonly bot: boolean }[]
  readonly rolls: number
  /** A seat number. */
  readonly winner: number | null
  readonly createdAt: number
  readonly startedAt: number | null
  readonly endedAt: number | null
}

export interface SearchPage {
  readonly games: readonly GameSummary[]
  /** Pass it as `cursor`, with the same filters, for the next page. */
  readonly nextCursor: string | null
}

/** What admins see of a game and its players do not. */
export interface Dossier extends Timeline {
  /** Who holds each seat, by the seat's `id`. Bots and vacated seats are left out. */
  readonly holders: readonly { readonly seatId: number; readonly person: Person }[]
}

/**
 * A game as its rows have it, for checking. Until a game has ended its secret stays hidden, so
 * there is no file, and only the moves can be checked.
 */
export type Evidence = {
  /** What the game's own row says, which the turns must bear out. */
  readonly rolls: number
  readonly winner: number | null
} & ({ readonly file: GameFile } | { readonly file: null; readonly turns: readonly RecordedTurn[] })
