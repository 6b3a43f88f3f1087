import type { AppRouter } from '@ladders/api'
import { isTRPCClientError } from '@trpc/client'

/** Why the server said no, or `undefined` if it never answered. */
export function refusalOf(error: unknown): { code: string; message: string } | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.refusal : undefined
}

/** A sentence for people about any failed request. */
export function messageOf(error: unknown): string {
  const refusal = refusalOf(error)
  if (!refusal) return 'The server cannot be reached. Check your connection and try again.'
  // A fault in one field starts with its path, which means nothing to a player.
  return refusal.code === 'invalid-input'
    ? refusal.message.replace(/^[\w.]+: /, '')
    : refusal.message
}

/** Whether the same request may work if it is sent again. */
export function isPassing(error: unknown): boolean {
  return isTRPCClientError<AppRouter>(error) && (error.data?.retryable ?? true)
}
