import { defaultRules, ok, type Result } from '@ladders/engine'
import { type CannotAnalyze, startCalculations } from '../calculations.ts'
import { tabulateBestPlay } from '../choices/best-play.ts'
import { derive, type NoFigure } from '../figure.ts'
import { solveToWin } from '../multiplayer/to-win/solve.ts'
import type { AnalysisOptions, BoardInput, RulesInput } from '../options.ts'
import { buffersOf, type SolvedChoices } from './worth.ts'

/** What a listed roll or a state in mid-turn takes, outside the typed arrays. */
const ROLL_BYTES = 150
const STATE_BYTES = 8

/** The game to solve for. Every field has a default. */
export type SolveOptions = Omit<AnalysisOptions, 'from'>

/**
 * Does all the solving that perfect play, hints and reviews need: best play, and the value between
 * two players if the game has two or can come down to two. Where that value cannot be had, best play
 * is still given.
 */
export function solveChoices(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: SolveOptions = {},
): Result<SolvedChoices, CannotAnalyze | NoFigure> {
  const begun = startCalculations(board, rules, { ...options, from: 0 })
  if (!begun.ok) return begun
  const calculations = begun.value
  const { players } = calculations
  return derive(calculations.mean(), (expectedRolls) =>
    derive(tabulateBestPlay(calculations), (pooled) => {
      // A copy has a buffer of its own, which can be transferred.
      const best = { ...pooled, turns: pooled.turns.slice() }
      const needed = players === 2 || (players > 2 && calculations.rules.playOn)
      const solved = needed ? solveToWin(calculations) : null
      const duel = solved?.ok ? solved.value : null
      const noDuel = solved && (solved.ok ? solved.value.gap : solved.error)
      const bytes = buffersOf({ best, duel }).reduce(
        (sum, buffer) => sum + buffer.byteLength,
        ROLL_BYTES * best.rolls.length + STATE_BYTES * best.midTurn.length,
      )
      return ok({ best, duel, noDuel, expectedRolls, bytes })
    }),
  )
}
