/** How long to wait for a server. */
export interface WaitOptions {
  /** The most milliseconds that a call waits for its answer: 10,000 by default. */
  readonly timeoutMs?: number | undefined
}

/** Timers take no more, and fire at once if given more. */
const LONGEST_TIMER_MS = 2 ** 31 - 1

export function timeoutOf({ timeoutMs = 10_000 }: WaitOptions): number {
  return Math.ceil(Math.min(timeoutMs, LONGEST_TIMER_MS))
}

/** Says which server failed and how. Libraries wrap the system's error, which alone says why. */
export function noAnswer(url: string, cause: unknown): Error {
  let inner = cause as { cause?: unknown; error?: unknown; message?: string; code?: string }
  while (inner.cause ?? inner.error) inner = (inner.cause ?? inner.error) as typeof inner
  const reason = inner.message || inner.code || 'the connection closed'
  return new Error(`No answer from the server at ${new URL(url).origin}: ${reason}`, { cause })
}

export function timedOut(timeoutMs: number): Error {
  return new Error(`nothing came within ${timeoutMs / 1000} s`)
}
