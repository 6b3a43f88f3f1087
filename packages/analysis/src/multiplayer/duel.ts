import type { Budget } from '../budget.ts'
import { type Figure, tooMuchWork } from '../figure.ts'
import { rollClock } from '../length/clocks.ts'
import { Countdown } from '../length/countdown.ts'
import { type LengthDistribution, listLengths } from '../length/distribution.ts'
import type { TokenChain } from '../token/chain.ts'
import { type DuelGraph, makeDuelGraph } from './duel-graph.ts'

/** The most that a chance may be out by, and the expected rolls relative to their size. */
const TOLERANCE = 1e-12
/** A position with this much less play left than another no longer counts. */
const NEGLIGIBLE = 1e-15

/** Each position has four numbers: games ended, rolls made, the roller's lead, and that negated. */
const ENDED = 0
const ROLLS = 1
const LEAD = 2

/** A game between two tokens that capture. */
export interface Duel {
  readonly graph: DuelGraph
  /** By both players, from the start until one finishes. */
  readonly rolls: number
  /** The roller's chance to win, or `null` for a position that play never reaches. */
  chance(roller: number, square: number, turnsToMiss: number): number | null
}

/**
 * Two tokens have too many positions to eliminate, so they are swept from the top of the board down,
 * each sweep adding the games with one more setback. Sweeping stops on a proof, never on a lull:
 * a sweep averages the one before, so the rolls and the lead that it adds per game ended bound those
 * of all sweeps to come. `null` if the bounds do not meet within the budget.
 */
export function solveDuel(chain: TokenChain, from: number, budget: Budget): Duel | null {
  const graph = makeDuelGraph(chain, from, budget)
  if (!graph) return null
  const start = 4 * graph.find(from, from, 0)
  const added = new Float64Array(4 * graph.positions)
  const sums = new Float64Array(4 * graph.positions)
  added[ENDED] = 1
  added[LEAD] = 1

  for (let count = 0; budget.spend(2 * graph.next.length + 100); count++) {
    const mostRolls = sweep(graph, chain.probabilities, added, sums, count === 0 ? 1 : 0)
    added.fill(0, 0, 4)
    const rolls = count % 8 === 7 ? boundRolls(added, sums, start, mostRolls) : null
    if (rolls === null) continue
    return {
      graph,
      rolls,
      chance(roller, square, turnsToMiss) {
        const position = graph.find(roller, square, turnsToMiss)
        if (position === 0) return null
        return Math.max(0, Math.min(1, (1 + sums[4 * position + LEAD]!) / 2))
      },
    }
  }
  return null
}

/** Replaces what the last sweep added by what this one adds. Gives the most rolls added anywhere. */
function sweep(
  { positions, next }: DuelGraph,
  probabilities: Float64Array,
  added: Float64Array,
  sums: Float64Array,
  ownRoll: number,
): number {
  const degree = probabilities.length
  let mostRolls = 0
  for (let position = 1, at = degree; position < positions; position++) {
    let ended = 0
    let rolls = ownRoll
    let lead = 0
    for (let move = 0; move < degree; move++, at++) {
      const probability = probabilities[move]!
      const entry = next[at]!
      const target = (entry >> 1) << 2
      ended += probability * added[target | ENDED]!
      rolls += probability * added[target | ROLLS]!
      lead += probability * added[target | LEAD | (entry & 1)]!
    }
    const own = 4 * position
    added[own + ENDED] = ended
    added[own + ROLLS] = rolls
    added[own + LEAD] = lead
    added[own + LEAD + 1] = -lead
    sums[own + ENDED]! += ended
    sums[own + ROLLS]! += rolls
    sums[own + LEAD]! += lead
    if (rolls > mostRolls) mostRolls = rolls
  }
  return mostRolls
}

/** The rolls expected from the start, if they and every chance are now within the tolerance. */
function boundRolls(
  added: Float64Array,
  sums: Float64Array,
  start: number,
  mostRolls: number,
): number | null {
  let unfinished = 0
  let lead = 0
  let quickest = Number.POSITIVE_INFINITY
  let slowest = 0
  for (let own = 4; own < added.length; own += 4) {
    const rolls = added[own + ROLLS]!
    if (rolls <= NEGLIGIBLE * mostRolls) continue
    const ended = added[own + ENDED]!
    unfinished = Math.max(unfinished, 1 - sums[own + ENDED]!)
    lead = Math.max(lead, ended > 0 ? Math.abs(added[own + LEAD]!) / ended : 1)
    quickest = Math.min(quickest, rolls / ended)
    slowest = Math.max(slowest, rolls / ended)
  }
  const rolls = sums[start + ROLLS]!
  if (unfinished <= TOLERANCE && mostRolls <= TOLERANCE * rolls) return rolls

  const left = Math.max(0, 1 - sums[start + ENDED]!)
  const least = rolls + left * quickest
  const close = unfinished * lead <= TOLERANCE && left * (slowest - quickest) <= TOLERANCE * least
  return close ? least : null
}

/** A countdown seldom settles before this many means, so one that could not get there never starts. */
const MEANS_TO_SETTLE = 5

/** The rolls of two tokens that capture, counted down as those of one token on their positions. */
export function duelLength(
  { probabilities }: TokenChain,
  { graph, rolls }: Duel,
  from: number,
  budget: Budget,
): Figure<LengthDistribution> {
  const next = graph.next.map((target) => target >> 1)
  const playing = new Int32Array(graph.positions - 1).map((_, index) => index + 1)
  const clock = rollClock({ states: graph.positions, goal: 0, next, probabilities }, playing)
  if (MEANS_TO_SETTLE * rolls * clock.steps > budget.left) {
    return tooMuchWork('twoTokens')
  }
  return listLengths(new Countdown(clock, graph.find(from, from, 0), budget), rolls)
}
