import { createSecret, hashSetup, type Setup } from '@ladders/fair-dice'
import type { GameInfo } from '@ladders/protocol'
import { type Stored, stored } from '../browser/stored.ts'

/** What this browser saw before the first roll, against which it checks the dice at the end. */
export interface Witnessed {
  readonly commitment: string
  readonly setupHash: string
  /** The randomness that it added, and whether the server said that it came in time. */
  readonly own?: { readonly seat: number; readonly value: string; readonly accepted: boolean }
}

export function witnessedIn(code: string): Stored<Witnessed | null> {
  return stored<Witnessed | null>(`witness.${code}`, null)
}

/** The set-up as the dice take it. */
export function frozenSetup({ board, rules, seats }: GameInfo): Setup {
  return { board, rules, seatOrder: seats.map(({ id }) => id) }
}

/**
 * At the start, keeps the commitment and the set-up, and only then adds this browser's randomness.
 * `contribute` gives the game with whatever was added.
 */
export async function witnessStart(
  game: GameInfo,
  contribute: (randomness: string) => Promise<GameInfo>,
): Promise<void> {
  const store = witnessedIn(game.code)
  // What was seen first stands: a server must not get to change the set-up once it has our share.
  const kept = store.read() ?? firstSight(game)
  store.write(kept)
  if (!kept.own || kept.own.accepted) return
  const { contributions } = await contribute(kept.own.value)
  // The same person on another device may have contributed first.
  const accepted = contributions[kept.own.seat] === kept.own.value
  store.write({ ...kept, own: { ...kept.own, accepted } })
}

function firstSight(game: GameInfo): Witnessed {
  const seat = game.seats.findIndex(({ mine }) => mine)
  return {
    commitment: game.commitment,
    setupHash: hashSetup(frozenSetup(game)),
    ...(seat >= 0 && { own: { seat, value: createSecret(), accepted: false } }),
  }
}
