import { type GameFile, gameFileVersion, verifyGame, type WitnessFile } from '@ladders/fair-dice'
import type { GameView } from '@ladders/protocol'
import { deviceText } from '../../language/device-text.ts'
import { faultText } from '../../language/fault-text.ts'
import { resultsText } from '../../language/results-text.ts'
import { isDeviceCode } from '../links.ts'
import { frozenSetup, type Witnessed } from '../witness.ts'

const { say } = resultsText

/**
 * `verified`: the rolls follow from what this browser kept, its own randomness included.
 * `consistent`: they follow from the secret, but this browser added nothing to them.
 */
export interface DiceCheck {
  readonly verdict: 'verified' | 'consistent' | 'failed'
  readonly explanation: string
}

/** Checks the very turns that this page shows, and takes the server's word for nothing. */
export function checkDice(view: GameView, kept: Witnessed | null): DiceCheck {
  const own = kept?.own
  const used = own && (own.accepted || view.contributions[own.seat] === own.value)
  const checked = verifyGame(fileOf(view), {
    commitment: kept?.commitment,
    setupHash: kept?.setupHash,
    contributions: used ? [own] : [],
  })
  if (!checked.ok) return { verdict: 'failed', explanation: faultText.fault(checked.error) }
  if (isDeviceCode(view.code)) {
    return { verdict: 'verified', explanation: deviceText.say('device.dice') }
  }
  if (used) {
    return {
      verdict: 'verified',
      explanation: say('fairness.verifiedMeans'),
    }
  }
  return { verdict: 'consistent', explanation: whyNotVerified(view, kept) }
}

function whyNotVerified({ contributions }: GameView, kept: Witnessed | null): string {
  if (!kept) {
    return say('fairness.notThere')
  }
  const own = !kept.own ? 'none' : contributions[kept.own.seat] ? 'replaced' : 'late'
  return say('fairness.notOwn', { own })
}

/** What was kept, for `ladders verify`. It holds this browser's randomness even if that went unused. */
export function witnessFileOf(
  code: string,
  { commitment, setupHash, own }: Witnessed,
): WitnessFile {
  const contributions = own ? [{ seat: own.seat, value: own.value }] : []
  return { format: 'ladders-witness', version: 1, code, commitment, setupHash, contributions }
}

function fileOf(view: GameView): GameFile {
  return {
    format: 'ladders-game',
    version: gameFileVersion(view.rules),
    status: view.status as GameFile['status'],
    commitment: view.commitment,
    secret: view.secret!,
    setup: frozenSetup(view),
    contributions: view.contributions,
    players: view.seats.map(({ name }) => name),
    turns: view.turns.map(({ seat, faces, step, right, from, landed, to }) => ({
      seat,
      faces,
      ...(step !== undefined && { step }),
      ...(right !== undefined && { right }),
      from,
      landed,
      to,
    })),
    finishOrder: view.state!.finishOrder,
  }
}
