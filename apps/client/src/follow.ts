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
import type { AppRouter } from './router.ts'
import { type ConnectionOptions, keepSubscribed } from './subscription.ts'

export { readAllPages, withRetries } from './retries.ts'

/** Any tRPC client of a Ladders server that can subscribe. */
export interface Subscribable {
  readonly games: Pick<TRPCClient<AppRouter>['games'], 'subscribe'>
}

/** Where to follow a game from, and whom to tell. */
export interface FollowOptions extends ConnectionOptions {
  /** A view that an earlier call gave, so that only what is newer is sent. */
  readonly from?: GameView | null | undefined
  /**
   * The game as it is now, and the event that made it so. It is called on each connection too,
   * even if nothing was missed. A view is older than the one before only if the server has been
   * restored from a backup.
   */
  onView(view: GameView, event: TurnEvent | DecisionEvent | UpdateEvent): void
  onReaction?: ((event: ReactionEvent) => void) | undefined
}

/**
 * Keeps a view of a game current, through lost connections, restarts and outages, until the
 * function that it gives is called. The view is made of the subscription's events alone: a reply
 * to a mutation can overtake them, and folding one in would leave a gap.
 */
export function followGame(api: Subscribable, code: string, options: FollowOptions): () => void {
  let view = options.from ?? null

  function receive(event: GameEvent, fail: (error: unknown) => void): void {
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

  return keepSubscribed<{ readonly data: GameEvent }>(
    {
      subscribe: (observer) =>
        api.games.subscribe.subscribe({ code, lastEventId: view?.version.toString() }, observer),
      receive: ({ data }, fail) => receive(data, fail),
      recovers(refusal) {
        if (refusal !== 'version-not-reached') return false
        // The server knows less than the view does, so it was restored from a backup.
        view = null
        return true
      },
    },
    options,
  )
}
