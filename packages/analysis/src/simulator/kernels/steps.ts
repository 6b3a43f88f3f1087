import type { Moves } from '../moves.ts'

/** How a kernel packs what a word does to a token into 32 bits. */
export interface StepFormat {
  /** The step of no rolls from a state. */
  begin(state: number): number
  /** The state in which a step leaves the token, or -1 if it has finished. */
  stateAfter(step: number): number
  /** A step of `made` rolls, with one more move. */
  extend(step: number, move: number, made: number): number
}

/**
 * What each word of `length` rolls does from each state, at `state * words + word`: the token's
 * moves, joined end to end. Rolls that follow the goal in a word are never made.
 */
export function joinSteps(moves: Moves, length: number, format: StepFormat): Int32Array {
  const width = moves.chances.length
  let steps = Int32Array.from({ length: moves.states }, (_, state) => format.begin(state))
  for (let made = 0; made < length; made++) {
    const longer = new Int32Array(steps.length * width)
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at]!
      const state = format.stateAfter(step)
      for (let roll = 0; roll < width; roll++) {
        longer[at * width + roll] =
          state < 0 ? step : format.extend(step, moves.table[state * width + roll]!, made)
      }
    }
    steps = longer
  }
  return steps
}
