import type { AppRouter } from '@ladders/api'
import { createTRPCClient, createWSClient, type TRPCClient, wsLink } from '@trpc/client'

/** A connection for subscriptions. It keeps the caller that it opened with. */
export interface Socket {
  readonly api: TRPCClient<AppRouter>
  close(): void
}

/** Reconnects by itself, and notices within seconds when the server has gone silent. */
export function openSocket(): Socket {
  const client = createWSClient({
    url: `${location.origin.replace('http', 'ws')}/trpc`,
    keepAlive: { enabled: true, intervalMs: 5000, pongTimeoutMs: 4000 },
    // The jitter spreads out the browsers that all lost one server.
    retryDelayMs: (attempt) => Math.min(attempt * 400, 2000) * (0.5 + Math.random()),
  })
  return {
    api: createTRPCClient<AppRouter>({ links: [wsLink({ client })] }),
    close: () => void client.close(),
  }
}
