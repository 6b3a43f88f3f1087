import type { Refusal } from '@ladders/engine'
import type { TRPC_ERROR_CODE_KEY, TRPC_ERROR_CODE_NUMBER, TRPCError } from '@trpc/server'

/** Who is calling: a guest or an account holder. */
export interface Caller {
  readonly id: string
  readonly name: string
  readonly isGuest: boolean
  readonly isAdmin: boolean
  /** An admin whose password was typed too long ago. They have no powers until they sign in again. */
  readonly needsPassword?: boolean
}

/** Who may call a procedure. */
export type Access = 'public' | 'signed-in' | 'admin'

export interface Call {
  readonly path: string
  readonly type: 'query' | 'mutation' | 'subscription'
}

/** How a procedure ended, as tRPC's middleware sees it. */
export interface Outcome {
  readonly ok: boolean
  readonly data?: unknown
  readonly error?: TRPCError
}

/** A subscription's events. */
export interface Events<Event> extends AsyncIterator<Event> {
  /** Hands all further events straight to `send`. `next` then tells only of the end. */
  divert?(send: (event: Event) => void): void
}

/** What every procedure knows of a request. A socket keeps one for as long as it is open. */
export interface Context {
  readonly caller: Caller | null
  /** The client's network address, as seen past any proxies. */
  readonly address: string
  /** Runs a call unless it is past a limit. The base procedures use it. */
  admit<Result extends Outcome>(call: Call, run: () => Promise<Result>): Promise<Result>
}

/** What clients find in `error.data`. */
export interface ErrorDetails {
  readonly code: TRPC_ERROR_CODE_KEY
  readonly httpStatus: number
  /** A stable code and a sentence for people. Some refusals carry more, such as `faults`. Every
   * one with status 429 has `retryAfterSeconds`. */
  readonly refusal: Refusal & {
    readonly retryAfterSeconds?: number
    readonly [detail: string]: unknown
  }
  /** Whether the same request may succeed if it is sent again shortly. */
  readonly retryable: boolean
}

export interface ErrorShape {
  readonly code: TRPC_ERROR_CODE_NUMBER
  readonly message: string
  readonly data: ErrorDetails
}

/** What the privacy page needs to know of a server. */
export interface PrivacyInfo {
  /** Whom people can ask about their data, if the operator has said. */
  readonly contact: string | null
  /** How long a game is kept after it has ended; `null` for as long as the server is. */
  readonly keepGamesDays: number | null
  /** How long a lobby that never started is kept after it has closed. */
  readonly keepLobbiesDays: number
  /** How long a guest with no game, board or set is kept after their last visit. */
  readonly keepGuestsDays: number
}

export interface ServerInfo {
  /** The origin for links and QR codes, or null when the page's own origin will do. */
  readonly publicUrl: string | null
}
