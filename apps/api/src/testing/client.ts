import {
  createTRPCClient,
  createWSClient,
  httpLink,
  type TRPCClient,
  TRPCClientError,
  wsLink,
} from '@trpc/client'
import { WebSocket } from 'ws'
import type { AppRouter } from '../router.ts'
import type { ErrorDetails } from '../trpc/contract.ts'

/** A user's id and bearer token. */
export interface Credentials {
  readonly id: string
  readonly token: string
}

/** The API over real connections. The socket opens on first use and reopens when it drops. */
export interface Client {
  readonly http: TRPCClient<AppRouter>
  readonly ws: TRPCClient<AppRouter>
  close(): Promise<void>
}

export function connectClient(url: string, token?: string): Client {
  const socket = createWSClient({
    url: `${url.replace(/^http/, 'ws')}/trpc`,
    WebSocket: WebSocket as unknown as typeof globalThis.WebSocket,
    connectionParams: token === undefined ? undefined : { token },
    lazy: { enabled: true, closeMs: 600_000 },
    retryDelayMs: () => 100,
  })
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` }
  return {
    http: createTRPCClient<AppRouter>({ links: [httpLink({ url: `${url}/trpc`, headers })] }),
    ws: createTRPCClient<AppRouter>({ links: [wsLink({ client: socket })] }),
    close: () => socket.close(),
  }
}

/** Calls one of the routes under /api/auth, such as `sign-in/email`. */
export function postAuth(
  url: string,
  route: string,
  body: object = {},
  token?: string,
): Promise<Response> {
  return fetch(`${url}/api/auth/${route}`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  })
}

/** Signs in by one of those routes, as a new guest by default. */
export async function signIn(
  url: string,
  route = 'sign-in/anonymous',
  body: object = {},
  token?: string,
): Promise<Credentials> {
  const response = await postAuth(url, route, body, token)
  if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`)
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
