import type { Unplayable } from '@ladders/analysis'
import { type Board, type HouseRules, makeRules, type Rules } from '@ladders/engine'
import { english as text } from '@ladders/text'
import chalk from 'chalk'
import { type BoardFlags, loadBoard } from './load-board.ts'
import type { RuleFlags } from './rule-flags.ts'
import { loadRules } from './rules.ts'
import { note, worded } from './terminal.ts'

/** The flags that every command on a board takes. */
export interface SettingFlags extends BoardFlags, RuleFlags {
  readonly json?: boolean
}

/** A board, and the rules to play it by. */
export interface Setting {
  readonly board: Board
  readonly house: HouseRules
  readonly rules: Rules
  /** The chance of each right answer, if it was given. */
  readonly accuracy: number | undefined
}

/** `source` is a file, `-` for standard input, or a built-in board's name. */
export async function loadSetting(source: string, flags: SettingFlags): Promise<Setting> {
  if (source === '-' && flags.rules === '-') {
    throw new Error('The board and the rules cannot both come from standard input.')
  }
  const file = await loadBoard(source, flags)
  if (file.rules && flags.rules === undefined) {
    note(`The board file has house rules of its own. ${text.rules(file.rules).join(' ')}`)
  }
  const house = await loadRules(flags, file.rules)
  return { board: file.board, house, rules: makeRules(house), accuracy: flags.accuracy }
}

/** Why a game of so many players might never end, and what would mend that. */
export async function findFault(
  { board, house }: Setting,
  players: number,
): Promise<Unplayable | undefined> {
  const { checkPlayable, WORK_BUDGET } = await import('@ladders/analysis')
  const limits = { players, maxMeanRolls: Number.POSITIVE_INFINITY }
  let checked = checkPlayable(board, house, limits)
  // The larger budget is a last resort, since the search for a remedy would spend it too.
  if (!checked.ok && checked.error.code === 'over-budget') {
    checked = checkPlayable(board, makeRules(house), { ...limits, budget: WORK_BUDGET })
  }
  return checked.ok ? undefined : checked.error
}

export async function requirePlayable(setting: Setting, players: number): Promise<void> {
  const fault = await findFault(setting, players)
  if (fault) throw new Error(text.fault(fault))
}

/** The two lines that open a report. */
export function describeSetting({ board, house }: Pick<Setting, 'board' | 'house'>): string[] {
  return [chalk.bold(worded(text.boardSummary(board))), `Rules: ${text.rules(house).join(' ')}`]
}

/** A seed for a run that was given none. Reports show it, so that the run can be repeated. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2, 10)
}
