import { ok, refuse } from '@ladders/engine'
import { Budget, overBudget } from '../../budget.ts'
import type { Calculations } from '../../calculations.ts'
import { derive, type Figure, STALEMATE, tooMuchWork } from '../../figure.ts'
import { type ChoiceTable, hasChoices, MISSED_SHIFT } from '../../token/chain.ts'
import { meanTurnsByState } from '../../token/means.ts'
import { MOST_DUEL_SQUARES } from '../duel-graph.ts'
import type { Equations } from './estimate.ts'
import { listOptions } from './options.ts'
import { listPositions, type Positions, ROLLER_SHIFT, SQUARE_MASK } from './positions.ts'
import { proveLeads } from './prove.ts'
import { bothPlayToWin } from './sweep.ts'
import type { DuelValues } from './values.ts'

/** Solving takes about 36 bytes for each, and the result 8. */
const MOST_POSITIONS = 4_000_000
const POSITION_STEPS = 10
/** In a longer game a sweep moves the bounds by less than rounding does. */
const MOST_ROLLS = 1e9

/** The positions of a game, if they are few enough to solve. */
export function affordPositions(
  table: ChoiceTable,
  from: number,
  budget: Budget,
): Figure<Positions> {
  const count = table.states * (table.size + 1) * (1 + (table.allFlags >> MISSED_SHIFT))
  const fits = table.size <= MOST_DUEL_SQUARES && count <= MOST_POSITIONS
  if (!fits || !budget.spend(POSITION_STEPS * count)) return tooMuchWork('playToWin')
  return ok(listPositions(listOptions(table), from))
}

/**
 * Solves equations that have one or more tables of leads by position. The start must be proved in
 * each. Other positions may stay unknown, such as a stalemate that good play keeps out of.
 */
export function solvePositions(
  { from, solved, mean }: Calculations,
  positions: Positions,
  equations: Equations,
  budget: Budget,
): Figure<Pick<DuelValues, 'leads' | 'gap'>> {
  const token = solved()
  if (!token.ok) return token
  const rolls = mean()
  if (!(rolls.ok && rolls.value <= MOST_ROLLS)) return tooMuchWork('playToWin')
  const { squares, count } = positions
  const guesses = new Float64Array(equations.size).fill(Number.NaN)
  guessLeads(positions, meanTurnsByState(token.value), guesses)
  for (let base = count; base < equations.size; base += count) guesses.copyWithin(base, 0, count)
  const { leads, obstacle } = proveLeads(equations, guesses, budget)
  if (!obstacle) return ok({ leads, gap: null })
  const gap = obstacle === 'stalemate' ? STALEMATE.error : overBudget('playToWin')
  for (let start = from * squares + from; start < equations.size; start += count) {
    if (Number.isNaN(leads[start])) return refuse(gap)
  }
  return ok({ leads, gap })
}

/** From the gap between the tokens in turns, beside the spread that so many turns usually have. */
function guessLeads(
  { order, squares, states }: Positions,
  turns: Float64Array,
  leads: Float64Array,
): void {
  for (let at = 0; at < order.length; at++) {
    const roller = order[at]! >> ROLLER_SHIFT
    const other = order[at]! & SQUARE_MASK
    const own = turns[roller % states]!
    const gap = turns[other]! - own + 0.5
    leads[roller * squares + other] = gap / Math.sqrt(gap * gap + own + turns[other]!) || 0
  }
}

/** The value of each position that two tokens can reach, when both play to win. `null` if they have no choices. */
export function solveToWin(calculations: Calculations): Figure<DuelValues> | null {
  const { moves, from } = calculations
  if (!moves.ok || !hasChoices(moves.value)) return null
  const table = moves.value
  const budget = new Budget(calculations.budget)
  const affordable = derive(calculations.trapFree(), () => affordPositions(table, from, budget))
  return derive(affordable, (positions) =>
    derive(solvePositions(calculations, positions, bothPlayToWin(positions), budget), (solved) =>
      ok({ size: table.size, midTurn: table.midTurn, ...solved }),
    ),
  )
}
