import { type Board, ok, type Refusal, type Result, refuse } from '@ladders/engine'
import type { CannotAnalyze } from '../calculations.ts'
import type { NoFigure } from '../figure.ts'
import { describeTrap } from '../token/traps.ts'
import { Evaluator, type Length } from './evaluator.ts'
import { boardOf } from './placement.ts'
import { type GenerateOptions, type Requirements, readRequirements } from './requirements.ts'
import { type Candidate, Search } from './search.ts'

/** Each round cares more for the length, and less for looks, than the one before. */
const URGENCIES = [50, 150, 400, 1000, 3000, 10_000, 10_000]
/** Each round cares more for a short tail, and less for looks, than the one before. */
const TAIL_WEIGHTS = [400, 1000, 3000, 3000]
/** A tail is short if 99% of games end within this many times the mean. */
const SHORT_TAIL = 2.5
const ROUND_WORK = 200_000_000
/** A miss of about a half, or double. */
const FAR = 0.7

/** A board, and how long its games are. */
export interface Generated extends Length {
  readonly board: Board
}

/** Why no board was made. `not-found` says how near the search came. */
export type CannotGenerate = Refusal<'no-room' | 'not-found'> | CannotAnalyze | NoFigure

/**
 * Designs a board with no trap, whose games under the given rules are of the length wanted. Its
 * jumps are spread out, seldom cross, share no square and never stay within a row. Of such
 * boards it prefers one on which very long games are rare.
 */
export function generateBoard(options: GenerateOptions): Result<Generated, CannotGenerate> {
  const read = readRequirements(options)
  if (!read.ok) return read
  const requirements = read.value
  const evaluator = new Evaluator(requirements)
  const search = new Search(requirements, evaluator)
  const jumps = requirements.snakes.usual + requirements.ladders.usual
  const begun = search.begin({ changes: 1500 * jumps, work: ROUND_WORK, heat: 12 })
  if (!begun.ok) return begun

  let best = begun.value
  if (requirements.players > 1)
    evaluator.measure(boardOf(best.placement, requirements), best.evaluation)
  for (const urgency of URGENCIES) {
    best = search.improve(best, {
      changes: 250 * jumps + 500,
      work: ROUND_WORK,
      heat: 3 + urgency / 100,
      urgency,
    })
    if (!best.evaluation.token) continue
    if (evaluator.miss(best.evaluation) > FAR) {
      const thinner = search.thin(best)
      if (evaluator.miss(thinner.evaluation) < FAR) best = thinner
    }
    const board = boardOf(best.placement, requirements)
    const length = evaluator.measure(board, best.evaluation)
    if (length.ok && evaluator.meets(length.value))
      return ok(shortenTail({ board, ...length.value }, best, requirements, search, evaluator))
    if (!length.ok && length.error.code === 'over-budget') return length
  }

  if (best.evaluation.traps.length > 0) {
    // A token that answers right stays on a snake's head, so no snake can clear a square.
    const advice = requirements.rules.ask === 'jumps' ? '' : ', or more snakes'
    const message = `No board without a trap was found. ${describeTrap(best.evaluation.traps).message} Try a bounce finish${advice}.`
    return refuse({ code: 'not-found', message })
  }
  const nearest = evaluator.measure(boardOf(best.placement, requirements), best.evaluation)
  return nearest.ok
    ? refuse({ code: 'not-found', message: explain(nearest.value, requirements) })
    : nearest
}

/** From a board that meets the requirements, finds one that does so with rarer long games. */
function shortenTail(
  first: Generated,
  start: Candidate,
  requirements: Requirements,
  search: Search,
  evaluator: Evaluator,
): Generated {
  const tailOf = ({ p99Rolls, meanRolls }: Length) => p99Rolls / meanRolls
  let best = first
  let current = start
  for (const tailWeight of TAIL_WEIGHTS) {
    if (tailOf(best) <= SHORT_TAIL || evaluator.tail(current.evaluation) === 0) break
    current = search.improve(current, {
      changes: 1500 * current.placement.jumps.length + 500,
      work: ROUND_WORK,
      heat: 0.035 * tailWeight,
      urgency: 0.6 * tailWeight,
      tailWeight,
    })
    const board = boardOf(current.placement, requirements)
    const length = evaluator.measure(board, current.evaluation)
    if (length.ok && evaluator.meets(length.value) && tailOf(length.value) < tailOf(best)) {
      best = { board, ...length.value }
    }
  }
  return best
}

function explain({ meanRolls, p99Rolls }: Length, { low, high, maxP99 }: Requirements): string {
  const capped = Number.isFinite(maxP99)
  const within = (rolls: number) => (capped ? `, and 99% of games over within ${rolls}` : '')
  const rounded = (rolls: number) => Number(rolls.toPrecision(6))
  const wanted = `a mean of ${rounded(low)} to ${rounded(high)} rolls${within(maxP99)}`
  const found = `a mean of ${rounded(meanRolls)}${within(p99Rolls)}`
  let advice = 'Try a wider range.'
  if (p99Rolls > maxP99 && meanRolls <= high)
    advice = 'Try allowing longer games, a lower mean or fewer snakes.'
  else if (meanRolls > high * 1.01) advice = 'Try fewer squares or snakes, or more ladders.'
  else if (meanRolls < low / 1.01) advice = 'Try more squares or snakes, or fewer ladders.'
  return `No board was found with ${wanted}. The nearest had ${found}. ${advice}`
}
