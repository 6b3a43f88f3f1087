import { defaultRules, ok, type Result } from '@ladders/engine'
import { type Calculations, type CannotAnalyze, startCalculations } from '../calculations.ts'
import { derive, type Figure, type NoFigure } from '../figure.ts'
import type { AnalysisOptions, BoardInput, RulesInput } from '../options.ts'
import { meanTurnsByState } from '../token/means.ts'
import type { BestPlay } from './rate.ts'

/** Finds the choices that give one token the fewest expected turns. A board with a trap has none. */
export function bestPlay(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: Omit<AnalysisOptions, 'players'> = {},
): Result<BestPlay, CannotAnalyze | NoFigure> {
  const begun = startCalculations(board, rules, options)
  return begun.ok ? tabulateBestPlay(begun.value) : begun
}

export function tabulateBestPlay(calculations: Calculations): Figure<BestPlay> {
  const { from, accuracy } = calculations
  return derive(calculations.mean(), () =>
    derive(calculations.solved(), (solved) => {
      const { size, states, goal, midTurn, rolls: columns } = solved.chain
      const answers = columns[1]?.right === false ? 2 : 1
      const rolls = columns.flatMap(({ faces, total, doubles, probability, right }, column) => {
        if (right === false) return []
        const wrong = answers === 2 ? columns[column + 1]!.probability : 0
        return { faces, total, doubles, probability: probability + wrong }
      })
      const steps = new Int32Array(states * rolls.length)
      for (let at = 0; at < steps.length; at++) {
        steps[at] = solved.chain.steps?.[at * answers] ?? rolls[at % rolls.length]!.total
      }
      steps.fill(0, goal * rolls.length, (goal + 1) * rolls.length)
      const turns = meanTurnsByState(solved)
      return ok({ expectedTurns: turns[from]!, accuracy, rolls, turns, steps, size, midTurn })
    }),
  )
}
