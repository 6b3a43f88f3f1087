import type { GameInfo } from '@ladders/api/games'
import { createSecret, hashSetup, type Setup } from '@ladders/fair-dice'
import { useEffect, useEffectEvent } from 'react'
import { api } from '../api/client.ts'
import { type Stored, stored } from '../device/stored.ts'

/** What this browser saw before the first roll, against which it checks the dice at the end. */
export interface Kept {
  readonly commitment: string
  readonly setupHash: string
  /** The randomness that it added, and whether the server said that it came in time. */
  readonly own?: { readonly seat: number; readonly value: string; readonly accepted: boolean }
}

export function keptFor(code: string): Stored<Kept | null> {
  return stored<Kept | null>(`witness.${code}`, null)
}

/** The set-up as the dice take it. */
export function frozenSetup({ board, rules, seats }: GameInfo): Setup {
  return { board, rules, seatOrder: seats.map(({ id }) => id) }
}

/** At the start, keeps the commitment and the set-up, and only then adds this browser's randomness. */
export function useWitness(game: GameInfo | null, live: boolean): void {
  const due = live && game?.status === 'starting'
  const witness = useEffectEvent(() => contribute(game!))
  useEffect(() => {
    // If it fails the game starts anyway, and the check at the end says what is missing.
    if (due) witness().catch(() => undefined)
  }, [due])
}

async function contribute(game: GameInfo): Promise<void> {
  const store = keptFor(game.code)
  // What was seen first stands: a server must not get to change the set-up once it has our share.
  const kept = store.read() ?? firstSight(game)
  store.write(kept)
  if (!kept.own || kept.own.accepted) return
  const { contributions } = await api.games.contribute.mutate({
    code: game.code,
    randomness: kept.own.value,
  })
  // The same person on another device may have contributed first.
  const accepted = contributions[kept.own.seat] === kept.own.value
  store.write({ ...kept, own: { ...kept.own, accepted } })
}

function firstSight(game: GameInfo): Kept {
  const seat = game.seats.findIndex(({ mine }) => mine)
  return {
    commitment: game.commitment,
    setupHash: hashSetup(frozenSetup(game)),
    ...(seat >= 0 && { own: { seat, value: createSecret(), accepted: false } }),
  }
}
