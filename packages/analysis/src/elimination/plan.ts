import { integers } from '../array-pool.ts'
/** A Markov chain in which every state has one move for each of `probabilities`. */
export interface System {
  readonly states: number
  readonly probabilities: Float64Array
  /** `next[state * probabilities.length + move]` is where a move leads. */
  readonly next: Int32Array
  /** By state: 1 where the walk ends. Every other state must lead to one of these. */
  readonly absorbing: Uint8Array
}

/**
 * What eliminating the states from the highest down will take. A *tail* is a state that a higher
 * one moves to. It is *open* from the first such state until its own turn comes.
 */
export interface Plan {
  /** By state: 1 + the lowest state below that moves up to it, or 0. Its row is kept until then. */
  readonly lastUse: Int32Array
  /** The most tails open at once. */
  readonly width: number
  /** The most rows kept at once. */
  readonly height: number
  readonly steps: number
  /** At most how many numbers the elimination holds, beyond a few for each state. */
  readonly numbers: number
}

export function planElimination({ states, next, probabilities, absorbing }: System): Plan {
  const degree = probabilities.length
  const lastUse = integers(states)
  // Two numbers a state: how many tails are open at its turn if it is one, and the rows it ends.
  const counts = integers(2 * states)
  let open = 0
  let width = 0
  let columns = 0
  for (let state = states - 1; state >= 0; state--) {
    if (absorbing[state] === 0) {
      for (let at = state * degree, end = at + degree; at < end; at++) {
        const target = next[at]!
        if (target > state) lastUse[target] = state + 1
        else if (target < state && counts[2 * target] === 0) counts[2 * target] = ++open
      }
    }
    if (open > width) width = open
    columns += open + 4
    if (counts[2 * state] !== 0) counts[2 * state] = open--
  }

  let rows = 0
  let height = 0
  let steps = columns * degree
  let stored = 0
  for (let state = states - 1; state >= 0; state--) {
    if (++rows > height) height = rows
    const tails = counts[2 * state]!
    if (tails !== 0) {
      steps += rows * (tails + 2)
      stored += 2 * (rows + tails)
    }
    counts[2 * (lastUse[state] === 0 ? state : lastUse[state]! - 1) + 1]!++
    rows -= counts[2 * state + 1]!
  }
  return { lastUse, width, height, steps, numbers: stored + height * width }
}
