import {
  createTRPCClient,
  createWSClient,
  httpLink,
  type TRPCClient,
  TRPCClientError,
  type TRPCLink,
  type TRPCWebSocketClient,
  wsLink,
} from '@trpc/client'
import { observable } from '@trpc/server/observable'
import { WebSocket } from 'ws'
import { noAnswer, timedOut, timeoutOf, type WaitOptions } from './no-answer.ts'
import type { AppRouter } from './router.ts'
import { type GameUpdate, gameUpdates, type UpdateOptions } from './updates.ts'

/** The API of one server, as one caller. */
export interface Client {
  /** Queries and mutations, one request each. */
  readonly http: TRPCClient<AppRouter>
  /** All that, and subscriptions. The socket opens on first use, and reopens when it drops. */
  readonly ws: TRPCClient<AppRouter>
  /** Follows a game over the socket until it ends: see {@link gameUpdates}. */
  follow(code: string, options?: UpdateOptions): AsyncGenerator<GameUpdate, void, undefined>
  /** Closes the socket, which would otherwise keep the process alive. */
  close(): Promise<void>
}

const IDLE_MS = 600_000
const PING_MS = 15_000
const CLOSING_MS = 1000

/** Connects to a server such as `http://localhost:3000`, with a bearer token from {@link signIn}. */
export function connect(url: string, token?: string, options: WaitOptions = {}): Client {
  const timeoutMs = timeoutOf(options)
  const endpoint = new URL('/trpc', url).href
  const headers = token === undefined ? {} : { authorization: `Bearer ${token}` }
  const socket = new Socket(endpoint, token, timeoutMs)
  const httpLinks = [deadlineLink(url, timeoutMs), httpLink({ url: endpoint, headers })]
  const wsLinks = [deadlineLink(url, timeoutMs, () => socket.hasAnswered), socket.link]
  const ws = createTRPCClient<AppRouter>({ links: wsLinks })
  let closing = new AbortController()
  return {
    http: createTRPCClient<AppRouter>({ links: httpLinks }),
    ws,
    async *follow(code, { signal, ...following } = {}) {
      // Closing the socket would not reach a loop that is waiting to subscribe again.
      const closed = closing.signal
      const either = AbortSignal.any(signal ? [signal, closed] : [closed])
      try {
        yield* gameUpdates(ws, code, { ...following, signal: either })
      } catch (error) {
        if (!closed.aborted) throw error
      }
    },
    close() {
      closing.abort()
      closing = new AbortController()
      return socket.close()
    },
  }
}

/** Fails a call that gets no answer, and says so. A subscription to a known server waits for ever. */
function deadlineLink(
  url: string,
  timeoutMs: number,
  isKnown: () => boolean = () => false,
): TRPCLink<AppRouter> {
  return () =>
    ({ op, next }) =>
      observable((observer) => {
        const fail = (cause: unknown) => observer.error(TRPCClientError.from(noAnswer(url, cause)))
        const givenUp = new AbortController()
        const timer = setTimeout(() => {
          if (op.type === 'subscription' && isKnown()) return
          fail(timedOut(timeoutMs))
          givenUp.abort()
        }, timeoutMs).unref()
        const signal = AbortSignal.any(op.signal ? [op.signal, givenUp.signal] : [givenUp.signal])
        const call = next({ ...op, signal }).subscribe({
          next: (value) => observer.next(value),
          complete: () => observer.complete(),
          error(error) {
            if (error.shape || error.meta?.response || signal.aborted) observer.error(error)
            else fail(error)
          },
        })
        return () => {
          clearTimeout(timer)
          call.unsubscribe()
        }
      })
}

/**
 * tRPC's socket tries to connect for ever, and calls wait for it. That suits a restart, but not a
 * wrong address: so until the server has answered once, a failure to connect fails the calls.
 */
class Socket {
  hasAnswered = false
  readonly #open: () => TRPCWebSocketClient
  #client: TRPCWebSocketClient | undefined
  #calls = 0

  constructor(endpoint: string, token: string | undefined, timeoutMs: number) {
    const limits = { handshakeTimeout: timeoutMs, closeTimeout: CLOSING_MS }
    class BoundedWebSocket extends WebSocket {
      constructor(address: string) {
        super(address, limits)
      }
    }
    this.#open = () =>
      createWSClient({
        url: endpoint.replace(/^http/, 'ws'),
        WebSocket: BoundedWebSocket as unknown as typeof globalThis.WebSocket,
        connectionParams: token === undefined ? undefined : { token },
        // Without pings, a link that dies in silence would leave subscriptions waiting for ever.
        keepAlive: { enabled: true, intervalMs: PING_MS, pongTimeoutMs: PING_MS },
        lazy: { enabled: true, closeMs: IDLE_MS },
        retryDelayMs: (attempt) => Math.min(100 * 2 ** attempt, 2000),
      })
  }

  readonly link: TRPCLink<AppRouter> = (runtime) => (operation) =>
    observable((observer) => {
      this.#client ??= this.#open()
      const client = this.#client
      this.#calls++
      const call = wsLink<AppRouter>({ client })(runtime)(operation).subscribe({
        next: (value) => {
          this.hasAnswered ||= value.result.type !== 'state'
          observer.next(value)
        },
        error: (error) => {
          this.hasAnswered ||= Boolean(error.shape)
          observer.error(error)
        },
        complete: () => observer.complete(),
      })
      const watch = client.connectionState.subscribe({
        next: ({ error }) => {
          if (error && !this.hasAnswered) observer.error(error)
        },
      })
      return () => {
        watch.unsubscribe()
        call.unsubscribe()
        // With nobody waiting, further attempts would only keep the process alive.
        const isUp = this.hasAnswered && client.connectionState.get().state === 'pending'
        if (--this.#calls === 0 && !isUp) void this.close()
      }
    })

  async close(): Promise<void> {
    const client = this.#client
    this.#client = undefined
    await client?.close()
  }
}
