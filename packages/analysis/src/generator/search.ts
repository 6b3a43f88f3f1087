import { ok, type RandomSource, type Result, randomFraction, seededRandom } from '@ladders/engine'
import type { CannotAnalyze } from '../calculations.ts'
import type { NoFigure } from '../figure.ts'
import type { Evaluation, Evaluator } from './evaluator.ts'
import { boardOf, type Placement, Placer } from './placement.ts'
import type { Requirements } from './requirements.ts'

/** What comparing two jumps costs, in the solvers' steps. */
const PAIR_WORK = 100

/** A placement, and how it plays. */
export interface Candidate {
  readonly placement: Placement
  readonly evaluation: Evaluation
}

/** One spell of annealing. */
export interface Round {
  readonly changes: number
  /** The most work, in the solvers' steps. Counting it, not time, keeps a seed's board the same. */
  readonly work: number
  /** The worsening that may be accepted at first. It falls to nothing. */
  readonly heat: number
  /** How much penalty a miss of 1 is worth. */
  readonly urgency: number
  /** How much penalty a tail of 1 is worth. By default none. */
  readonly tailWeight?: number
}

/** Anneals a placement toward good looks and the length wanted. */
export class Search {
  readonly #requirements: Requirements
  readonly #evaluator: Evaluator
  readonly #random: RandomSource
  readonly #placer: Placer

  constructor(requirements: Requirements, evaluator: Evaluator) {
    this.#requirements = requirements
    this.#evaluator = evaluator
    this.#random = seededRandom(requirements.seed)
    this.#placer = new Placer(requirements, this.#random)
  }

  /** A placement that looks good, however it plays. */
  begin(round: Omit<Round, 'urgency'>): Result<Candidate, CannotAnalyze | NoFigure> {
    let placement = this.#placer.first()
    const changes = Math.min(round.changes, round.work / (PAIR_WORK * (placement.jumps.length + 1)))
    for (let made = 0; made < changes; made++) {
      const next = this.#placer.vary(placement, [])
      if (next && next.penalty - placement.penalty < this.#tolerance(round.heat, made / changes))
        placement = next
    }
    const evaluation = this.#evaluator.evaluate(boardOf(placement, this.#requirements))
    return evaluation.ok ? ok({ placement, evaluation: evaluation.value }) : evaluation
  }

  /** The nearest to the requirements that a round finds; of several within them, the least flawed. */
  improve(start: Candidate, { changes, work, heat, urgency, tailWeight = 0 }: Round): Candidate {
    const evaluator = this.#evaluator
    const flaws = ({ placement, evaluation }: Candidate) =>
      placement.penalty + tailWeight * evaluator.tail(evaluation)
    const cost = (candidate: Candidate) =>
      flaws(candidate) + urgency * evaluator.miss(candidate.evaluation)
    let current = start
    let best = start
    for (let made = 0, spent = 0; made < changes && spent < work; made++) {
      const placement = this.#placer.vary(current.placement, current.evaluation.traps)
      if (!placement) continue
      spent += PAIR_WORK * placement.jumps.length
      const tolerance = this.#tolerance(heat, Math.max(made / changes, spent / work))
      const allowance = cost(current) + tolerance
      // Most changes evaluation too bad to be worth solving.
      if (placement.penalty >= allowance) continue
      const looked = evaluator.evaluate(boardOf(placement, this.#requirements))
      if (!looked.ok) break
      const evaluation = looked.value
      spent += evaluation.work
      if (cost({ placement, evaluation }) >= allowance) continue
      current = { placement, evaluation }
      const gain = evaluator.miss(best.evaluation) - evaluator.miss(evaluation)
      if (gain > 0 || (gain === 0 && flaws(current) < flaws(best))) best = current
    }
    return best
  }

  /**
   * The nearest to the requirements that dropping ladders, or snakes, can come, found by bisection.
   * A large board affords too few evaluations to get far by single changes.
   */
  thin(start: Candidate): Candidate {
    const evaluator = this.#evaluator
    const isShort = evaluator.isShort(start.evaluation)
    const placements = this.#placer.thinned(start.placement, !isShort)
    let best = start
    for (let low = 0, high = placements.length; low < high; ) {
      const middle = (low + high) >> 1
      const placement = placements[middle]!
      const looked = evaluator.evaluate(boardOf(placement, this.#requirements))
      if (!looked.ok) break
      const evaluation = looked.value
      if (evaluator.miss(evaluation) < evaluator.miss(best.evaluation))
        best = { placement, evaluation }
      if (evaluation.token && evaluator.isShort(evaluation) === isShort) low = middle + 1
      else high = middle
    }
    return best
  }

  #tolerance(heat: number, progress: number): number {
    return heat * (1 - progress) * randomFraction(this.#random) * randomFraction(this.#random)
  }
}
