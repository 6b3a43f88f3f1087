import { followGame } from '@ladders/client/follow'
import type { GameEvent, GameView, Reaction } from '@ladders/protocol'
import { api } from '../../api/client.ts'
import { CONNECTING, Connection } from '../../api/connection.ts'
import { isPassing, messageOf, refusalOf, retryDelayAfter } from '../../api/errors.ts'
import type { Socket } from '../../api/socket.ts'
import type { Snapshot } from '../client.ts'
import { witnessStart } from '../witness.ts'

const REACTION_MS = 3000

/** Follows one game, and sends its rolls and choices until they are played. */
export class GameSubscription extends Connection<Snapshot> {
  readonly #code: string

  constructor(code: string) {
    super({
      ...CONNECTING,
      view: null,
      catchUps: 0,
      asked: null,
      picked: null,
      clockSkew: 0,
      reactions: {},
      rollError: null,
    })
    this.#code = code
  }

  protected follow(socket: Socket['api'], fail: (error?: unknown) => void): () => void {
    return followGame(socket, this.#code, {
      from: this.read().view,
      onView: (view, event) => this.#show(view, event),
      onReaction: ({ seat, emoji }) => this.#showReaction(seat, emoji),
      onInterrupted: (error) => {
        // After a restore from a backup, the screens start afresh from what the server has.
        const restored = refusalOf(error)?.code === 'version-not-reached'
        this.set({
          live: false,
          unreachable: true,
          ...(restored && { view: null, asked: null, picked: null }),
        })
      },
      onError: fail,
      onClose: fail,
    })
  }

  /** Asks for the next roll, and goes on asking until it comes. A repeat names the same roll. */
  readonly roll = (): void => {
    const { view, asked } = this.read()
    if (!view?.state || view.openRoll || asked !== null) return
    this.set({ asked: view.state.rolls, rollError: null })
    this.#send()
  }

  /** Picks a step, and goes on sending it until that roll is played, with this step or another. */
  readonly choose = (index: number, step: number): void => {
    const { view, picked } = this.read()
    if (view?.openRoll?.index !== index || picked !== null) return
    this.set({ picked: step, rollError: null })
    this.#send()
  }

  /** Sends the roll or the pick that is awaited. */
  #send(): void {
    const { view, asked, picked } = this.read()
    if (!this.api || (asked === null && picked === null)) return
    const { games } = this.api
    const roll = { code: this.#code, index: view!.turns.length }
    const sent =
      picked === null ? games.roll.mutate(roll) : games.choose.mutate({ ...roll, step: picked })
    sent.catch((error) => {
      const now = this.read()
      if (now.view?.turns.length !== roll.index || now.asked !== asked || now.picked !== picked)
        return
      if (isPassing(error)) setTimeout(() => this.#send(), retryDelayAfter(error))
      else this.set({ asked: null, picked: null, rollError: messageOf(error) })
    })
  }

  #show(view: GameView, event: GameEvent): void {
    const { view: before, live, catchUps, asked, picked } = this.read()
    const missedTurns = !live && view.turns.length !== before?.turns.length
    this.setLive({
      view,
      catchUps: missedTurns ? catchUps + 1 : catchUps,
      asked: asked === view.turns.length && !view.openRoll ? asked : null,
      picked: view.openRoll?.index === before?.openRoll?.index ? picked : null,
      ...(event.type === 'update' && { clockSkew: event.now - Date.now() }),
      ...(event.type !== 'update' && { rollError: null }),
    })
    if (!live) this.#send()
    if (view.status === 'starting' && (!live || before?.status !== 'starting')) this.#witness(view)
  }

  #witness(view: GameView): void {
    const contribute = (randomness: string) =>
      api.games.contribute.mutate({ code: this.#code, randomness })
    // If it fails the game starts anyway, and the check at the end says what is missing.
    witnessStart(view, contribute).catch(() => undefined)
  }

  #showReaction(seat: number, emoji: Reaction): void {
    const reaction = { emoji }
    this.set({ reactions: { ...this.read().reactions, [seat]: reaction } })
    setTimeout(() => {
      const { reactions } = this.read()
      if (reactions[seat] === reaction) this.set({ reactions: { ...reactions, [seat]: undefined } })
    }, REACTION_MS)
  }
}
