import { once } from 'node:events'
import type { AppRouter } from '@ladders/api'
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server'
import { WebSocket } from 'ws'

type Inputs = inferRouterInputs<AppRouter>
type Outputs = inferRouterOutputs<AppRouter>
type Router = 'games' | 'races'
type Procedure<Of extends Router> = keyof Inputs[Of] & keyof Outputs[Of] & string

interface Result {
  readonly type: string
  readonly id?: string
  readonly data?: unknown
}

interface Listener {
  onResult(result: Result): void
  onRefusal(error: Error): void
}

/**
 * Sends what tRPC's WebSocket client sends. That client spends more on a turn than the server
 * does, so hundreds of them in one process would set the pace.
 */
export class WireClient<Of extends Router = 'games'> {
  readonly opened: Promise<unknown>
  readonly #router: Of
  readonly #socket: WebSocket
  readonly #listeners = new Map<number, Listener>()
  #lastId = 0

  constructor(router: Of, url: string, headers: Record<string, string>) {
    this.#router = router
    this.#socket = new WebSocket(`${url.replace('http', 'ws')}/trpc`, { headers })
    this.opened = once(this.#socket, 'open')
    this.#socket.on('message', (data) => {
      const { id, result, error } = JSON.parse(String(data))
      const listener = this.#listeners.get(id)
      if (!error) return listener?.onResult(result)
      const refusal = new Error(`The server refused a call: ${error.message}`)
      if (!listener) throw refusal
      this.#listeners.delete(id)
      listener.onRefusal(refusal)
    })
    this.#socket.on('close', (code) => {
      if (this.#listeners.size > 0) throw new Error(`The server closed a socket with ${code}`)
    })
  }

  mutate<Name extends Procedure<Of>>(
    name: Name,
    input: Inputs[Of][Name],
  ): Promise<Outputs[Of][Name]> {
    return new Promise((resolve, onRefusal) => {
      const id = this.#send('mutation', name, input, {
        onResult: ({ data }) => {
          this.#listeners.delete(id)
          resolve(data as Outputs[Of][Name])
        },
        onRefusal,
      })
    })
  }

  /** Follows a game until the returned function is called. A race's events have no version. */
  subscribe(code: string, onVersion: (version: number) => void): () => void {
    const id = this.#send(
      'subscription',
      'subscribe',
      { code },
      {
        onResult(result) {
          if (result.type === 'data') onVersion(Number(result.id))
        },
        onRefusal(error) {
          throw error
        },
      },
    )
    return () => {
      this.#listeners.delete(id)
      this.#socket.send(JSON.stringify({ id, method: 'subscription.stop' }))
    }
  }

  close(): void {
    this.#socket.close()
  }

  #send(method: string, name: string, input: unknown, listener: Listener): number {
    const id = ++this.#lastId
    this.#listeners.set(id, listener)
    this.#socket.send(
      JSON.stringify({ id, method, params: { input, path: `${this.#router}.${name}` } }),
    )
    return id
  }
}
