import type { GameView } from '@ladders/api/games'
import { type GameFile, verifyGame } from '@ladders/fair-dice'
import { frozenSetup, type Kept } from '../live/witness.ts'

/**
 * `verified`: the rolls follow from what this browser kept, its own randomness included.
 * `consistent`: they follow from the secret, but this browser added nothing to them.
 */
export interface DiceCheck {
  readonly verdict: 'verified' | 'consistent' | 'failed'
  readonly explanation: string
}

/** Checks the very turns that this page shows, and takes the server's word for nothing. */
export function checkDice(view: GameView, kept: Kept | null): DiceCheck {
  const own = kept?.own
  const used = own && (own.accepted || view.contributions[own.seat] === own.value)
  const checked = verifyGame(fileOf(view), {
    commitment: kept?.commitment,
    setupHash: kept?.setupHash,
    contributions: used ? [own] : [],
  })
  if (!checked.ok) return { verdict: 'failed', explanation: checked.error.message }
  if (used) {
    return {
      verdict: 'verified',
      explanation:
        'Before the first roll, this browser kept the server’s sealed secret and the set-up, then mixed in randomness of its own. It has now worked out every roll again from those, and they all match.',
    }
  }
  return {
    verdict: 'consistent',
    explanation: kept
      ? 'Every roll matches the sealed secret and the set-up that this browser saw at the start. None of its own randomness went into them, so it cannot vouch for how the secret was picked.'
      : 'Every roll matches the secret that the server revealed. This browser was not there at the start, so it cannot vouch that the secret was sealed beforehand.',
  }
}

function fileOf(view: GameView): GameFile {
  return {
    format: 'ladders-game',
    version: 1,
    status: view.status as GameFile['status'],
    commitment: view.commitment,
    secret: view.secret!,
    setup: frozenSetup(view),
    contributions: view.contributions,
    players: view.seats.map(({ name }) => name),
    turns: view.turns.map(({ seat, faces, from, landed, to }) => ({
      seat,
      faces,
      from,
      landed,
      to,
    })),
    finishOrder: view.state!.finishOrder,
  }
}
