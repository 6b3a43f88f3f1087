import { defaultRules, ok, type Result } from '@ladders/engine'
import { gameLength } from './analyze.ts'
import { type CannotAnalyze, startCalculations } from './calculations.ts'
import { derive, type NoFigure } from './figure.ts'
import { minutesForRolls } from './minutes.ts'
import {
  type AnalysisOptions,
  type BoardInput,
  DEFAULT_PLAYERS,
  type RulesInput,
} from './options.ts'
import { meanQuestions } from './token/means.ts'

/** The game of median length. */
export interface TypicalGame {
  readonly minutes: number
  /** For each player, with `ask` only. */
  readonly questions?: number
}

/**
 * What to tell people before they play. Questions are taken to fall on a game's rolls as often as
 * they do on a lone token's. `bots` of the players take no time over theirs.
 */
export function typicalGame(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  { bots = 0, ...options }: AnalysisOptions & { readonly bots?: number | undefined } = {},
): Result<TypicalGame, CannotAnalyze | NoFigure> {
  const length = gameLength(board, rules, options)
  if (!length.ok) return length
  const rolls = length.value.median
  if (!asks(rules)) return ok({ minutes: minutesForRolls(rolls) })
  const asked = questionsPerRoll(board, rules, options)
  if (!asked.ok) return asked
  const { players = DEFAULT_PLAYERS } = options
  const questions = (rolls * asked.value) / players
  return ok({ minutes: minutesForRolls(rolls, Math.max(players - bots, 0) * questions), questions })
}

/** The share of a lone token's rolls that bring a question, which is 0 without `ask`. */
export function questionsPerRoll(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: AnalysisOptions = {},
): Result<number, CannotAnalyze | NoFigure> {
  if (!asks(rules)) return ok(0)
  const calculations = startCalculations(board, rules, options)
  if (!calculations.ok) return calculations
  const { mean, solved, from } = calculations.value
  const asked = derive(solved(), (token) => meanQuestions(token, from))
  return derive(mean(), (rolls) => derive(asked, (questions) => ok(questions / rolls)))
}

function asks(rules: RulesInput): boolean {
  return 'ask' in rules && Boolean(rules.ask)
}
