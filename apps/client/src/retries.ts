import { GAME_LIMITS } from '@ladders/protocol'
import { isTRPCClientError } from '@trpc/client'
import type { AppRouter, ErrorDetails } from './router.ts'

const USUAL_WAIT_SECONDS = 1

/** What the server said of a failed call, if it answered. */
export function detailsOf(error: unknown): ErrorDetails | undefined {
  return (error as { data?: ErrorDetails } | undefined)?.data ?? undefined
}

/** The wait that a refusal asks for, drawn out a little so that a class does not return as one. */
export function retryDelayAfter(error: unknown): number {
  const seconds = detailsOf(error)?.refusal?.retryAfterSeconds ?? USUAL_WAIT_SECONDS
  return seconds * (1000 + 250 * Math.random())
}

function waitAfter(error: unknown): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, retryDelayAfter(error)))
}

/**
 * Makes a call again for as long as it gets no answer or a `retryable` refusal, up to `withinMs`
 * (a minute) from now. Each try must send the same input, with the same `requestId` or `index`.
 */
export async function withRetries<Value>(
  call: () => Promise<Value>,
  { withinMs = 60_000 }: { readonly withinMs?: number } = {},
): Promise<Value> {
  const deadline = performance.now() + withinMs
  for (;;) {
    try {
      return await call()
    } catch (error) {
      const mayPass = isTRPCClientError<AppRouter>(error) && (error.data?.retryable ?? true)
      if (!mayPass || performance.now() + retryDelayAfter(error) > deadline) throw error
      await waitAfter(error)
    }
  }
}

/**
 * A game of any length from `games.get` or `games.export`, which `read` calls with `from`.
 * It waits when the server says to.
 */
export async function readAllPages<Page extends { readonly turns: readonly unknown[] }>(
  read: (from: number) => Promise<Page>,
): Promise<Page> {
  const turns: unknown[] = []
  for (;;) {
    try {
      const page = await read(turns.length)
      turns.push(...page.turns)
      if (page.turns.length < GAME_LIMITS.rollsInReply) return { ...page, turns }
    } catch (error) {
      if (detailsOf(error)?.refusal?.retryAfterSeconds === undefined) throw error
      await waitAfter(error)
    }
  }
}
