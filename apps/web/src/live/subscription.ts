import { applyEvent, type GameEvent, type GameView, type Reaction } from '@ladders/api/games'
import { api } from '../api/client.ts'
import { isPassing, messageOf, refusalOf, retryDelayAfter } from '../api/errors.ts'
import { ensureSession } from '../api/session.ts'
import { openSocket, type Socket } from '../api/socket.ts'
import { currentPerson, onStoredChange } from '../device/stored.ts'
import type { Snapshot } from '../game/client.ts'
import { witnessStart } from '../game/witness.ts'
import { serverBuild } from '../loading/build.ts'

const REACTION_MS = 3000

/** A page hidden for longer than this may have slept, and its socket may be dead unnoticed. */
const LONGEST_HIDDEN_MS = 2000

/** Follows one game over a socket, through lost connections and restarts of the server. */
export class GameSubscription {
  readonly #code: string
  readonly #listeners = new Set<() => void>()
  #stop: (() => void) | undefined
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

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    this.#stop ??= this.#start()
    return () => {
      this.#listeners.delete(listener)
      if (this.#listeners.size > 0) return
      this.#stop?.()
      this.#stop = undefined
    }
  }

  /** Connects now, and again whenever the page learns of a reason to. Gives the way to stop. */
  #start(): () => void {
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
      if (this.#snapshot.refusal?.code === 'signed-out' && !currentPerson()?.signedOut) {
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

  /** Opens a new socket, without waiting to learn whether the old one is dead. */
  readonly connect = async (): Promise<void> => {
    this.#close()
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

  #close(): void {
    this.#attempt++
    clearTimeout(this.#retry)
    this.#socket?.close()
    this.#socket = undefined
  }

  /** Asks for the next roll, and goes on asking until it comes. A repeat names the same roll. */
  readonly roll = (): void => {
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
    if (view.status === 'starting' && (!live || before?.status !== 'starting')) this.#witness(view)
    // An upgrade restarts the server.
    if (unreachable) void serverBuild()
  }

  #witness(view: GameView): void {
    const contribute = (randomness: string) =>
      api.games.contribute.mutate({ code: this.#code, randomness })
    // If it fails the game starts anyway, and the check at the end says what is missing.
    witnessStart(view, contribute).catch(() => undefined)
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
      this.#close()
      this.#set({ refusal, live: false })
      return
    }
    this.#retryLater(error)
  }

  #retryLater(error?: unknown): void {
    this.#close()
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
