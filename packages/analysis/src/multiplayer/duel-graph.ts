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

  /** By roll: twice the key after it, plus 1 if the other player then rolls; -1 if it wins. */
  const targets = new Int32Array(degree)
  function findTargets(key: number): void {
    const roller = key % states
    const square = ((key / states) | 0) % squares
    const debt = (key / (states * squares)) | 0
    for (let roll = 0; roll < degree; roll++) {
      const target = chain.next[roller * degree + roll]!
      const flags = chain.flags[roller * degree + roll]!
      const other = flags & CAPTURES && squareOf[target] === square ? 0 : square
      // Turns are missed in alternation, the other's first, until one player has none left to miss.
      const lead = debt - (flags >> MISSED_SHIFT)
      if (target === goal) targets[roll] = -1
      else if (flags & EXTRA_ROLL) targets[roll] = 2 * keyOf(target, other, debt)
      else if (lead > 0) targets[roll] = 2 * keyOf(target, other, lead - 1)
      else targets[roll] = 2 * keyOf(other, target, 0 - lead) + 1
    }
  }

  /** Low for tokens far up. The leader goes second, so that its wait to finish takes no extra sweep. */
  function rankOf(key: number): number {
    const own = squareOf[key % states]!
    const other = ((key / states) | 0) % squares
    return 2 * (2 * chain.size - own - other) + (own > other ? 1 : 0)
  }

  // By key: 1 once it is reached, and then its position's number.
  const numbers = new Int32Array(keys)
  const rankEnds = new Int32Array(4 * squares + 1)
  const waiting = [keyOf(from, from, 0)]
  numbers[waiting[0]!] = 1
  let positions = 1
  while (waiting.length > 0) {
    if (++positions * degree > MOST_MOVES || !budget.spend(30 * degree)) return null
    const key = waiting.pop()!
    rankEnds[rankOf(key) + 1]!++
    findTargets(key)
    for (let roll = 0; roll < degree; roll++) {
      const target = targets[roll]! >> 1
      if (target < 0 || numbers[target] === 1) continue
      numbers[target] = 1
      waiting.push(target)
    }
  }

  // Within a rank, positions go in the order of their keys, so that a sweep reads memory in runs.
  for (let rank = 1; rank < rankEnds.length; rank++) rankEnds[rank]! += rankEnds[rank - 1]!
  for (let key = 0; key < keys; key++) {
    if (numbers[key] === 1) numbers[key] = ++rankEnds[rankOf(key)]!
  }
  const next = new Int32Array(positions * degree)
  for (let key = 0; key < keys; key++) {
    if (numbers[key] === 0) continue
    findTargets(key)
    for (let roll = 0, at = numbers[key]! * degree; roll < degree; roll++, at++) {
      const target = targets[roll]!
      if (target >= 0) next[at] = 2 * numbers[target >> 1]! + (target & 1)
    }
  }
  return {
    positions,
    next,
    find: (roller, square, turnsToMiss) => numbers[keyOf(roller, square, turnsToMiss)] ?? 0,
  }
}
