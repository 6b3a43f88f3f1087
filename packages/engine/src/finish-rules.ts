import type { Board } from './board.ts'

/** Decides where a roll lands, and so what happens near the goal. Must be pure. */
export interface FinishRule {
  /** A square from 0 to the board's size. `from` itself means that the token does not move. */
  land(from: number, total: number, board: Board): number
  /** The square on which the token turns round on its way there, for screens to animate. */
  bounceAt?(from: number, total: number, board: Board): number | null
}

/** The finishes that house rules can name. */
export type FinishName = 'exact' | 'bounce' | 'pass'

/** The built-in finishes. */
export const finishRules: Readonly<Record<FinishName, FinishRule>> = {
  exact: {
    land: (from, total, { size }) => (from + total > size ? from : from + total),
  },
  bounce: {
    land: (from, total, { size }) => Math.max(0, size - Math.abs(size - from - total)),
    bounceAt: (from, total, { size }) => (from + total > size ? size : null),
  },
  pass: {
    land: (from, total, { goal }) => Math.min(from + total, goal),
  },
}
