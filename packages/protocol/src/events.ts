import type { DecisionRecord, GameInfo, Reaction, TurnRecord } from './game.ts'

/** Each thing other than a roll, a choice or an answer that takes a version. */
export type ChangeKind =
  | 'created'
  | 'joined'
  | 'removed'
  | 'configured'
  | 'arranged'
  | 'renamed'
  | 'token-chosen'
  | 'started'
  | 'contributed'
  | 'began'
  | 'disconnected'
  | 'returned'
  | 'left'
  | 'offered'
  | 'claimed'
  | 'transferred'
  | 'banned'
  | 'erased'
  | 'stopped'
  | 'abandoned'
  | 'expired'
  | 'rematched'
  | RaceChangeKind

/** The changes that only a class race has. `delayed` gives back the time of an outage. */
export type RaceChangeKind =
  | 'paused'
  | 'resumed'
  | 'locked'
  | 'unlocked'
  | 'delayed'
  | 'ended'
  | 'names-erased'
  | 'report-deleted'

/** A change as it is stored, which never holds a name. */
export interface Change {
  readonly version: number
  readonly kind: ChangeKind
  /** The `id` of the seat that it concerns. */
  readonly seatId: number | null
  readonly at: number
}

/** One roll, live. It follows version `version - 1`. */
export interface TurnEvent extends TurnRecord {
  readonly type: 'turn'
  /** On the roll that finishes the game. */
  readonly secret?: string
}

/** A roll that waits on a decision, live. It follows version `version - 1`. */
export interface DecisionEvent extends DecisionRecord {
  readonly type: 'decision'
  /** Never set, so that any reply to a roll can be asked whether it ended the game. */
  readonly secret?: string
}

/**
 * Every version from `after + 1` to `game.version`, each once, in `turns`, `decisions` or `changes`.
 * A subscription opens with one, which is empty if nothing was missed.
 */
export interface UpdateEvent {
  readonly type: 'update'
  readonly after: number
  readonly game: GameInfo
  readonly turns: readonly TurnRecord[]
  readonly decisions: readonly DecisionRecord[]
  readonly changes: readonly Change[]
  /** The server's clock, against which to read the game's times. */
  readonly now: number
  /** A part of a very long backlog, which shows the game as paused. The rest follows at once. */
  readonly partial?: true
}

/** An emoji from a seat. It takes no version and is not stored. */
export interface ReactionEvent {
  readonly type: 'reaction'
  readonly seat: number
  readonly emoji: Reaction
}

/** What a subscription delivers. */
export type GameEvent = TurnEvent | DecisionEvent | UpdateEvent | ReactionEvent
