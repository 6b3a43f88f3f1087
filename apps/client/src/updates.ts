import { type GameView, hasEnded, type PlayedTurn } from '@ladders/protocol'
import { type FollowOptions, followGame, type Subscribable } from './follow.ts'

/** A game as it is now, and the rolls that the update before did not have. */
export interface GameUpdate {
  readonly view: GameView
  readonly turns: readonly PlayedTurn[]
}

/** How to follow a game in a loop. */
export interface UpdateOptions
  extends Pick<FollowOptions, 'from' | 'onReaction' | 'onInterrupted'> {
  /** Ends the loop by throwing the signal's reason. */
  readonly signal?: AbortSignal | undefined
}

/**
 * {@link followGame} as a loop, which ends with the game, on `break`, or when the socket is closed.
 * What happens while the loop's body runs comes as one update, so a slow reader never acts on an
 * old view, and misses no roll.
 */
export async function* gameUpdates(
  api: Subscribable,
  code: string,
  { signal, ...options }: UpdateOptions = {},
): AsyncGenerator<GameUpdate, void, undefined> {
  signal?.throwIfAborted()
  let rolls = options.from?.turns.length ?? 0
  let unread: GameView | undefined
  let end: { readonly error: unknown } | 'closed' | undefined
  let wake: (() => void) | undefined

  function finish(how: typeof end): void {
    end ??= how
    wake?.()
  }

  const stop = followGame(api, code, {
    ...options,
    onView(view) {
      unread = view
      wake?.()
    },
    onError: (error) => finish({ error }),
    onClose: () => finish('closed'),
  })
  const abort = () => {
    stop()
    wake?.()
  }
  signal?.addEventListener('abort', abort)
  try {
    for (;;) {
      signal?.throwIfAborted()
      if (unread) {
        const view: GameView = unread
        unread = undefined
        yield { view, turns: view.turns.slice(rolls) }
        rolls = view.turns.length
        if (hasEnded(view.status)) return
      } else if (end === 'closed') return
      else if (end) throw end.error
      else {
        await new Promise<void>((resolve) => {
          wake = resolve
        })
      }
    }
  } finally {
    signal?.removeEventListener('abort', abort)
    stop()
  }
}
