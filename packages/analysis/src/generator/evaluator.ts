import { type Board, ok, type Result } from '@ladders/engine'
import { gameLength } from '../analyze.ts'
import { type CannotAnalyze, startCalculations } from '../calculations.ts'
import { derive, type Figure, type NoFigure } from '../figure.ts'
import { type LengthDistribution, tokenQuantile } from '../length/distribution.ts'
import { simulatedLength } from '../multiplayer/game.ts'
import type { Requirements } from './requirements.ts'

/** The work that one quick evaluation may take, in the solvers' steps. */
const EVALUATION_BUDGET = 100_000_000
/** The miss of a board with no figures: worse than any that has them. */
const NO_FIGURES = 100
/** A deviation over the mean. The classic board's is 0.64, and a board that is all luck has 1. */
const MODEST_SPREAD = 0.5

/** How long a board's games are. */
export interface Length {
  readonly meanRolls: number
  readonly p99Rolls: number
  /** Either comes from simulated games, as with capture among three or more players. */
  readonly simulated: boolean
}

/** A quick evaluation of a board. */
export interface Evaluation {
  /** One token's rolls. `p99` is worked out only if it is capped. */
  readonly token: { readonly mean: number; readonly stdDev: number; readonly p99: number } | null
  readonly traps: readonly number[]
  /** About how many of the solvers' steps it took. */
  readonly work: number
}

/**
 * Says how far a board is from the requirements. Several players are too slow to solve at every
 * change, so it solves one token, and scales that by how the two compared on the last board measured.
 */
export class Evaluator {
  readonly #requirements: Requirements
  #meanScale = 1
  #p99Scale = 1

  constructor(requirements: Requirements) {
    this.#requirements = requirements
  }

  evaluate(board: Board): Result<Evaluation, CannotAnalyze | NoFigure> {
    const { rules, accuracy, maxP99 } = this.#requirements
    const begun = startCalculations(board, rules, {
      players: 1,
      accuracy,
      budget: EVALUATION_BUDGET,
    })
    if (!begun.ok) return begun
    const calculations = begun.value
    if (!calculations.moves.ok) return calculations.moves
    const moves = calculations.moves.value.next.length
    const work = 20_000 + 50 * moves + 2000 * board.jumps.length
    const traps = calculations.traps()
    const mean = calculations.mean()
    if (!mean.ok) return ok({ token: null, traps: traps.ok ? traps.value : [], work })
    const spread = calculations.stdDev()
    const token = { mean: mean.value, stdDev: spread.ok ? spread.value : mean.value, p99: 0 }
    if (maxP99 === Number.POSITIVE_INFINITY) return ok({ token, traps: [], work })

    const p99 = derive(calculations.byRoll(), (byRoll) => tokenQuantile(byRoll, 0.99))
    if (!p99.ok) return ok({ token: null, traps: [], work: EVALUATION_BUDGET })
    return ok({
      token: { ...token, p99: p99.value },
      traps: [],
      work: work + moves * p99.value,
    })
  }

  /** 0 if the board seems to meet the requirements; about 0.1 if it is out by a tenth. */
  miss({ token, traps }: Evaluation): number {
    if (!token) return NO_FIGURES + traps.length
    const { low, high, maxP99, players } = this.#requirements
    // An estimate aims inside the range, so that the true figure is likely to be within it.
    const inset = Math.min((high - low) / 4, low / 20)
    const cap = players > 1 ? maxP99 * 0.95 : maxP99
    const mean = token.mean * this.#meanScale
    const p99 = token.p99 * this.#p99Scale
    return excess(low + inset, mean) + excess(mean, high - inset) + excess(p99, cap)
  }

  /** Whether games seem shorter than the middle of the range. */
  isShort({ token }: Evaluation): boolean {
    const { low, high } = this.#requirements
    return token !== null && token.mean * this.#meanScale < (low + high) / 2
  }

  /**
   * How far one token's deviation is above a modest share of its mean. That is far quicker to solve
   * than several players' longest games, and grows with them.
   */
  tail({ token }: Evaluation): number {
    return token ? excess(token.stdDev / token.mean, MODEST_SPREAD) : NO_FIGURES
  }

  /** The true figures, from which later estimates learn. */
  measure(board: Board, { token }: Evaluation): Result<Length, CannotAnalyze | NoFigure> {
    const { rules, players, accuracy } = this.#requirements
    const length =
      players === 1
        ? tokenLength(board, this.#requirements)
        : gameLength(board, rules, { players, accuracy })
    if (!length.ok) return length
    const { mean, p99, simulated } = length.value
    if (token && players > 1) {
      this.#meanScale = mean / token.mean
      this.#p99Scale = token.p99 && p99 / token.p99
    }
    return ok({ meanRolls: mean, p99Rolls: p99, simulated: simulated !== null })
  }

  meets({ meanRolls, p99Rolls }: Length): boolean {
    const { low, high, maxP99 } = this.#requirements
    return meanRolls >= low && meanRolls <= high && p99Rolls <= maxP99
  }
}

/**
 * Quicker than the whole distribution, which a long game may not fit in. Where even the quantile is
 * too much work, it is simulated.
 */
function tokenLength(board: Board, { rules, accuracy }: Requirements) {
  const begun = startCalculations(board, rules, { players: 1, accuracy })
  if (!begun.ok) return begun
  const calculations = begun.value
  return derive(
    calculations.mean(),
    (mean): Figure<Omit<LengthDistribution, 'probabilities' | 'median'>> => {
      const p99 = derive(calculations.byRoll(), (byRoll) => tokenQuantile(byRoll, 0.99))
      if (p99.ok) return ok({ mean, p99: p99.value, simulated: null })
      if (p99.error.code !== 'over-budget') return p99
      return derive(simulatedLength(calculations, false), (sample) => ok({ ...sample, mean }))
    },
  )
}

/** Grows like the logarithm of the ratio, from 0 to under 16, by square roots alone. */
function excess(value: number, limit: number): number {
  if (value <= limit) return 0
  return 16 * (1 - Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(limit / value)))))
}
