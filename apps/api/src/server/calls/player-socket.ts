import type { Socket } from 'node:net'
import { WebSocket } from 'ws'
import type { Limits } from '../../requests/limits.ts'

/** Why the server closed a socket. A client reconnects after any of them. */
export const closeCodes = {
  restarting: 1012,
  databaseAway: 1013,
  sessionEnded: 4001,
  tooManySockets: 4029,
} as const

export type DropReason = 'slow-reader' | 'flood' | 'silent'

const corked: Socket[] = []

function uncorkAll(): void {
  for (const stream of corked) stream.uncork()
  corked.length = 0
}

/** A WebSocket that gathers its writes, and drops a peer that floods, stalls or falls silent. */
export class PlayerSocket extends WebSocket {
  #stream!: Socket
  #unreadBytes = 0
  #onDrop!: (reason: DropReason) => void

  /** Called once, before anything is sent. */
  guard(stream: Socket, limits: Limits, onDrop: (reason: DropReason) => void): void {
    this.#stream = stream
    this.#unreadBytes = limits.unreadBytes
    this.#onDrop = onDrop

    let heard = 1
    const hear = (data: Buffer): void => {
      heard += 1 + (data.length >> 12)
      if (heard > limits.messagesPerHeartbeat) this.#drop('flood')
    }
    this.on('message', hear).on('ping', hear).on('pong', hear)
    const heartbeat = setInterval(() => {
      // After a stall of our own, an answer may be waiting unread: look once input has been read.
      setImmediate(() => {
        if (heard === 0) return this.#drop('silent')
        heard = 0
        this.ping()
      })
    }, limits.heartbeatMs)
    this.once('close', () => clearInterval(heartbeat))
  }

  /** All that one turn of the event loop sends, such as a roll's reply and event, is one write. */
  override send(data: string): void {
    const stream = this.#stream
    if (stream.writableLength > this.#unreadBytes) {
      this.#drop('slow-reader')
      return
    }
    if (stream.writableCorked === 0) {
      stream.cork()
      if (corked.push(stream) === 1) setImmediate(uncorkAll)
    }
    super.send(data)
  }

  #drop(reason: DropReason): void {
    if (this.readyState === WebSocket.OPEN) this.#onDrop(reason)
    this.terminate()
  }
}
