import { type MoveTable, squareOfState } from '../token/chain.ts'
import type { System } from './plan.ts'

/** By state: its number in an order of elimination, in which the highest goes first. */
export type Ranks = Int32Array

/** States in mid-turn go just before their square. Best when memory holds only a streak. */
export function rankBySquare(chain: MoveTable): Ranks {
  const starts = new Int32Array(chain.size + 2)
  const ranks = new Int32Array(chain.states)
  for (let state = 0; state < chain.states; state++) {
    ranks[state] = starts[squareOfState(chain, state) + 1]!++
  }
  for (let square = 1; square < starts.length; square++) starts[square]! += starts[square - 1]!
  for (let state = 0; state < chain.states; state++) {
    ranks[state]! += starts[squareOfState(chain, state)]!
  }
  return ranks
}

/**
 * States in mid-turn go just before the highest square whose turn passes through them, the deepest
 * first. Best when memory holds where the turn began, since each then belongs to one square.
 */
export function rankByTurn(chain: MoveTable): Ranks {
  const { states, size, next, rolls } = chain.whole ?? chain
  const degree = rolls.length
  const ranks = new Int32Array(states)
  const movesTried = new Int32Array(states)
  let rank = states
  for (let square = size; square >= 0; square--) {
    const path = [square]
    while (path.length > 0) {
      const state = path.at(-1)!
      if (movesTried[state] === degree) ranks[path.pop()!] = --rank
      else {
        const target = next[state * degree + movesTried[state]!++]!
        if (target > size && movesTried[target] === 0) path.push(target)
      }
    }
  }
  return ranks
}

/** The same system with each state numbered by its rank. */
export function renumber(system: System, ranks: Ranks): System {
  const degree = system.probabilities.length
  const next = new Int32Array(system.next.length)
  const absorbing = new Uint8Array(system.states)
  for (let state = 0; state < system.states; state++) {
    const rank = ranks[state]!
    absorbing[rank] = system.absorbing[state]!
    for (let move = 0; move < degree; move++) {
      next[rank * degree + move] = ranks[system.next[state * degree + move]!]!
    }
  }
  return { states: system.states, probabilities: system.probabilities, next, absorbing }
}
