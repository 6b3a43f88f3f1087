import type { Refusal } from '@ladders/engine'
import type { TRPC_ERROR_CODE_KEY, TRPC_ERROR_CODE_NUMBER } from '@trpc/server'

/** Who is calling: a guest or an account holder. */
export interface Caller {
  readonly id: string
  readonly name: string
  readonly isGuest: boolean
  readonly isAdmin: boolean
}

/** Who may call a procedure. */
export type Access = 'public' | 'signed-in' | 'admin'

export interface Call {
  readonly path: string
  readonly type: 'query' | 'mutation' | 'subscription'
}

/** What every procedure knows of a request. A socket keeps one for as long as it is open. */
export interface Context {
  readonly caller: Caller | null
  /** The client's network address, as seen past any proxies. */
  readonly address: string
  /** Runs a call unless it is past a limit. The base procedures use it. */
  admit<Outcome extends { ok: boolean }>(call: Call, run: () => Promise<Outcome>): Promise<Outcome>
}

/** What clients find in `error.data`. */
export interface ErrorDetails {
  readonly code: TRPC_ERROR_CODE_KEY
  readonly httpStatus: number
  /** A stable code and a sentence for people. Some refusals carry more, such as `faults`. */
  readonly refusal: Refusal & { readonly [detail: string]: unknown }
  /** Whether the same request may succeed if it is sent again shortly. */
  readonly retryable: boolean
}

export interface ErrorShape {
  readonly code: TRPC_ERROR_CODE_NUMBER
  readonly message: string
  readonly data: ErrorDetails
}

export interface ServerInfo {
  /** The origin for links and QR codes, or null when the page's own origin will do. */
  readonly publicUrl: string | null
}
