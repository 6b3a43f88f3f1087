import type { Budget } from '../budget.ts'
import {
  CAPTURES,
  EXTRA_ROLL,
  MISSED_SHIFT,
  squareOfState,
  type TokenChain,
} from '../token/chain.ts'

/** The most squares on which two tokens that capture are solved exactly. */
export const MOST_DUEL_SQUARES = 400
const MOST_KEYS = 24_000_000
const MOST_MOVES = 24_000_000

/**
 * Every position that two tokens can reach: the state of the one about to roll, the other's square,
 * and the turns that the other has to miss. Position 0 is the end, which the roller has just won.
 * The rest are numbered with those furthest up the board first.
 */
export interface DuelGraph {
  readonly positions: number
  /** By move: twice the position that it leads to, plus 1 if the other player then rolls. */
  readonly next: Int32Array
  /** A position's number, or 0 if play never gets there. */
  find(roller: number, square: number, turnsToMiss: number): number
}

export function makeDuelGraph(chain: TokenChain, from: number, budget: Budget): DuelGraph | null {
  const { states, goal } = chain
  const squares = chain.size + 1
  const degree = chain.rolls.length
  const debts = 1 + (chain.allFlags >> MISSED_SHIFT)
  const keys = states * squares * debts
  if (chain.size > MOST_DUEL_SQUARES || keys > MOST_KEYS || !budget.spend(4 * keys)) return null
  const squareOf = Int32Array.from({ length: states }, (_, state) => squareOfState(chain, state))
  const keyOf = (roller: number, square: number, debt: number) =>
    (debt * squares + square) * states + roller

  /** Twice the key after a roll, plus 1 if the other player then rolls; -1 if the roll wins. */
  function after(roller: number, square: number, debt: number, roll: number): number {
    const target = chain.next[roller * degree + roll]!
    if (target === goal) return -1
    const flags = chain.flags[roller * degree + roll]!
    const other = flags & CAPTURES && squareOf[target] === square ? 0 : square
    if (flags & EXTRA_ROLL) return 2 * keyOf(target, other, debt)
    // Turns are missed in alternation, the other's first, until one player has none left to miss.
    const lead = debt - (flags >> MISSED_SHIFT)
    return lead > 0 ? 2 * keyOf(target, other, lead - 1) : 2 * keyOf(other, target, 0 - lead) + 1
  }

  // By key: 1 + its place in the order of discovery.
  const numbers = new Int32Array(keys)
  const found = [keyOf(from, from, 0)]
  numbers[found[0]!] = 1
  // By place: how near the start the position is, as a rank to sort by.
  const ranks: number[] = []
  const rankEnds = new Int32Array(4 * squares + 1)
  for (const key of found) {
    if (found.length * degree > MOST_MOVES || !budget.spend(30 * degree)) return null
    const roller = key % states
    const rest = (key - roller) / states
    const square = rest % squares
    for (let roll = 0; roll < degree; roll++) {
      const target = after(roller, square, (rest - square) / squares, roll) >> 1
      if (target >= 0 && numbers[target] === 0) numbers[target] = found.push(target)
    }
    // The leader goes second, so that its wait for an exact roll takes no extra sweep.
    const own = squareOf[roller]!
    const rank = 2 * (2 * chain.size - own - square) + (own > square ? 1 : 0)
    ranks.push(rank)
    rankEnds[rank + 1]!++
  }

  for (let rank = 1; rank < rankEnds.length; rank++) rankEnds[rank]! += rankEnds[rank - 1]!
  found.forEach((key, place) => {
    numbers[key] = ++rankEnds[ranks[place]!]!
  })
  const next = new Int32Array((found.length + 1) * degree)
  for (const key of found) {
    const roller = key % states
    const rest = (key - roller) / states
    const square = rest % squares
    for (let roll = 0; roll < degree; roll++) {
      const target = after(roller, square, (rest - square) / squares, roll)
      if (target >= 0)
        next[numbers[key]! * degree + roll] = 2 * numbers[target >> 1]! + (target & 1)
    }
  }
  return {
    positions: found.length + 1,
    next,
    find: (roller, square, turnsToMiss) => numbers[keyOf(roller, square, turnsToMiss)] ?? 0,
  }
}
