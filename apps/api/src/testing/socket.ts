import { once } from 'node:events'
import { WebSocket } from 'ws'

/** A bare WebSocket to the API, for tests of the transport itself. It never reconnects. */
export interface BareSocket {
  readonly socket: WebSocket
  /** The code that it closes with. */
  readonly closed: Promise<number>
  /** Sends one call and gives the first message that answers it. */
  call(method: string, path: string, input?: unknown): Promise<Answer>
}

interface Answer {
  readonly id: number
  readonly result?: { readonly type: string; readonly data?: unknown }
  readonly error?: { readonly data: { readonly refusal: { readonly code: string } } }
}

export async function openSocket(
  url: string,
  headers: Record<string, string> = {},
): Promise<BareSocket> {
  const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/trpc`, { headers })
  await once(socket, 'open')
  const waiting = new Map<number, (answer: Answer) => void>()
  socket.on('error', () => {})
  socket.on('message', (data) => {
    const answer: Answer = JSON.parse(String(data))
    waiting.get(answer.id)?.(answer)
  })
  return {
    socket,
    closed: new Promise((resolve) => socket.once('close', resolve)),
    call(method, path, input) {
      const id = waiting.size + 1
      socket.send(JSON.stringify({ id, method, params: { path, input } }))
      return new Promise((resolve) => waiting.set(id, resolve))
    },
  }
}

export function bearer({ token }: { readonly token: string }): Record<string, string> {
  return { authorization: `Bearer ${token}` }
}
