import {
  type Board,
  type BoardJson,
  type GameState,
  type HouseRules,
  type InvalidBoard,
  type InvalidRules,
  MAX_PLAYERS,
  ok,
  parseBoard,
  parseRules,
  type Refusal,
  type Result,
  type Rules,
  refuse,
  showValue,
} from '@ladders/engine'
import { WORK_BUDGET } from './budget.ts'

export const DEFAULT_PLAYERS = 2

/** A board, built or in its JSON form. */
export type BoardInput = Board | BoardJson

/** Rules ready to play, or house rules in their JSON form. */
export type RulesInput = Rules | Partial<HouseRules>

/** The JSON given for a board or rules is not valid. */
export type InvalidInput = InvalidBoard | InvalidRules

/** Builds whichever of the two is not built already. */
export function readInput(
  boardInput: BoardInput,
  rulesInput: RulesInput,
): Result<{ board: Board; rules: Rules }, InvalidInput> {
  const board = parseBoard(boardInput)
  if (!board.ok) return board
  const rules = parseRules(rulesInput)
  return rules.ok ? ok({ board: board.value, rules: rules.value }) : rules
}

/** Whether a value is a number above 0. Comparing an object with a number can throw. */
export function isPositive(value: unknown): boolean {
  return typeof value === 'number' && value > 0
}

/** Whether a value has the lists of a game's state. What is in them is for the caller to check. */
export function isState(value: GameState): boolean {
  return [value?.squares, value?.turnsToMiss, value?.finishOrder].every(Array.isArray)
}

export function checkSeed(seed: unknown): Result<never, InvalidOptions> | undefined {
  if (typeof seed !== 'object') return undefined
  const message = `A seed must be text or a number, not ${showValue(seed)}.`
  return refuse({ code: 'invalid-options', message })
}

/** The chance of a right answer, unless another is given. */
export const DEFAULT_ACCURACY = 0.75

export function checkAccuracy(accuracy: number): Result<never, InvalidOptions> | undefined {
  if (isPositive(accuracy) && accuracy <= 1) return undefined
  const message = `The accuracy must be above 0 and at most 1, not ${showValue(accuracy)}.`
  return refuse({ code: 'invalid-options', message })
}

/** What to analyse. Every field has a default. */
export interface AnalysisOptions {
  /** Where every token starts, taking no jump or effect there: 0 by default, and never the goal. */
  readonly from?: number | undefined
  /** From 1 to 6; 2 by default. */
  readonly players?: number | undefined
  /** With `ask`, the chance of each right answer: above 0, up to 1; `DEFAULT_ACCURACY` by default. */
  readonly accuracy?: number | undefined
  /** The steps that each solver may take; `WORK_BUDGET` by default. */
  readonly budget?: number | undefined
}

/** Options, checked and with the defaults filled in. */
export type Settings = { readonly [Key in keyof AnalysisOptions]-?: number }

/** An option is out of its range. */
export type InvalidOptions = Refusal<'invalid-options'>

export function readOptions(
  { size, goal }: Board,
  {
    from = 0,
    players = DEFAULT_PLAYERS,
    accuracy = DEFAULT_ACCURACY,
    budget = WORK_BUDGET,
  }: AnalysisOptions,
): Result<Settings, InvalidOptions> {
  const invalid = (message: string) => refuse({ code: 'invalid-options', message })
  if (!Number.isInteger(from) || from < 0 || from > size) {
    return invalid(
      `The starting square must be a whole number from 0 to ${size}, not ${showValue(from)}.`,
    )
  }
  if (from === goal) return invalid(`A token cannot start on the goal, ${goal}.`)
  if (!Number.isInteger(players) || players < 1 || players > MAX_PLAYERS) {
    return invalid(
      `The number of players must be from 1 to ${MAX_PLAYERS}, not ${showValue(players)}.`,
    )
  }
  if (!isPositive(budget))
    return invalid(`The work budget must be above 0, not ${showValue(budget)}.`)
  return checkAccuracy(accuracy) ?? ok({ from, players, accuracy, budget })
}
