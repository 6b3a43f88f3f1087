import { createTRPCClient, createWSClient, httpLink, type TRPCClient, wsLink } from '@trpc/client'
import { WebSocket } from 'ws'
import type { AppRouter } from './app-router.ts'

/** The API of one server, as one caller. */
export interface Client {
  /** Queries and mutations, one request each. */
  readonly http: TRPCClient<AppRouter>
  /** All that, and subscriptions. The socket opens on first use, and reopens when it drops. */
  readonly ws: TRPCClient<AppRouter>
  /** Closes the socket, which would otherwise keep the process alive. */
  close(): Promise<void>
}

const IDLE_MS = 600_000

/** Connects to a server such as `http://localhost:3000`, with a bearer token from {@link signIn}. */
export function connect(url: string, token?: string): Client {
  const endpoint = new URL('/trpc', url).href
  const socket = createWSClient({
    url: endpoint.replace(/^http/, 'ws'),
    WebSocket: WebSocket as unknown as typeof globalThis.WebSocket,
    connectionParams: token === undefined ? undefined : { token },
    lazy: { enabled: true, closeMs: IDLE_MS },
    retryDelayMs: (attempt) => Math.min(100 * 2 ** attempt, 2000),
  })
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` }
  return {
    http: createTRPCClient<AppRouter>({ links: [httpLink({ url: endpoint, headers })] }),
    ws: createTRPCClient<AppRouter>({ links: [wsLink({ client: socket })] }),
    close: () => socket.close(),
  }
}
