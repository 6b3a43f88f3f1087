import { once } from 'node:events'
import type { AppRouter } from '@ladders/api'
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server'
import { WebSocket } from 'ws'

type Inputs = inferRouterInputs<AppRouter>['games']
type Outputs = inferRouterOutputs<AppRouter>['games']

interface Result {
  readonly type: string
  readonly id?: string
  readonly data?: unknown
}

/**
 * Sends what tRPC's WebSocket client sends. That client spends more on a turn than the server
 * does, so hundreds of them in one process would set the pace.
 */
export class WireClient {
  readonly opened: Promise<unknown>
  readonly #socket: WebSocket
  readonly #listeners = new Map<number, (result: Result) => void>()
  #lastId = 0

  constructor(url: string, headers: Record<string, string>) {
    this.#socket = new WebSocket(`${url.replace('http', 'ws')}/trpc`, { headers })
    this.opened = once(this.#socket, 'open')
    this.#socket.on('message', (data) => {
      const { id, result, error } = JSON.parse(String(data))
      if (error) throw new Error(`The server refused a call: ${error.message}`)
      this.#listeners.get(id)?.(result)
    })
    this.#socket.on('close', (code) => {
      if (this.#listeners.size > 0) throw new Error(`The server closed a socket with ${code}`)
    })
  }

  mutate<Name extends keyof Inputs>(name: Name, input: Inputs[Name]): Promise<Outputs[Name]> {
    return new Promise((resolve) => {
      const id = this.#send('mutation', name, input, ({ data }) => {
        this.#listeners.delete(id)
        resolve(data as Outputs[Name])
      })
    })
  }

  /** Follows a game until the returned function is called. */
  subscribe(code: string, onVersion: (version: number) => void): () => void {
    const id = this.#send('subscription', 'subscribe', { code }, (result) => {
      if (result.type === 'data') onVersion(Number(result.id))
    })
    return () => {
      this.#listeners.delete(id)
      this.#socket.send(JSON.stringify({ id, method: 'subscription.stop' }))
    }
  }

  close(): void {
    this.#socket.close()
  }

  #send(method: string, name: string, input: unknown, listener: (result: Result) => void): number {
    const id = ++this.#lastId
    this.#listeners.set(id, listener)
    this.#socket.send(JSON.stringify({ id, method, params: { input, path: `games.${name}` } }))
    return id
  }
}
