import type { Board } from './board.ts'
import type { Roll } from './dice.ts'

/** Decides which steps a roll offers. Must be pure. */
export interface ChoiceRule {
  /**
   * One or more whole numbers, in any order; repeats count once. A step takes the total's place.
   * One below 0 goes backwards, to square 0 at the furthest, and 0 stays put.
   */
  steps(roll: Roll, from: number, board: Board): readonly number[]
  /** Promises that `steps` reads only a roll's `total` and `doubles`, so analysis does less work. */
  readonly ignoresFaces?: boolean
  /** Promises less: that the order of the faces does not matter. */
  readonly ignoresOrder?: boolean
}

/** The choices that house rules can name. */
export type ChoiceName = 'die' | 'sumOrDifference' | 'direction'

/** When a question is asked: on landing where a jump starts, or before every move. */
export type AskName = 'jumps' | 'rolls'

/** The built-in choices. */
export const choiceRules: Readonly<Record<ChoiceName, ChoiceRule>> = {
  die: { ignoresOrder: true, steps: (roll) => roll.faces },
  sumOrDifference: {
    ignoresOrder: true,
    steps: ({ total, faces }) => [total, Math.abs(total - 2 * faces[0]!) || total],
  },
  direction: {
    ignoresFaces: true,
    steps: ({ total }, from) => (from > total ? [total, -total] : [total]),
  },
}
