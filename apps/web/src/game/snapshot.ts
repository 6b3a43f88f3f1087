// What every kind of `GameClient` does with its snapshot.
import type { ReactionEvent } from '@ladders/protocol'
import type { Snapshot } from './client.ts'

const REACTION_MS = 3000

export const NOTHING_AWAITED = { asked: null, picked: null, given: null }

/** Before a game has been read. */
export const UNREAD: Snapshot = {
  view: null,
  live: false,
  unreachable: false,
  refusal: null,
  catchUps: 0,
  ...NOTHING_AWAITED,
  clockSkew: 0,
  reactions: {},
  rollError: null,
}

/** Puts an emoji by a seat, for a few seconds. */
export function showReaction(
  read: () => Snapshot,
  set: (change: Pick<Snapshot, 'reactions'>) => void,
  { seat, emoji }: Pick<ReactionEvent, 'seat' | 'emoji'>,
): void {
  const reaction = { emoji }
  set({ reactions: { ...read().reactions, [seat]: reaction } })
  setTimeout(() => {
    const { reactions } = read()
    if (reactions[seat] === reaction) set({ reactions: { ...reactions, [seat]: undefined } })
  }, REACTION_MS)
}
