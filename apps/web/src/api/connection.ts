import { Followed } from '../browser/followed.ts'
import { serverBuild } from '../browser/loading/build.ts'
import { currentPerson, onStoredChange } from '../browser/stored.ts'
import { isPassing, type Refusal, refusalOf, retryDelayAfter } from './errors.ts'
import { ensureSession } from './session.ts'
import { openSocket, type Socket } from './socket.ts'

/** A page hidden for longer than this may have slept, and its socket may be dead unnoticed. */
const LONGEST_HIDDEN_MS = 2000

/** How well a page is keeping up with what it follows. */
export interface ConnectionState {
  /** Whether what is shown is up to date. */
  readonly live: boolean
  /** Whether an attempt to connect has failed since the page was last live. */
  readonly unreachable: boolean
  /** Why it cannot be shown. */
  readonly refusal: Refusal | null
}

export const CONNECTING: ConnectionState = { live: false, unreachable: false, refusal: null }

/**
 * A snapshot of something on the server, kept current over a socket through lost connections,
 * sleep and restarts of the server, for as long as anything is subscribed.
 */
export abstract class Connection<Snapshot extends ConnectionState> extends Followed<Snapshot> {
  #socket: Socket | undefined
  #retry: ReturnType<typeof setTimeout> | undefined
  #unfollow: (() => void) | undefined
  /** Grows when a connection is given up, so that a session that comes late opens no socket. */
  #attempt = 0
  #hasSession = false

  /** Subscribes on a new socket, and gives the way to stop. `fail` ends it, and tries again if that may help. */
  protected abstract follow(api: Socket['api'], fail: (error?: unknown) => void): () => void

  /** Opens a new socket, without waiting to learn whether the old one is dead. */
  readonly connect = async (): Promise<void> => {
    this.#close()
    const attempt = this.#attempt
    const current = () => attempt === this.#attempt
    this.set({ live: false })
    try {
      // A socket keeps the caller that it opened with, so the session has to come first.
      this.#hasSession ||= await ensureSession().then(() => true)
    } catch (error) {
      if (current()) this.#fail(error)
      return
    }
    if (!current()) return
    this.#socket = openSocket()
    this.#unfollow = this.follow(this.#socket.api, (error) => this.#fail(error))
  }

  /** The socket's calls, while the snapshot is live. */
  protected get api(): Socket['api'] | undefined {
    return this.read().live ? this.#socket?.api : undefined
  }

  protected override set(change: Partial<Snapshot> | Partial<ConnectionState>): void {
    super.set(change as Partial<Snapshot>)
  }

  /** Shows news from the server, which proves the connection good. */
  protected setLive(change: Partial<Snapshot>): void {
    // An upgrade restarts the server.
    if (this.read().unreachable) void serverBuild()
    this.set({ ...change, ...CONNECTING, live: true })
  }

  /** Connects now, and again whenever the page learns of a reason to. Gives the way to stop. */
  protected start(): () => void {
    const listening = new AbortController()
    const { signal } = listening
    let hiddenAt = Date.now()
    const onVisibility = () => {
      if (document.hidden) hiddenAt = Date.now()
      else if (Date.now() - hiddenAt > LONGEST_HIDDEN_MS) void this.connect()
    }
    document.addEventListener('visibilitychange', onVisibility, { signal })
    // Neither event says whether this server can be reached. Trying does.
    addEventListener('online', this.connect, { signal })
    addEventListener('offline', this.connect, { signal })
    const stopListening = onStoredChange(() => {
      if (this.read().refusal?.code === 'signed-out' && !currentPerson()?.signedOut) {
        void this.connect()
      }
    })
    void this.connect()
    return () => {
      stopListening()
      listening.abort()
      this.#close()
    }
  }

  #close(): void {
    this.#attempt++
    clearTimeout(this.#retry)
    this.#unfollow?.()
    this.#socket?.close()
    this.#socket = this.#unfollow = undefined
  }

  #fail(error: unknown): void {
    const refusal = refusalOf(error)
    if (refusal?.code === 'not-signed-in') this.#hasSession = false
    this.#close()
    if (refusal && isFinal(refusal.code, error)) {
      this.set({ refusal, live: false })
      return
    }
    this.set({ live: false, unreachable: true })
    this.#retry = setTimeout(this.connect, retryDelayAfter(error))
  }
}

function isFinal(code: string, error: unknown): boolean {
  if (code === 'too-many-guesses') return true
  // A new attempt starts a new session, if that was the trouble.
  return !isPassing(error) && !['internal-error', 'not-signed-in'].includes(code)
}
