import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  createTRPCClient,
  createWSClient,
  httpLink,
  type TRPCClient,
  TRPCClientError,
  wsLink,
} from '@trpc/client'
import type { AppRouter } from '../src/app-router.ts'
import type { Fleet } from './fleet.ts'

export type Api = TRPCClient<AppRouter>

export function pause(): Promise<void> {
  return sleep(randomInt(100, 400))
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof TRPCClientError ? error.data?.refusal.code : undefined
}

/** A broken connection has no data. */
export function isRetryable(error: unknown): boolean {
  return error instanceof TRPCClientError && (error.data?.retryable ?? true)
}

/** One guest's way to whichever process answers. */
export class Connection {
  /** Over the socket. */
  readonly api: Api
  isClosed = false
  readonly #fleet: Fleet
  readonly #headers: Record<string, string>
  readonly #socket: ReturnType<typeof createWSClient>

  private constructor(fleet: Fleet, headers: Record<string, string>) {
    this.#fleet = fleet
    this.#headers = headers
    this.#socket = createWSClient({
      url: () => `${fleet.anyUrl().replace('http', 'ws')}/trpc`,
      WebSocket: fleet.socketClass(headers),
      retryDelayMs: () => randomInt(100, 600),
    })
    this.api = createTRPCClient<AppRouter>({ links: [wsLink({ client: this.#socket })] })
  }

  /** Signs in as a new guest. */
  static async open(fleet: Fleet, address: string): Promise<Connection> {
    const headers = { 'x-forwarded-for': address }
    const url = `${fleet.anyUrl()}/api/auth/sign-in/anonymous`
    const response = await fetch(url, { method: 'POST', headers })
    const { token } = (await response.json()) as { token: string }
    return new Connection(fleet, { ...headers, authorization: `Bearer ${token}` })
  }

  /** Makes a request until it is answered. Some are sent twice at once, by different ways. */
  insist<Value>(request: (api: Api) => Promise<Value>): Promise<Value[]> {
    const ways = [() => this.api, ...(randomInt(8) === 0 ? [() => this.#overHttp()] : [])]
    return Promise.all(
      ways.map(async (way) => {
        for (;;) {
          try {
            return await request(way())
          } catch (error) {
            if (this.isClosed || !isRetryable(error)) throw error
            await pause()
          }
        }
      }),
    )
  }

  close(): void {
    this.isClosed = true
    void this.#socket.close()
  }

  #overHttp(): Api {
    const link = httpLink({ url: `${this.#fleet.anyUrl()}/trpc`, headers: this.#headers })
    return createTRPCClient<AppRouter>({ links: [link] })
  }
}
