import { ok } from '@ladders/engine'
import type { Budget } from '../budget.ts'
import { derive, type Figure, tooMuchWork } from '../figure.ts'
import type { Countdown } from '../length/countdown.ts'
import { MOST_LENGTHS, TAIL, TOO_MANY_LENGTHS } from '../length/distribution.ts'
import { EXTRA_ROLL, MISSED_SHIFT, type TokenChain } from '../token/chain.ts'
import { rollsAreTurns } from '../token/means.ts'

/** A chance this small changes no length's by more than rounding does. */
const NEGLIGIBLE = 1e-18

/** Chances by a count of rolls, from `least` up. Sums of independent counts are products of these. */
interface Counts {
  readonly least: number
  readonly chances: readonly number[]
}

/** By the rolls that it has made: a token's chance to be in each state. */
type Positions = Map<number, Float64Array>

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
    return lengths ? ok(lengths) : tooMuchWork("Counting every player's rolls round by round")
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
  if (4 * rounds ** 1.5 * chain.next.length > budget.left) return null
  const start = new Float64Array(chain.states)
  start[from] = 1
  // By the rounds to wait until the token's next turn.
  const waiting: Positions[] = [new Map([[0, start]])]
  const lengths: number[] = []
  let before: Counts = { least: 0, chances: [1] }

  for (let round = 1; round <= rounds; round++) {
    const least = NEGLIGIBLE / sum(before.chances) ** (players - 1)
    const finishing = playRound(chain, waiting, least, budget)
    if (!finishing) return null
    const after = countsOf(waiting)
    if (!budget.spend((players * (after.chances.length + 1)) ** 2)) return null

    // Horner's rule, for the sum over seats of finishing × after^seat × before^(later seats).
    let term = finishing
    let ending = finishing
    for (let seat = 1; seat < players; seat++) {
      term = multiply(term, after)
      ending = add(multiply(ending, before), term)
    }
    ending.chances.forEach((chance, index) => {
      addAt(lengths, ending.least + index, chance)
    })
    before = after
  }
  return lengths
}

/** Plays the turn of the tokens first in `waiting`, and gives the counts of those that finish. */
function playRound(
  { states, goal, next, flags, probabilities }: TokenChain,
  waiting: Positions[],
  least: number,
  budget: Budget,
): Counts | null {
  const degree = probabilities.length
  const rolling: Positions = waiting.shift() ?? new Map()
  const fewest = rolling.size === 0 ? 0 : Math.min(...rolling.keys())
  const chances: number[] = []

  function positionsAt(positions: Positions, rolls: number): Float64Array {
    if (!positions.has(rolls)) positions.set(rolls, new Float64Array(states))
    return positions.get(rolls)!
  }

  for (let rolls = fewest; rolling.size > 0; rolls++) {
    const here = rolling.get(rolls)
    rolling.delete(rolls)
    if (!here || sum(here) <= least) continue
    if (!budget.spend(2 * next.length + 500)) return null
    const again = positionsAt(rolling, rolls + 1)
    const ended: Float64Array[] = []
    for (let state = 0; state < states; state++) {
      const chance = here[state]!
      if (chance === 0) continue
      for (let move = 0, at = state * degree; move < degree; move++, at++) {
        let into = again
        if ((flags[at]! & EXTRA_ROLL) === 0) {
          const missed = flags[at]! >> MISSED_SHIFT
          while (ended.length <= missed) {
            waiting[ended.length] ??= new Map()
            ended.push(positionsAt(waiting[ended.length]!, rolls + 1))
          }
          into = ended[missed]!
        }
        into[next[at]!]! += chance * probabilities[move]!
      }
    }
    if (!ended[0]) continue
    addAt(chances, rolls - fewest, ended[0][goal]!)
    ended[0][goal] = 0
  }
  return { least: fewest + 1, chances }
}

function countsOf(waiting: readonly Positions[]): Counts {
  const entries = waiting.flatMap((positions) => [...positions])
  const least = entries.reduce((low, [rolls]) => Math.min(low, rolls), entries[0]?.[0] ?? 0)
  const chances: number[] = []
  for (const [rolls, position] of entries) addAt(chances, rolls - least, sum(position))
  return { least, chances }
}

function multiply(a: Counts, b: Counts): Counts {
  const chances = new Float64Array(a.chances.length + b.chances.length)
  for (let left = 0; left < a.chances.length; left++) {
    const chance = a.chances[left]!
    for (let right = 0; right < b.chances.length; right++) {
      chances[left + right]! += chance * b.chances[right]!
    }
  }
  const first = chances.findIndex((chance) => chance > 0)
  const last = chances.findLastIndex((chance) => chance > 0)
  const kept = first < 0 ? [] : Array.from(chances.subarray(first, last + 1))
  return { least: a.least + b.least + Math.max(0, first), chances: kept }
}

function add(a: Counts, b: Counts): Counts {
  const least = Math.min(a.least, b.least)
  const chances: number[] = []
  for (const counts of [a, b]) {
    counts.chances.forEach((chance, index) => {
      addAt(chances, counts.least - least + index, chance)
    })
  }
  return { least, chances }
}

function addAt(chances: number[], index: number, chance: number): void {
  while (chances.length <= index) chances.push(0)
  chances[index]! += chance
}

function sum(values: ArrayLike<number>): number {
  let total = 0
  for (let index = 0; index < values.length; index++) total += values[index]!
  return total
}
