import type { Board } from './board.ts'
import type { Roll } from './dice.ts'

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

/** What a turn rule makes of one roll. */
export interface Verdict {
  /** `again` earns another roll, `pass` leaves that to the square's effect, `stop` ends the turn. */
  readonly next: 'again' | 'pass' | 'stop'
  /** Handed back with the turn's next roll. A whole number, 0 or more, with few possible values. */
  readonly memory: number
  /** If set, the roll is not played: the token goes to this square and the turn ends. */
  readonly forfeitTo?: number
}

/** Decides which rolls earn another and which are lost. Must be pure. */
export interface TurnRule {
  /** `memory` is 0 at the start of each turn. */
  judge(roll: Roll, from: number, memory: number): Verdict
  /** Promises that `judge` reads only a roll's `total` and `doubles`, so analysis does less work. */
  readonly ignoresFaces?: boolean
}

/** The house rule for extra rolls. */
export interface ExtraRoll {
  readonly on: 'six' | 'doubles'
  /** How many such rolls in a row end the turn, from 2 to 5. */
  readonly limit?: number
  /** What becomes of the roll that reaches the limit. */
  readonly atLimit?: 'move' | 'forfeit' | 'undo' | 'restart'
}

const PASS: Verdict = { next: 'pass', memory: 0 }
const AGAIN: Verdict = { next: 'again', memory: 0 }
const STOP: Verdict = { next: 'stop', memory: 0 }

export const oneRollATurn: TurnRule = { ignoresFaces: true, judge: () => PASS }

/**
 * Memory is the streak, plus `limit` × (1 + the square where the turn began) under `undo`.
 * It holds no more than the rule needs, since each value is a state for analysis to solve.
 */
export function extraRollRule({ on, limit, atLimit = 'move' }: ExtraRoll): TurnRule {
  const earns = (roll: Roll) => (on === 'six' ? roll.total === 6 : roll.doubles)
  if (limit === undefined) {
    return { ignoresFaces: true, judge: (roll) => (earns(roll) ? AGAIN : PASS) }
  }
  return {
    ignoresFaces: true,
    judge(roll, from, memory) {
      const streak = memory % limit
      const began = memory < limit ? from : (memory - streak) / limit - 1
      const kept = atLimit === 'undo' ? (began + 1) * limit : 0
      if (!earns(roll)) return { next: 'pass', memory: kept }
      if (streak + 1 < limit) return { next: 'again', memory: kept + streak + 1 }
      if (atLimit === 'move') return STOP
      // `began` is `from` unless the rule is `undo`.
      return { next: 'stop', memory: 0, forfeitTo: atLimit === 'restart' ? 0 : began }
    },
  }
}
