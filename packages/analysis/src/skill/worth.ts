import { type Board, decide, type GameState, type Rules, unwrap } from '@ladders/engine'
import { type BestPlay, rateSteps } from '../choices/rate.ts'
import type { NoFigure } from '../figure.ts'
import { chanceAgainst, type DuelValues, soleRival, TIE } from '../multiplayer/to-win/values.ts'
import { openOptions } from './plain.ts'

/** All that perfect play needs, as plain data and typed arrays: a worker can make it and post it. */
export interface SolvedChoices {
  readonly best: BestPlay
  /** `null` if it was not needed, or is not known. */
  readonly duel: DuelValues | null
  /** Why the value between two players is not known: at all, or, beside a `duel`, in some positions. */
  readonly noDuel: NoFigure | null
  /** Of one token, under best play. */
  readonly expectedRolls: number
  /** The memory that the tables take, for a cache to count. */
  readonly bytes: number
}

/** What options are weighed in: the chance to win, or the turns that the token still expects to need. */
export type Measure = 'win' | 'turns'

/** What one step is worth to the player who takes it. */
export interface OptionWorth {
  readonly step: number
  readonly worth: number
  /** What it gives up against the best step: 0 for that step and its equals, otherwise more. */
  readonly cost: number
}

/** A choice, weighed. */
export interface Weighed {
  readonly measure: Measure
  /** The step that a perfect player takes. */
  readonly best: number
  /** In the order of the decision's options. */
  readonly options: readonly OptionWorth[]
}

/** The buffers of the tables, as a transfer list for `postMessage`. */
export function buffersOf({ best, duel }: Pick<SolvedChoices, 'best' | 'duel'>): ArrayBuffer[] {
  const arrays = [best.turns, best.steps, ...(duel ? [duel.leads] : [])]
  return arrays.map(({ buffer }) => buffer as ArrayBuffer)
}

/**
 * What each option of the open choice is worth: in chance to win if two players are left and that
 * is known, otherwise in turns. With `playOn`, the last two play for the better place.
 */
export function weighOptions(
  board: Board,
  rules: Rules,
  solved: SolvedChoices,
  state: GameState,
): Weighed {
  const byTurns = weighTurns(board, rules, solved, state)
  const chances = byTurns.options.map(({ step }) => chanceAfter(board, rules, solved, state, step))
  if (!chances.every((chance) => chance !== null)) return byTurns
  const top = Math.max(...chances)
  const options = byTurns.options.map(({ step }, index) => {
    const worth = chances[index]!
    return { step, worth, cost: top - worth > TIE ? top - worth : 0 }
  })
  const quickest = options.findIndex(({ step }) => step === byTurns.best)
  return { measure: 'win', best: options[pickToWin(chances, quickest)]!.step, options }
}

/**
 * Which of some chances a perfect player takes. Best play's stands unless all are known and another
 * is really better, so a player who cannot lose, or cannot win, still makes for the goal.
 */
export function pickToWin(chances: readonly number[], quickest: number): number {
  let top = 0
  for (let at = 1; at < chances.length; at++) {
    if (Number.isNaN(chances[at])) return quickest
    if (chances[at]! > chances[top]!) top = at
  }
  return chances[top]! - chances[quickest]! > TIE ? top : quickest
}

/** Plays to win against one opponent, and follows best play against more or where that value is not known. */
export function perfectStep(
  board: Board,
  rules: Rules,
  solved: SolvedChoices,
  state: GameState,
): number {
  return weighOptions(board, rules, solved, state).best
}

/** The step with the fewest expected turns, whatever the other tokens do. */
export function bestPlayStep(
  board: Board,
  rules: Rules,
  solved: SolvedChoices,
  state: GameState,
): number {
  return weighTurns(board, rules, solved, state).best
}

/** The open choice, weighed in turns. */
export function weighTurns(
  board: Board,
  rules: Rules,
  solved: SolvedChoices,
  state: GameState,
): Weighed {
  const { from, faces } = openOptions(state)[0]!
  const token = { square: from, faces, memory: state.memory }
  const rated = unwrap(rateSteps(board, rules, solved.best, token))
  const best = rated.find((option) => option.best)!
  const options = rated.map(({ step, turns }) => {
    const cost = turns - best.turns
    return { step, worth: turns, cost: cost > TIE * best.turns ? cost : 0 }
  })
  return { measure: 'turns', best: best.step, options }
}

/** The chance to win of the player who is deciding, after a step if one is to be chosen, and before any answer. */
export function chanceAfter(
  board: Board,
  rules: Rules,
  { duel, best: { accuracy } }: SolvedChoices,
  state: GameState,
  step?: number,
): number | null {
  const seat = state.seat!
  const rival = soleRival(state, seat)
  if (!duel || rival === null) return null
  const moved = step === undefined ? state : unwrap(decide(board, rules, state, { step })).state
  if (!moved.decision) return chanceAgainst(duel, moved, seat, rival)
  let mean = 0
  for (const right of accuracy < 1 ? [true, false] : [true]) {
    const answered = unwrap(decide(board, rules, moved, { right })).state
    const chance = chanceAgainst(duel, answered, seat, rival)
    if (chance === null) return null
    mean += (right ? accuracy : 1 - accuracy) * chance
  }
  return mean
}
