import type { AppRouter } from '@ladders/api'
import { createTRPCClient, httpLink, retryLink, type TRPCClient } from '@trpc/client'
import { isPassing } from './errors.ts'
import { becomeGuest } from './guest.ts'

const MAX_ATTEMPTS = 4

/** Queries and mutations, over HTTP. A visitor becomes a guest when a call first needs that. */
export const api: TRPCClient<AppRouter> = createTRPCClient<AppRouter>({
  links: [
    retryLink({
      // Every change to a game or board is safe to repeat; other mutations make no such promise.
      retry: ({ op, error, attempts }) =>
        attempts < MAX_ATTEMPTS &&
        isPassing(error) &&
        (op.type === 'query' || (/^(games|boards)\./.test(op.path) && op.path !== 'games.react')),
      retryDelayMs: (attempts) => attempts * 400,
    }),
    httpLink({
      url: '/trpc',
      fetch: (url, init) => fetchAsSomeone(String(url), init as RequestInit),
    }),
  ],
})

async function fetchAsSomeone(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init)
  if (response.status !== 401 || url.startsWith('/trpc/admin.')) return response
  await becomeGuest()
  return fetch(url, init)
}

/** Names a request, so that sending it twice does it once. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
