import type { Refusal } from '@ladders/engine'

/** Who is calling: a guest or an account holder. */
export interface Caller {
  readonly id: string
  readonly name: string
  readonly isGuest: boolean
  readonly isAdmin: boolean
}

/** Who may call a procedure. */
export type Access = 'public' | 'signed-in' | 'admin'

/** What every procedure knows of a request. A socket keeps one for as long as it is open. */
export interface Context {
  readonly caller: Caller | null
  /** The client's network address, as seen past any proxies. */
  readonly address: string
  /** Counts one call against the limits, and throws when it is one too many. */
  admit(type: 'query' | 'mutation' | 'subscription', signal: AbortSignal | undefined): void
}

/** What clients find in `error.data`, beside tRPC's own `code` and `httpStatus`. */
export interface ErrorDetails {
  /** A stable code and a sentence for people. Some refusals carry more, such as `faults`. */
  readonly refusal: Refusal & { readonly [detail: string]: unknown }
  /** Whether the same request may succeed if it is sent again shortly. */
  readonly retryable: boolean
}

export interface ServerInfo {
  /** The origin for links and QR codes, or null when the page's own origin will do. */
  readonly publicUrl: string | null
}
