import { type Board, MAX_PLAYERS, ok, type Refusal, type Result, refuse } from '@ladders/engine'
import { WORK_BUDGET } from './budget.ts'

/** What to analyse. Every field has a default. */
export interface AnalysisOptions {
  /** Where every token starts, taking no jump or effect there: 0 by default, and never the goal. */
  readonly from?: number | undefined
  /** From 1 to 6; 2 by default. */
  readonly players?: number | undefined
  /** The steps that each solver may take; `WORK_BUDGET` by default. */
  readonly budget?: number | undefined
}

/** Options, checked and with the defaults filled in. */
export type Settings = { readonly [Key in keyof AnalysisOptions]-?: number }

/** An option is out of its range. */
export type InvalidOptions = Refusal<'invalid-options'>

export function readOptions(
  { size, goal }: Board,
  { from = 0, players = 2, budget = WORK_BUDGET }: AnalysisOptions,
): Result<Settings, InvalidOptions> {
  const invalid = (message: string) => refuse({ code: 'invalid-options', message })
  if (!Number.isInteger(from) || from < 0 || from > size) {
    return invalid(`The starting square must be a whole number from 0 to ${size}, not ${from}.`)
  }
  if (from === goal) return invalid(`A token cannot start on the goal, ${goal}.`)
  if (!Number.isInteger(players) || players < 1 || players > MAX_PLAYERS) {
    return invalid(`The number of players must be from 1 to ${MAX_PLAYERS}, not ${players}.`)
  }
  if (!(budget > 0)) return invalid(`The work budget must be above 0, not ${budget}.`)
  return ok({ from, players, budget })
}
