import { applyEvent, type GameEvent, type GameView, type Reaction } from '@ladders/api/games'
import { isPassing, messageOf, refusalOf } from '../api/errors.ts'
import { retryDelayAfter } from '../api/request.ts'
import { ensureSession } from '../api/session.ts'
import { openSocket, type Socket } from '../api/socket.ts'
import { serverBuild } from '../loading/build.ts'

/** All that a page knows of a game and of its connection to it. */
export interface Snapshot {
  readonly view: GameView | null
  /** Whether `view` is up to date: the socket is open, and has delivered what was missed. */
  readonly live: boolean
  /** Whether an attempt to connect has failed since the page was last live. */
  readonly unreachable: boolean
  /** Grows each time that turns arrive as a backlog, which is not to be animated. */
  readonly catchUps: number
  /** The index of the roll that was asked for and has not come yet. */
  readonly asked: number | null
  /** The server's clock less this device's. */
  readonly clockSkew: number
  /** By seat, for a few seconds each. */
  readonly reactions: Readonly<Record<number, { readonly emoji: Reaction } | undefined>>
  /** Why the server will not show this game. */
  readonly refusal: { readonly code: string; readonly message: string } | null
  /** Why the last roll was refused. */
  readonly rollError: string | null
}

const REACTION_MS = 3000

/** Follows one game over a socket, through lost connections and restarts of the server. */
export class LiveGame {
  readonly #code: string
  readonly #listeners = new Set<() => void>()
  #socket: Socket | undefined
  #retry: ReturnType<typeof setTimeout> | undefined
  /** Grows when a socket is given up, so that whatever it still delivers is ignored. */
  #attempt = 0
  #hasSession = false
  /** The parts so far of a backlog too long for one event, which are not shown. */
  #partial: GameView | undefined
  #snapshot: Snapshot = {
    view: null,
    live: false,
    unreachable: false,
    catchUps: 0,
    asked: null,
    clockSkew: 0,
    reactions: {},
    refusal: null,
    rollError: null,
  }

  constructor(code: string) {
    this.#code = code
  }

  readonly read = (): Snapshot => this.#snapshot

  readonly listen = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Opens a new socket, without waiting to learn whether the old one is dead. */
  readonly connect = async (): Promise<void> => {
    this.close()
    const attempt = this.#attempt
    const current = () => attempt === this.#attempt
    this.#set({ live: false })
    try {
      // A socket keeps the caller that it opened with, so the session has to come first.
      this.#hasSession ||= await ensureSession().then(() => true)
    } catch (error) {
      if (current()) this.#fail(error)
      return
    }
    if (!current()) return
    this.#socket = openSocket()
    this.#socket.api.games.subscribe.subscribe(
      { code: this.#code, lastEventId: (this.#partial ?? this.#snapshot.view)?.version.toString() },
      {
        onData: ({ data }) => current() && this.#receive(data),
        onError: (error) => current() && this.#fail(error),
        onComplete: () => current() && this.#retryLater(),
        onConnectionStateChange: ({ error }) =>
          current() && error && this.#set({ live: false, unreachable: true }),
      },
    )
  }

  close(): void {
    this.#attempt++
    clearTimeout(this.#retry)
    this.#socket?.close()
    this.#socket = undefined
  }

  /** Asks for the next roll, and goes on asking until it comes. A repeat names the same roll. */
  roll(): void {
    const { view, asked } = this.#snapshot
    if (!view?.state || asked !== null) return
    this.#set({ asked: view.state.rolls, rollError: null })
    this.#sendRoll()
  }

  #sendRoll(): void {
    const { asked: index, live } = this.#snapshot
    if (index === null || !live) return
    this.#socket?.api.games.roll.mutate({ code: this.#code, index }).catch((error) => {
      if (this.#snapshot.asked !== index) return
      if (isPassing(error)) setTimeout(() => this.#sendRoll(), retryDelayAfter(error))
      else this.#set({ asked: null, rollError: messageOf(error) })
    })
  }

  #receive(event: GameEvent): void {
    if (event.type === 'reaction') {
      this.#showReaction(event.seat, event.emoji)
      return
    }
    const { view: before, live, unreachable, catchUps, asked } = this.#snapshot
    const view = applyEvent(this.#partial ?? before, event)
    this.#partial = event.type === 'update' && event.partial ? view : undefined
    if (this.#partial) return
    const missedTurns = !live && view.turns.length !== before?.turns.length
    this.#set({
      view,
      live: true,
      unreachable: false,
      refusal: null,
      catchUps: missedTurns ? catchUps + 1 : catchUps,
      asked: asked === view.turns.length ? asked : null,
      ...(event.type === 'update' && { clockSkew: event.now - Date.now() }),
      ...(event.type === 'turn' && { rollError: null }),
    })
    if (!live) this.#sendRoll()
    // An upgrade restarts the server.
    if (unreachable) void serverBuild()
  }

  #showReaction(seat: number, emoji: Reaction): void {
    const reaction = { emoji }
    this.#set({ reactions: { ...this.#snapshot.reactions, [seat]: reaction } })
    setTimeout(() => {
      const { reactions } = this.#snapshot
      if (reactions[seat] === reaction)
        this.#set({ reactions: { ...reactions, [seat]: undefined } })
    }, REACTION_MS)
  }

  #fail(error: unknown): void {
    const refusal = refusalOf(error)
    if (refusal?.code === 'not-signed-in') this.#hasSession = false
    // The server knows less than this page does only when it was restored from a backup.
    if (refusal?.code === 'version-not-reached') {
      this.#partial = undefined
      this.#set({ view: null, asked: null })
    } else if (refusal && isFinal(refusal.code, error)) {
      this.close()
      this.#set({ refusal, live: false })
      return
    }
    this.#retryLater(error)
  }

  #retryLater(error?: unknown): void {
    this.close()
    this.#set({ live: false, unreachable: true })
    this.#retry = setTimeout(this.connect, retryDelayAfter(error))
  }

  #set(change: Partial<Snapshot>): void {
    this.#snapshot = { ...this.#snapshot, ...change }
    for (const listener of this.#listeners) listener()
  }
}

function isFinal(code: string, error: unknown): boolean {
  if (code === 'too-many-guesses') return true
  // A new attempt starts a new session, if that was the trouble.
  return !isPassing(error) && !['internal-error', 'not-signed-in'].includes(code)
}
