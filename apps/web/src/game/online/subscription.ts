import { followGame } from '@ladders/client/follow'
import type { GameEvent, GameView, Reaction } from '@ladders/protocol'
import { api } from '../../api/client.ts'
import { isPassing, messageOf, refusalOf, retryDelayAfter } from '../../api/errors.ts'
import { ensureSession } from '../../api/session.ts'
import { openSocket, type Socket } from '../../api/socket.ts'
import { serverBuild } from '../../browser/loading/build.ts'
import { currentPerson, onStoredChange } from '../../browser/stored.ts'
import type { Snapshot } from '../client.ts'
import { witnessStart } from '../witness.ts'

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
  #unfollow: (() => void) | undefined
  /** Grows when a connection is given up, so that a session that comes late opens no socket. */
  #attempt = 0
  #hasSession = false
  #snapshot: Snapshot = {
    view: null,
    live: false,
    unreachable: false,
    catchUps: 0,
    asked: null,
    picked: null,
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
    this.#unfollow = followGame(this.#socket.api, this.#code, {
      from: this.#snapshot.view,
      onView: (view, event) => this.#show(view, event),
      onReaction: ({ seat, emoji }) => this.#showReaction(seat, emoji),
      onInterrupted: (error) => {
        // After a restore from a backup, the screens start afresh from what the server has.
        const restored = refusalOf(error)?.code === 'version-not-reached'
        this.#set({
          live: false,
          unreachable: true,
          ...(restored && { view: null, asked: null, picked: null }),
        })
      },
      onError: (error) => this.#fail(error),
      onClose: () => this.#fail(undefined),
    })
  }

  #close(): void {
    this.#attempt++
    clearTimeout(this.#retry)
    this.#unfollow?.()
    this.#socket?.close()
    this.#socket = this.#unfollow = undefined
  }

  /** Asks for the next roll, and goes on asking until it comes. A repeat names the same roll. */
  readonly roll = (): void => {
    const { view, asked } = this.#snapshot
    if (!view?.state || view.openRoll || asked !== null) return
    this.#set({ asked: view.state.rolls, rollError: null })
    this.#send()
  }

  /** Picks a step, and goes on sending it until that roll is played, with this step or another. */
  readonly choose = (index: number, step: number): void => {
    const { view, picked } = this.#snapshot
    if (view?.openRoll?.index !== index || picked !== null) return
    this.#set({ picked: step, rollError: null })
    this.#send()
  }

  /** Sends the roll or the pick that is awaited. */
  #send(): void {
    const { view, asked, picked, live } = this.#snapshot
    if (!live || !this.#socket || (asked === null && picked === null)) return
    const { games } = this.#socket.api
    const roll = { code: this.#code, index: view!.turns.length }
    const sent =
      picked === null ? games.roll.mutate(roll) : games.choose.mutate({ ...roll, step: picked })
    sent.catch((error) => {
      const now = this.#snapshot
      if (now.view?.turns.length !== roll.index || now.asked !== asked || now.picked !== picked)
        return
      if (isPassing(error)) setTimeout(() => this.#send(), retryDelayAfter(error))
      else this.#set({ asked: null, picked: null, rollError: messageOf(error) })
    })
  }

  #show(view: GameView, event: GameEvent): void {
    const { view: before, live, unreachable, catchUps, asked, picked } = this.#snapshot
    const missedTurns = !live && view.turns.length !== before?.turns.length
    this.#set({
      view,
      live: true,
      unreachable: false,
      refusal: null,
      catchUps: missedTurns ? catchUps + 1 : catchUps,
      asked: asked === view.turns.length && !view.openRoll ? asked : null,
      picked: view.openRoll?.index === before?.openRoll?.index ? picked : null,
      ...(event.type === 'update' && { clockSkew: event.now - Date.now() }),
      ...(event.type !== 'update' && { rollError: null }),
    })
    if (!live) this.#send()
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
    this.#close()
    if (refusal && isFinal(refusal.code, error)) {
      this.#set({ refusal, live: false })
      return
    }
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
