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

/** What all of a server's sockets are held to. */
export interface SocketGuard {
  readonly limits: Limits
  onDrop(reason: DropReason): void
}

/** The sockets that have something to write. */
const posting: PlayerSocket[] = []

function flushAll(): void {
  for (const socket of posting) socket.flush()
  posting.length = 0
}

/** The head of an unmasked text frame of under 64 KB, a byte to a character (RFC 6455, 5.2). */
function frameHead(bytes: number): string {
  return bytes < 126
    ? String.fromCharCode(0x81, bytes)
    : String.fromCharCode(0x81, 126, bytes >> 8, bytes & 255)
}

/** A WebSocket that gathers its writes, and drops a peer that floods, stalls or falls silent. */
export class PlayerSocket extends WebSocket {
  #stream!: Socket
  #guard!: SocketGuard
  #heard = 1
  #frames = ''

  /** Called once, before anything is sent. */
  guard(stream: Socket, guard: SocketGuard): void {
    this.#stream = stream
    this.#guard = guard
    this.on('ping', this.hear).on('pong', this.hear)
  }

  /** Counts a message against the peer's share. */
  hear(data: Buffer): void {
    this.#heard += 1 + (data.length >> 12)
    if (this.#heard > this.#guard.limits.messagesPerHeartbeat) this.#drop('flood')
  }

  /** Called once a heartbeat. */
  beat(): void {
    if (this.#heard === 0) {
      this.#drop('silent')
      return
    }
    this.#heard = 0
    this.ping()
  }

  /**
   * Short ASCII messages, such as a roll's reply and event, wait for the end of this turn of the
   * event loop and leave as one string. Sent by `ws`, each would be two chunks and a buffer.
   */
  post(text: string): void {
    if (this.readyState !== WebSocket.OPEN) return
    const unread = this.#stream.writableLength + this.#frames.length
    if (unread > this.#guard.limits.unreadBytes) {
      this.#drop('slow-reader')
    } else if (text.length < 65_536 && Buffer.byteLength(text) === text.length) {
      if (this.#frames === '' && posting.push(this) === 1) setImmediate(flushAll)
      this.#frames += frameHead(text.length) + text
    } else {
      this.flush()
      this.send(text)
    }
  }

  flush(): void {
    const frames = this.#frames
    this.#frames = ''
    if (frames !== '' && this.readyState === WebSocket.OPEN) this.#stream.write(frames, 'latin1')
  }

  override close(code?: number, reason?: string | Buffer): void {
    this.flush()
    super.close(code, reason)
  }

  #drop(reason: DropReason): void {
    if (this.readyState === WebSocket.OPEN) this.#guard.onDrop(reason)
    this.terminate()
  }
}

/** Slices of the sockets take turns, so that ten thousand pings never leave at once. */
const SLICES = 100

/** One timer for the heartbeats of all sockets. */
export class Heartbeats {
  readonly #slices = Array.from({ length: SLICES }, () => new Set<PlayerSocket>())
  readonly #timer: NodeJS.Timeout
  #added = 0
  #beaten = 0

  constructor(heartbeatMs: number) {
    // After a stall of our own, an answer may be waiting unread: look once input has been read.
    this.#timer = setInterval(() => setImmediate(() => this.#beat()), heartbeatMs / SLICES)
  }

  /** Gives the set from which to delete the socket when it closes. */
  add(socket: PlayerSocket): Set<PlayerSocket> {
    return this.#slices[this.#added++ % SLICES]!.add(socket)
  }

  stop(): void {
    clearInterval(this.#timer)
  }

  #beat(): void {
    for (const socket of this.#slices[this.#beaten++ % SLICES]!) socket.beat()
  }
}
