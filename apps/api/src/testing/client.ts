import {
  createTRPCClient,
  createWSClient,
  httpLink,
  type TRPCClient,
  TRPCClientError,
  wsLink,
} from '@trpc/client'
import { WebSocket } from 'ws'
import type { AppRouter } from '../app-router.ts'
import type { ErrorDetails } from '../requests/contract.ts'

/** tRPC's stock clients, as one caller. The socket opens on first use, and reopens when it drops. */
export interface Client {
  readonly http: TRPCClient<AppRouter>
  readonly ws: TRPCClient<AppRouter>
  close(): Promise<void>
}

/** A user's id and bearer token. */
export interface Credentials {
  readonly id: string
  readonly token: string
}

export function connectClient(url: string, token?: string): Client {
  const endpoint = new URL('/trpc', url).href
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` }
  const client = createWSClient({
    url: endpoint.replace(/^http/, 'ws'),
    WebSocket: WebSocket as unknown as typeof globalThis.WebSocket,
    connectionParams: token === undefined ? undefined : { token },
    lazy: { enabled: true, closeMs: 600_000 },
    retryDelayMs: (attempt) => Math.min(100 * 2 ** attempt, 2000),
  })
  return {
    http: createTRPCClient<AppRouter>({ links: [httpLink({ url: endpoint, headers })] }),
    ws: createTRPCClient<AppRouter>({ links: [wsLink({ client })] }),
    close: () => client.close(),
  }
}

/** Calls one of the routes under /api/auth, such as `sign-in/email`. */
export function postAuth(
  url: string,
  route: string,
  body: object = {},
  token?: string,
): Promise<Response> {
  return fetch(new URL(`/api/auth/${route}`, url), {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  })
}

/** Signs in by one of the routes under /api/auth, as a new guest by default. */
export async function signIn(
  url: string,
  route = 'sign-in/anonymous',
  body: object = {},
  token?: string,
): Promise<Credentials> {
  const response = await postAuth(url, route, body, token)
  if (!response.ok) throw new Error(`${route} failed: ${response.status} ${await response.text()}`)
  const session = (await response.json()) as { token: string; user: { id: string } }
  return { id: session.user.id, token: session.token }
}

/** The refusal that a call ends in, with its status and whether it is retryable. */
export async function refusalOf(
  call: Promise<unknown>,
): Promise<ErrorDetails['refusal'] & { status: string; retryable: boolean }> {
  try {
    await call
  } catch (error) {
    if (!(error instanceof TRPCClientError && error.data)) throw error
    return { ...error.data.refusal, status: error.data.code, retryable: error.data.retryable }
  }
  throw new Error('The call was not refused.')
}
