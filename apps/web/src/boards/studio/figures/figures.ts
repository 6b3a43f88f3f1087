import {
  analyzeInDetail,
  checkPlayable,
  type DetailedAnalysis,
  gameLength,
  type JumpFigures,
  type LengthDistribution,
  type Step,
  type Unplayable,
  WORK_BUDGET,
} from '@ladders/analysis'
import {
  type Board,
  type BoardJson,
  type HouseRules,
  makeRules,
  moveToken,
  parseBoard,
  type Refusal,
  type Rules,
  rollOf,
  unwrap,
} from '@ladders/engine'
import type { Design } from '../draft/design.ts'

export type Problem = Unplayable

/** One roll of the shortest game. */
export interface RouteStep extends Step {
  readonly total: number
  readonly landed: number
}

/** The rolls by all players in a whole game. */
export interface Length {
  /** `shares[n]` of games take n rolls. The longest one in a thousand are left out. */
  readonly shares: Float32Array
  readonly mean: number
  readonly median: number
  readonly p99: number
  readonly isExact: boolean
  /** The share of rolls that bring a question, which takes time too. */
  readonly asked: number
}

/** How a design plays. A figure that cannot be given is null. */
export interface Figures {
  readonly board: BoardJson
  readonly rules: HouseRules
  readonly accuracy: number
  readonly problem: Problem | null
  /** For each player, in a typical game. */
  readonly questions: number | null
  readonly length: Length | null
  /** Why there is no length. */
  readonly reason: Refusal | null
  readonly route: readonly RouteStep[] | null
  readonly heat: readonly number[] | null
  readonly jumps: readonly JumpFigures[] | null
  /** By seat. Two players who have choices both play to win. */
  readonly wins: readonly number[] | null
  readonly winsAreExact: boolean
  /** Why there are no chances, where there is a length. */
  readonly winsReason: Refusal | null
  /** A thorough look might give figures that this one lacks, or exact ones for those simulated. */
  readonly isRough: boolean
}

const SHARE_DRAWN = 0.999

/** A quick look keeps up with a drag under any rules, and is already exact under most. */
const BUDGETS = { quick: WORK_BUDGET / 30, thorough: WORK_BUDGET }

export type Depth = keyof typeof BUDGETS

/** Takes a design whose board is valid. */
export function figuresOf(
  design: Design,
  players: number,
  accuracy: number,
  depth: Depth,
): Figures {
  const options = { players, accuracy, budget: BUDGETS[depth] }
  const board = unwrap(parseBoard(design.board))
  const rules = makeRules(design.rules)
  const playable = checkPlayable(board, design.rules, { players })
  const analysis = analyzeInDetail(board, rules, options)
  const detail = analysis.ok ? analysis.value : undefined
  const playedOn = rules.playOn && playable.ok ? gameLength(board, rules, options) : undefined
  const length = rules.playOn ? playedOn?.ok && playedOn.value : detail?.tableLength
  const refusal = [analysis, playedOn].find((result) => result?.ok === false)
  const isRough = depth === 'quick' && !(length && !length.simulated && detail && isFinal(detail))
  const reason = isRough ? undefined : (refusal?.error ?? detail?.reasons.tableLength)
  const asked = (detail?.expectedQuestions ?? 0) / (detail?.expectedRolls ?? 1)
  return {
    ...design,
    accuracy,
    questions:
      length && detail?.expectedQuestions != null ? (length.median * asked) / players : null,
    problem: playable.ok ? null : playable.error,
    length: length ? { ...drawn(length), asked } : null,
    reason: reason ?? null,
    route: detail?.shortestGame ? routeOf(board, rules, detail.shortestGame) : null,
    heat: detail?.squareHits ?? null,
    jumps: detail?.jumps ?? null,
    wins: detail?.winProbabilities ?? null,
    winsAreExact: !detail?.simulated?.winProbabilities.length,
    winsReason: (length && !isRough && detail?.reasons.winProbabilities) || null,
    isRough,
  }
}

function isFinal({ simulated, reasons, jumps }: DetailedAnalysis): boolean {
  const gaps = [...Object.values(reasons), ...(jumps ?? []).map(({ reason }) => reason)]
  return !simulated && gaps.every((gap) => gap?.code !== 'over-budget')
}

function drawn({
  probabilities,
  mean,
  median,
  p99,
  simulated,
}: LengthDistribution): Omit<Length, 'asked'> {
  let [end, sum] = [0, 0]
  while (end < probabilities.length && sum < SHARE_DRAWN) sum += probabilities[end++]!
  const shares = Float32Array.from(probabilities.slice(0, end))
  return { shares, mean, median, p99, isExact: !simulated }
}

function routeOf(board: Board, rules: Rules, steps: readonly Step[]): RouteStep[] {
  let token = { square: 0, memory: 0 }
  return steps.map((played) => {
    const { faces, step, right, to } = played
    const roll = rollOf(faces)
    const move = moveToken(board, rules, token.square, token.memory, roll, step, right)
    token = { square: to, memory: move.memory }
    return { ...played, total: roll.total, landed: move.landed }
  })
}
