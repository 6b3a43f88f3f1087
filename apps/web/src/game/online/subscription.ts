import { followGame } from '@ladders/client/follow'
import type { GameEvent, GameView } from '@ladders/protocol'
import { api } from '../../api/client.ts'
import { Connection } from '../../api/connection.ts'
import { isPassing, messageOf, refusalOf, retryDelayAfter } from '../../api/errors.ts'
import type { Socket } from '../../api/socket.ts'
import type { Snapshot } from '../client.ts'
import { NOTHING_AWAITED, showReaction, UNREAD } from '../snapshot.ts'
import { witnessStart } from '../witness.ts'

/** Follows one game, and sends its rolls, choices and answers until they are played. */
export class GameSubscription extends Connection<Snapshot> {
  readonly #code: string

  constructor(code: string) {
    super(UNREAD)
    this.#code = code
  }

  protected follow(socket: Socket['api'], fail: (error?: unknown) => void): () => void {
    return followGame(socket, this.#code, {
      from: this.read().view,
      onView: (view, event) => this.#show(view, event),
      onReaction: (event) => showReaction(this.read, (change) => this.set(change), event),
      onInterrupted: (error) => {
        // After a restore from a backup, the screens start afresh from what the server has.
        const restored = refusalOf(error)?.code === 'version-not-reached'
        this.set({
          live: false,
          unreachable: true,
          ...(restored && { view: null, ...NOTHING_AWAITED }),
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
    if (!isOpen(view, 'choose', index) || picked !== null) return
    this.set({ picked: step, rollError: null })
    this.#send()
  }

  /** Gives an answer, and goes on sending it until that roll is played, by this answer or another. */
  readonly answer = (index: number, given: string): void => {
    if (!isOpen(this.read().view, 'ask', index) || this.read().given !== null) return
    this.set({ given, rollError: null })
    this.#send()
  }

  /** Sends the roll, the pick or the answer that is awaited. */
  #send(): void {
    const { view, asked, picked, given } = this.read()
    if (!this.api || (asked ?? picked ?? given) === null) return
    const { games } = this.api
    const roll = { code: this.#code, index: view!.turns.length }
    const sent =
      given !== null
        ? games.answer.mutate({ ...roll, given })
        : picked !== null
          ? games.choose.mutate({ ...roll, step: picked })
          : games.roll.mutate(roll)
    sent.catch((error) => {
      const now = this.read()
      const isAwaited = now.asked === asked && now.picked === picked && now.given === given
      if (now.view?.turns.length !== roll.index || !isAwaited) return
      if (isPassing(error)) setTimeout(() => this.#send(), retryDelayAfter(error))
      else this.set({ ...NOTHING_AWAITED, rollError: messageOf(error) })
    })
  }

  #show(view: GameView, event: GameEvent): void {
    const { view: before, live, catchUps, asked, picked, given } = this.read()
    const missedTurns = !live && view.turns.length !== before?.turns.length
    this.setLive({
      view,
      catchUps: missedTurns ? catchUps + 1 : catchUps,
      asked: asked === view.turns.length && !view.openRoll ? asked : null,
      picked: isOpen(view, 'choose', before?.turns.length) ? picked : null,
      given: isOpen(view, 'ask', before?.turns.length) ? given : null,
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
}

function isOpen(view: GameView | null, kind: 'choose' | 'ask', index: number | undefined): boolean {
  return view?.openRoll?.kind === kind && view.openRoll.index === index
}
