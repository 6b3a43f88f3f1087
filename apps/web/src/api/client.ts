import type { AppRouter } from '@ladders/api'
import { createTRPCClient, httpLink, type TRPCClient } from '@trpc/client'
import { fetchInTime, fetchPatiently } from './request.ts'
import { ensureSession } from './session.ts'
import { translateRefusals } from './translate-refusals.ts'

/** An admin's searches and checks read far more than any player's call. */
const ADMIN_TIME_LIMIT_MS = 45_000

/** Queries and mutations, over HTTP. A visitor becomes a guest when a call first needs that. */
export const api: TRPCClient<AppRouter> = createTRPCClient<AppRouter>({
  links: [
    translateRefusals,
    httpLink({ url: '/trpc', fetch: (url, init) => call(String(url), init as RequestInit) }),
  ],
})

async function call(url: string, init: RequestInit): Promise<Response> {
  // Every change to a game, board or set is safe to repeat; other mutations make no such promise.
  const repeatable =
    init.method === 'GET' || /^\/trpc\/(games\.(?!react)|boards\.|sets\.|races\.)/.test(url)
  const send = repeatable ? fetchPatiently : fetchInTime
  if (url.startsWith('/trpc/admin.')) return send(url, init, ADMIN_TIME_LIMIT_MS)
  const response = await send(url, init)
  if (response.status !== 401) return response
  await ensureSession()
  return send(url, init)
}

/** Names a request, so that sending it twice does it once. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
