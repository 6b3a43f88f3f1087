import type { AppRouter } from '@ladders/api'
import { isTRPCClientError } from '@trpc/client'
import { opensOffline } from '../browser/loading/offline-copy.ts'
import { frameText } from '../language/frame-text.ts'

/** Of a longer wait the person is told, and nothing keeps trying. */
const LONGEST_WAIT_SECONDS = 60
const RETRY_MS = 1500

export interface Refusal {
  readonly code: string
  /** In the page's language. */
  readonly message: string
  readonly retryAfterSeconds?: number
}

/** A refusal from outside tRPC. */
export class Refused extends Error {
  readonly refusal: Refusal

  constructor(refusal: Refusal) {
    super(refusal.message)
    this.refusal = refusal
  }
}

/** Why the server said no, or `undefined` if it never answered. */
export function refusalOf(error: unknown): Refusal | undefined {
  if (error instanceof Refused) return error.refusal
  if (!isTRPCClientError<AppRouter>(error)) return undefined
  return error.data?.refusal ?? refusalOf(error.cause)
}

/** A sentence for people about any failed request. */
export function messageOf(error: unknown): string {
  const refusal = refusalOf(error)
  if (!refusal) return frameText.say(opensOffline() ? 'frame.needsServer' : 'frame.noAnswer')
  // A fault in one field starts with its path, which means nothing to a player.
  return refusal.code === 'invalid-input'
    ? refusal.message.replace(/(^|\. )[\w.]+: /g, '$1')
    : refusal.message
}

/** Whether the same request may work if it is sent again soon. */
export function isPassing(error: unknown): boolean {
  const refusal = refusalOf(error)
  if (!refusal) return true
  if (refusal.retryAfterSeconds !== undefined)
    return refusal.retryAfterSeconds <= LONGEST_WAIT_SECONDS
  return isTRPCClientError<AppRouter>(error) && error.data?.retryable === true
}

/** For whatever goes on asking until it is answered. */
export function retryDelayAfter(error: unknown): number {
  return Math.max(RETRY_MS, waitAskedBy(refusalOf(error)))
}

/** The wait that a refusal asks for. It is drawn out a little, so that a class does not return as one. */
export function waitAskedBy(refusal: Refusal | undefined): number {
  return (refusal?.retryAfterSeconds ?? 0) * (1000 + 250 * Math.random())
}
