import { defaultRules, ok, type Result } from '@ladders/engine'
import { gameLength } from './analyze.ts'
import { type CannotAnalyze, startCalculations } from './calculations.ts'
import { derive, type NoFigure } from './figure.ts'
import { minutesForRolls } from './minutes.ts'
import type { AnalysisOptions, BoardInput, RulesInput } from './options.ts'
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
  if (!('ask' in rules && rules.ask)) return ok({ minutes: minutesForRolls(rolls) })
  const calculations = startCalculations(board, rules, options)
  if (!calculations.ok) return calculations
  const { mean, solved, from, players } = calculations.value
  const asked = derive(solved(), (token) => meanQuestions(token, from))
  return derive(mean(), (tokenRolls) =>
    derive(asked, (tokenQuestions) => {
      const questions = (rolls * tokenQuestions) / tokenRolls / players
      const people = Math.max(players - bots, 0)
      return ok({ minutes: minutesForRolls(rolls, people * questions), questions })
    }),
  )
}
