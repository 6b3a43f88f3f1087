import { ok } from '@ladders/engine'
import type { Budget } from '../budget.ts'
import { derive, type Figure, tooMuchWork } from '../figure.ts'
import type { Countdown } from '../length/countdown.ts'
import { MOST_LENGTHS, TAIL, TOO_MANY_LENGTHS } from '../length/distribution.ts'
import type { TokenChain } from '../token/chain.ts'
import { rollsAreTurns } from '../token/means.ts'
import { either, type RollCounts, sum, together } from './roll-counts.ts'
import { RoundWalk } from './round-walk.ts'

/** A chance this small changes no length's by more than rounding does. */
const NEGLIGIBLE = 1e-17

/** By number of rolls: the chance that tokens that never meet take so many until the first wins. */
export function raceLength(
  chain: TokenChain,
  byTurn: Countdown,
  from: number,
  players: number,
  budget: Budget,
): Figure<number[]> {
  return derive(byTurn.firstBelow((TAIL / 2) ** (1 / players)), (rounds) => {
    if (rounds * players >= MOST_LENGTHS) return TOO_MANY_LENGTHS
    const lengths = rollsAreTurns(chain)
      ? oneRollATurn(byTurn, players, rounds)
      : anyRollsATurn(chain, from, players, rounds, budget)
    return lengths ? ok(lengths) : tooMuchWork('rounds')
  })
}

function oneRollATurn(byTurn: Countdown, players: number, rounds: number): number[] {
  const lengths = [0]
  for (let round = 1; round <= rounds; round++) {
    const before = byTurn.alive(round - 1)
    const after = byTurn.alive(round)
    for (let seat = 0; seat < players; seat++) {
      lengths.push(byTurn.finish(round) * after ** seat * before ** (players - 1 - seat))
    }
  }
  return lengths
}

/** The same sum, with each chance spread over the rolls that the token may have made by then. */
function anyRollsATurn(
  chain: TokenChain,
  from: number,
  players: number,
  rounds: number,
  budget: Budget,
): number[] | null {
  // The counts spread as the root of the rounds, which foretells a hopeless case.
  if (8 * rounds ** 1.5 * chain.next.length > budget.left) return null
  const walk = new RoundWalk(chain, from)
  const endings: RollCounts[] = []
  let before: RollCounts = { least: 0, chances: Float64Array.of(1) }

  for (let count = 0; count < rounds; count++) {
    const round = walk.playRound(NEGLIGIBLE / sum(before.chances) ** (players - 1), budget)
    if (!round || !budget.spend(2 * (players * round.playing.chances.length) ** 2)) return null
    // Horner's rule, for the sum over seats of finishing × playing^(earlier seats) × before^(later).
    let term = round.finishing
    let ending = term
    for (let seat = 1; seat < players; seat++) {
      term = together(term, round.playing)
      ending = either([together(ending, before), term])
    }
    endings.push(ending)
    before = round.playing
  }
  const { chances } = either([{ least: 0, chances: Float64Array.of(0) }, ...endings])
  return Array.from(chances.subarray(0, chances.findLastIndex((chance) => chance > NEGLIGIBLE) + 1))
}
