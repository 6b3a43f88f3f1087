// Pages load this entry too, so it holds nothing of Node's.
import {
  applyEvent,
  type DecisionEvent,
  type GameEvent,
  type GameView,
  type ReactionEvent,
  type TurnEvent,
  type UpdateEvent,
} from '@ladders/protocol'
import type { TRPCClient } from '@trpc/client'
import { detailsOf, retryDelayAfter } from './retries.ts'
import type { AppRouter } from './router.ts'

export { readAllPages, withRetries } from './retries.ts'

/** Any tRPC client of a Ladders server that can subscribe. */
export interface Subscribable {
  readonly games: Pick<TRPCClient<AppRouter>['games'], 'subscribe'>
}

/** Where to follow a game from, and whom to tell. */
export interface FollowOptions {
  /** A view that an earlier call gave, so that only what is newer is sent. */
  readonly from?: GameView | null | undefined
  /**
   * The game as it is now, and the event that made it so. It is called on each connection too,
   * even if nothing was missed. A view is older than the one before only if the server has been
   * restored from a backup.
   */
  onView(view: GameView, event: TurnEvent | DecisionEvent | UpdateEvent): void
  onReaction?: ((event: ReactionEvent) => void) | undefined
  /** The last view may be out of date, until the next comes. Following goes on by itself. */
  onInterrupted?: ((error: unknown) => void) | undefined
  /** Following has ended, because the server refuses it or was never reached. */
  onError(error: unknown): void
  /** Following has ended, because the socket was closed on this side. */
  onClose?: (() => void) | undefined
}

/**
 * Keeps a view of a game current, through lost connections, restarts and outages, until the
 * function that it gives is called. The view is made of the subscription's events alone: a reply
 * to a mutation can overtake them, and folding one in would leave a gap.
 */
export function followGame(api: Subscribable, code: string, options: FollowOptions): () => void {
  let view = options.from ?? null
  let subscription: { unsubscribe(): void } | undefined
  let retry: ReturnType<typeof setTimeout> | undefined
  /** Grows when a subscription is given up, so that whatever it still delivers is ignored. */
  let attempt = 0

  function subscribe(): void {
    const own = attempt
    const whileCurrent =
      <Value>(handle: (value: Value) => void) =>
      (value: Value) => {
        if (own === attempt) handle(value)
      }
    subscription = api.games.subscribe.subscribe(
      { code, lastEventId: view?.version.toString() },
      {
        onData: whileCurrent(({ data }) => receive(data)),
        onError: whileCurrent(recover),
        // The server's `stopped` comes first. Without it, a subscription completes on closing.
        onStopped: whileCurrent<void>(() =>
          subscribeLater(new Error('The server ended the subscription.')),
        ),
        onComplete: whileCurrent<void>(() => {
          stop()
          options.onClose?.()
        }),
        onConnectionStateChange: whileCurrent(({ error }) => {
          if (error) options.onInterrupted?.(error)
        }),
      },
    )
  }

  function receive(event: GameEvent): void {
    if (event.type === 'reaction') {
      options.onReaction?.(event)
      return
    }
    try {
      view = applyEvent(view, event)
    } catch (error) {
      fail(error)
      return
    }
    // A part of a long backlog shows the game as it never was: paused, at some past roll.
    if (event.type !== 'update' || !event.partial) options.onView(view, event)
  }

  function recover(error: unknown): void {
    const details = detailsOf(error)
    const refusal = details?.refusal.code
    if (refusal === 'version-not-reached') {
      // The server knows less than the view does, so it was restored from a backup.
      view = null
      subscribeLater(error)
    } else if (details?.retryable && refusal !== 'too-many-guesses') subscribeLater(error)
    else fail(error)
  }

  function subscribeLater(error: unknown): void {
    stop()
    retry = setTimeout(subscribe, retryDelayAfter(error))
    options.onInterrupted?.(error)
  }

  function fail(error: unknown): void {
    stop()
    options.onError(error)
  }

  function stop(): void {
    attempt++
    clearTimeout(retry)
    subscription?.unsubscribe()
  }

  subscribe()
  return stop
}
