import { defaultRules, ok, type Result } from '@ladders/engine'
import { Budget } from '../budget.ts'
import { type Calculations, type CannotAnalyze, startCalculations } from '../calculations.ts'
import { greedyPolicy, type Policy } from '../choices/policy.ts'
import { derive, type Figure, type NoFigure, tooMuchWork } from '../figure.ts'
import { solveGame } from '../multiplayer/game.ts'
import type { Equations } from '../multiplayer/to-win/estimate.ts'
import {
  LEAD_STEPS,
  leadAfter,
  type Positions,
  ROLLER_SHIFT,
  SQUARE_MASK,
} from '../multiplayer/to-win/positions.ts'
import { affordPositions, solvePositions } from '../multiplayer/to-win/solve.ts'
import { bothPlayToWin } from '../multiplayer/to-win/sweep.ts'
import type { AnalysisOptions, BoardInput, RulesInput } from '../options.ts'
import { type ChoiceTable, hasChoices, type TokenChain } from '../token/chain.ts'
import { pickToWin } from './worth.ts'

/** The most chances of taking an option in a position that are kept, at 8 bytes each. */
const MOST_CHANCES = 16_000_000
/** What weighing one move for the perfect player costs, in steps. */
const PICK_STEPS = 4

/** How often a perfect player beats a greedy one. A half means that skill does not matter. */
export interface Skill {
  /** The mean of the two below. */
  readonly perfectWins: number
  /** When the perfect player rolls first, and second. */
  readonly asFirst: number
  readonly asSecond: number
}

/** Plays `perfectStep` against `greedyStep` exactly, over every position. */
export function measureSkill(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: Omit<AnalysisOptions, 'players' | 'from'> = {},
): Result<Skill, CannotAnalyze | NoFigure> {
  const begun = startCalculations(board, rules, { ...options, players: 2, from: 0 })
  if (!begun.ok) return begun
  const calculations = begun.value
  return derive(calculations.trapFree(), (best) =>
    derive(calculations.moves, (moves) =>
      hasChoices(moves) ? playOut(calculations, moves, best) : byLuck(calculations),
    ),
  )
}

/** With nothing to choose, the two play alike. */
function byLuck(calculations: Calculations): Figure<Skill> {
  return derive(solveGame(calculations), ({ wins, sample }) =>
    sample
      ? tooMuchWork('twoTokens')
      : ok({ perfectWins: 0.5, asFirst: wins[0]!, asSecond: wins[1]! }),
  )
}

function playOut(calculations: Calculations, table: ChoiceTable, best: TokenChain): Figure<Skill> {
  const budget = new Budget(calculations.budget)
  return derive(affordPositions(table, 0, budget), (positions) => {
    const { count, states, options } = positions
    const affordable =
      (count / states) * options.right.length <= MOST_CHANCES &&
      budget.spend(PICK_STEPS * count * table.rolls.length)
    if (!affordable) return tooMuchWork('playToWin')
    return derive(
      solvePositions(calculations, positions, bothPlayToWin(positions), budget),
      (duel) => {
        const perfect = perfectChances(positions, duel.leads, best)
        const equations = fixedPlay(
          positions,
          perfect,
          policyChances(positions, greedyPolicy(table)),
        )
        return derive(solvePositions(calculations, positions, equations, budget), ({ leads }) => {
          const [asFirst, asSecond] = [(1 + leads[0]!) / 2, (1 - leads[count]!) / 2]
          return ok({ perfectWins: (asFirst + asSecond) / 2, asFirst, asSecond })
        })
      },
    )
  })
}

/** By option: the chance that a policy takes it. */
function policyChances({ options }: Positions, policy: Policy): Float64Array {
  const { dice } = options.table
  const chances = new Float64Array(options.right.length)
  policy.forEach((move, at) => {
    chances[options.ofMove[move]!]! += dice[at % dice.length]!.probability
  })
  return chances
}

/** At `(debt * squares + other) * options + option`: the chance that the perfect player takes it there. */
function perfectChances(positions: Positions, leads: Float64Array, best: TokenChain): Float64Array {
  const { options, squares, states, count } = positions
  const { dice, starts, answers, rolls, steps } = options.table
  const listed = options.right.length
  const chances = new Float64Array((count / states) * listed)
  const worths = new Float64Array(listed)
  for (let state = 0; state < states; state++) {
    const offers = dice.map(({ probability }, roll) => {
      const first = state * rolls.length + starts[roll]!
      const length = (starts[roll + 1]! - starts[roll]!) / answers.length
      const moves = Array.from({ length }, (_, option) => first + option * answers.length)
      const step = best.steps![(state * dice.length + roll) * answers.length]
      const quickest = Math.max(
        0,
        moves.findIndex((move) => steps![move] === step),
      )
      const offered = moves.map((move) => options.ofMove[move]!)
      return { probability, offered, quickest, wins: offered.map(() => 0.5) }
    })
    for (let place = 0; place < count / states; place++) {
      const [debt, other] = [Math.floor(place / squares), place % squares]
      for (let option = options.first[state]!; option < options.first[state + 1]!; option++) {
        worths[option] = (1 + leadAfter(positions, option, debt, other, leads, 0, 0)) / 2
      }
      for (const { probability, offered, quickest, wins } of offers) {
        for (let at = 0; at < offered.length; at++) wins[at] = worths[offered[at]!]!
        chances[place * listed + offered[pickToWin(wins, quickest)]!]! += probability
      }
    }
  }
  return chances
}

/** Two tables of leads: with the perfect player to roll, and then with the greedy one. */
function fixedPlay(positions: Positions, perfect: Float64Array, greedy: Float64Array): Equations {
  const { order, squares, states, count } = positions
  const { first } = positions.options
  const listed = greedy.length
  function sweep(values: Float64Array, sides: number, budget: Budget): number | null {
    const tables = 2 * sides
    let change = 0
    for (let at = 0; at < order.length; at++) {
      const roller = order[at]! >> ROLLER_SHIFT
      const other = order[at]! & SQUARE_MASK
      const debt = (roller / states) | 0
      const state = roller - debt * states
      let steps = tables * (4 + first[state + 1]! - first[state]!)
      for (let table = 0; table < tables; table++) {
        const own = table * count
        const theirs = (tables - 1 - table) * count
        const chances = table % 2 === 0 ? perfect : greedy
        const base = table % 2 === 0 ? (debt * squares + other) * listed : 0
        let sum = 0
        for (let option = first[state]!; option < first[state + 1]!; option++) {
          const chance = chances[base + option]!
          if (chance === 0) continue
          sum += chance * leadAfter(positions, option, debt, other, values, own, theirs)
          steps += LEAD_STEPS
        }
        const position = own + roller * squares + other
        change = Math.max(change, Math.abs(sum - values[position]!))
        values[position] = sum
      }
      if (!budget.spend(steps)) return null
    }
    return change
  }
  return { size: 2 * count, sweep }
}
