import { holdReload, offlineState } from '../browser/loading/build.ts'
import { waitAskedBy } from './errors.ts'

/** For one attempt, up to the last byte of its reply. */
const TIME_LIMIT_MS = 12_000

/** No attempt begins later than this after the first. */
const PATIENCE_MS = 15_000
const MAX_ATTEMPTS = 4

/** `fetch`, with a time limit. The page does not reload itself while it waits. */
export async function fetchInTime(
  url: string,
  init: RequestInit = {},
  limitMs: number = TIME_LIMIT_MS,
): Promise<Response> {
  const ending = new AbortController()
  // Left running, since the body may stall after the headers have come.
  setTimeout(() => ending.abort(), limitMs)
  init.signal?.addEventListener('abort', () => ending.abort())
  return fetch(url, { ...init, signal: ending.signal }).finally(holdReload())
}

/** Sends a request that is safe to repeat, again while its trouble may pass soon. */
export async function fetchPatiently(
  url: string,
  init: RequestInit = {},
  limitMs?: number,
): Promise<Response> {
  const giveUpAt = Date.now() + PATIENCE_MS
  const release = holdReload()
  try {
    for (let attempts = 1; ; attempts++) {
      const attempt = fetchInTime(url, init, limitMs)
      const waitMs = await attempt.then(waitAfter, () => 0)
      const delayMs = Math.max(waitMs, attempts * 400)
      const isLast = attempts === MAX_ATTEMPTS || offlineState() === 'away'
      if (isLast || init.signal?.aborted || Date.now() + delayMs > giveUpAt) {
        return attempt
      }
      await new Promise((resolve) => setTimeout(resolve, delayMs))
    }
  } finally {
    release()
  }
}

/** Infinite if asking again would not help. A gateway's own error page has no `data`. */
async function waitAfter(response: Response): Promise<number> {
  if (response.ok) return Number.POSITIVE_INFINITY
  const body = await response
    .clone()
    .json()
    .catch(() => null)
  const data = body?.error?.data
  const mayPass = data?.retryable ?? response.status > 500
  return mayPass ? waitAskedBy(data?.refusal) : Number.POSITIVE_INFINITY
}
