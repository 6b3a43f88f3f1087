import type { Moves } from '../moves.ts'

/** How a kernel packs what a word does to a token into 32 bits. */
export interface StepFormat {
  /** The step of no rolls from a state. */
  begin(state: number): number
  /** The state in which a step leaves the token, or -1 if it has finished. */
  stateAfter(step: number): number
  /** The bits of a step that outlast one more move. */
  readonly lasting: number
  /** What a move adds to those bits, in a step that has `made` rolls already. */
  added(move: number, made: number): number
}

/**
 * What each word of `length` rolls does from each state, at `state * words + word`: the token's
 * moves, joined end to end. Rolls that follow the goal in a word are never made.
 */
export function joinSteps(moves: Moves, length: number, format: StepFormat): Int32Array {
  const width = moves.chances.length
  let steps = Int32Array.from({ length: moves.states }, (_, state) => format.begin(state))
  for (let made = 0; made < length; made++) {
    const additions = moves.table.map((move) => format.added(move, made))
    const longer = new Int32Array(steps.length * width)
    const states = steps.map(format.stateAfter)
    extend(steps, states, additions, format.lasting, longer)
    steps = longer
  }
  return steps
}

function extend(
  steps: Int32Array,
  states: Int32Array,
  additions: Int32Array,
  lasting: number,
  longer: Int32Array,
): void {
  const width = longer.length / steps.length
  for (let at = 0, to = 0; at < steps.length; at++) {
    const step = steps[at]!
    const row = states[at]! * width
    for (let roll = 0; roll < width; roll++) {
      longer[to++] = row < 0 ? step : (step & lasting) + additions[row + roll]!
    }
  }
}
