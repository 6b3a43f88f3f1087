/** Why a request about a game is refused. */
export type GameRefusalCode =
  | 'game-not-found'
  | 'too-many-guesses'
  | 'too-many-games'
  | 'too-many-changes'
  | 'too-many-reactions'
  | 'too-many-checks'
  | 'allowance-spent'
  | 'storage-full'
  | 'game-too-long'
  | 'others-racing'
  | 'abusive-name'
  | 'board-not-found'
  | 'board-too-large'
  | 'set-not-found'
  | 'set-hidden'
  | 'invalid-board'
  | 'invalid-rules'
  | 'invalid-players'
  | 'invalid-name'
  | 'invalid-order'
  | 'invalid-token'
  | 'invalid-step'
  | 'invalid-answer'
  | 'questions-not-asked'
  | 'has-no-questions'
  | 'unplayable'
  | 'not-host'
  | 'hosts-seat'
  | 'not-seated'
  | 'seat-in-use'
  | 'settings-changed'
  | 'name-replaced'
  | 'seat-not-found'
  | 'name-taken'
  | 'token-taken'
  | 'game-full'
  | 'already-started'
  | 'not-started'
  | 'not-your-turn'
  | 'turn-not-reached'
  | 'no-choice'
  | 'nothing-asked'
  | 'out-of-choices'
  | 'version-not-reached'
  | 'game-damaged'
  | 'game-over'
  | 'game-not-over'
  | 'too-late'
  | RaceRefusalCode

/** The refusals that only concern class races. */
export type RaceRefusalCode =
  | 'is-a-race'
  | 'not-a-race'
  | 'not-teacher'
  | 'is-teacher'
  | 'race-locked'
  | 'race-paused'
  | 'name-needed'
  | 'no-pupils'
  | 'not-ready'
  | 'out-of-rolls'
  | 'report-deleted'
  | 'nothing-missed'

/** A refused request about a game. It holds no sentence, so that each reader can word it. */
export interface GameRefusal {
  readonly code: GameRefusalCode
  /** Tells apart the causes that share a code. */
  readonly reason?: string
  /** The names and figures that a sentence about it needs. */
  readonly params?: Readonly<Record<string, unknown>> | undefined
}

/** The result of a command that is refused. */
export interface Refused {
  readonly ok: false
  readonly error: GameRefusal
}

/** A request from a player that a game refused. */
export interface RefusedRequest {
  /** The game's version at the time. */
  readonly version: number
  /** The procedure, such as `roll`. */
  readonly request: string
  readonly code: GameRefusalCode
  /** The `id` of the caller's first seat. */
  readonly seatId: number | null
  readonly at: number
}

/** A refusal, as a command's result. */
export function refused(code: GameRefusalCode, details?: Omit<GameRefusal, 'code'>): Refused {
  return { ok: false, error: { code, ...details } }
}
