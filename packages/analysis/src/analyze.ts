import { defaultRules, ok, type Result } from '@ladders/engine'
import { Budget } from './budget.ts'
import { type Calculations, type CannotAnalyze, startCalculations } from './calculations.ts'
import { solveMeanRolls } from './choices/play.ts'
import { derive, type Figure, type NoFigure, settle } from './figure.ts'
import { type LengthDistribution, tokenQuantile } from './length/distribution.ts'
import type { Interval, Sampling } from './length/intervals.ts'
import {
  lengthToWinner,
  oneTokenLength,
  type SolvedGame,
  simulatedLength,
  solveGame,
  winsPlayingToWin,
} from './multiplayer/game.ts'
import {
  type AnalysisOptions,
  type BoardInput,
  type RulesInput,
  readInput,
  readOptions,
} from './options.ts'
import { tokensInteract } from './playable/endless.ts'
import { compileMoves } from './token/compile.ts'
import { countLandings, type JumpFigures, jumpWorths } from './token/jumps.ts'
import { finishProbability, meanQuestions, meanRollsBySquare } from './token/means.ts'
import type { Step } from './token/shortest.ts'

/**
 * A board's figures under some rules. All but the last two describe one token. The first three
 * hold over all choices and answers, and the others follow best play.
 */
export interface Figures {
  /** The fewest rolls that can finish; `null` with no reason if none can. */
  readonly fewestRolls: number | null
  /** One of the shortest games. */
  readonly shortestGame: readonly Step[] | null
  /** Ascending: where a token can find itself with no way left to finish. */
  readonly trapSquares: readonly number[] | null
  /** Below 1 exactly when there is a trap, or `null` if there are choices too. Then all the figures below are `null`. */
  readonly finishProbability: number | null
  readonly expectedRolls: number | null
  readonly stdDevRolls: number | null
  /** Missed turns included. */
  readonly expectedTurns: number | null
  /** Present with `ask` only. */
  readonly expectedQuestions?: number | null
  readonly medianRolls: number | null
  readonly p99Rolls: number | null
  /** By seat, the first to roll first. Two players who have choices both play to win. */
  readonly winProbabilities: readonly number[] | null
  /** By all players, until the first one finishes. */
  readonly expectedGameRolls: number | null
}

/** The figures that a board's designer wants besides. */
export interface Details {
  /** By square: the rolls expected from there, or `null` if it leads to a trap or they overflow. */
  readonly expectedRollsFrom: readonly (number | null)[] | null
  /** By square: how often one token's roll lands or ends there in a game, until it is trapped. */
  readonly squareHits: readonly number[] | null
  /** In the order of the board's jumps. */
  readonly jumps: readonly JumpFigures[] | null
  readonly tokenLength: LengthDistribution | null
  /** All players' rolls, until the first one finishes. */
  readonly tableLength: LengthDistribution | null
}

/** Plain JSON: some figures, and how they were come by. */
export type Report<Values> = Values & {
  readonly from: number
  readonly players: number
  /** Present with `ask` only. */
  readonly accuracy?: number
  /** Why each figure that is `null` could not be given. */
  readonly reasons: { readonly [Key in keyof Values]?: NoFigure }
  /** `null` if `winProbabilities` and `expectedGameRolls` are exact; otherwise their intervals. */
  readonly simulated:
    | (Sampling & {
        /** Empty for two players who have choices, whose chances are never simulated. */
        readonly winProbabilities: readonly Interval[]
        readonly expectedGameRolls: Interval
      })
    | null
}

/** What {@link analyze} gives. */
export type Analysis = Report<Figures>

/** What {@link analyzeInDetail} gives. */
export type DetailedAnalysis = Report<Figures & Details>

/** Whether a board can be finished, how long it takes and who wins. A board with traps is reported on. */
export function analyze(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: AnalysisOptions = {},
): Result<Analysis, CannotAnalyze> {
  const calculations = startCalculations(board, rules, options)
  if (!calculations.ok) return calculations
  const game = solveGame(calculations.value)
  const toWin = winsPlayingToWin(calculations.value)
  return ok({
    ...describe(calculations.value, game, toWin),
    ...settle(mainFigures(calculations.value, game, toWin)),
  })
}

/** All that {@link analyze} gives, with figures for each square and jump, and whole distributions. */
export function analyzeInDetail(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: AnalysisOptions = {},
): Result<DetailedAnalysis, CannotAnalyze> {
  const begun = startCalculations(board, rules, options)
  if (!begun.ok) return begun
  const calculations = begun.value
  const game = solveGame(calculations)
  const toWin = winsPlayingToWin(calculations)
  const landings = countLandings(calculations)
  const figures = settle({
    ...mainFigures(calculations, game, toWin),
    expectedRollsFrom: derive(calculations.solved(), (solved) => ok(meanRollsBySquare(solved))),
    squareHits: derive(landings, ({ squares }) => ok(squares)),
    jumps: derive(landings, ({ jumps }) => ok(jumpWorths(calculations, jumps))),
    tokenLength: oneTokenLength(calculations),
    tableLength: lengthToWinner(calculations, game),
  })
  return ok({ ...describe(calculations, game, toWin), ...figures })
}

/** The rolls that one token expects to need. The quickest of the solvers. */
export function expectedRolls(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: Omit<AnalysisOptions, 'players'> = {},
): Result<number, CannotAnalyze | NoFigure> {
  const input = readInput(board, rules)
  if (!input.ok) return input
  const settings = readOptions(input.value.board, options)
  if (!settings.ok) return settings
  const { from, accuracy, budget } = settings.value
  const moves = compileMoves(input.value.board, input.value.rules, accuracy, new Budget(budget))
  return moves.ok ? solveMeanRolls(moves.value, from, new Budget(budget)) : moves
}

/**
 * The rolls by all players in a whole game: with `playOn`, until only one is left. Quick enough to
 * follow a form as it changes, so games with capture are simulated even for two.
 */
export function gameLength(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: AnalysisOptions = {},
): Result<LengthDistribution, CannotAnalyze | NoFigure> {
  const calculations = startCalculations(board, rules, options)
  if (!calculations.ok) return calculations
  const { chain, players } = calculations.value
  const playsOn = calculations.value.rules.playOn && players > 2
  if (playsOn || (chain.ok && tokensInteract(chain.value, players))) {
    return simulatedLength(calculations.value, playsOn)
  }
  return lengthToWinner(calculations.value, solveGame(calculations.value))
}

/** {@link Details.squareHits} alone, for a heat map. */
export function squareHits(
  board: BoardInput,
  rules: RulesInput = defaultRules,
  options: Omit<AnalysisOptions, 'players'> = {},
): Result<readonly number[], CannotAnalyze | NoFigure> {
  const calculations = startCalculations(board, rules, options)
  if (!calculations.ok) return calculations
  return derive(countLandings(calculations.value), ({ squares }) => ok(squares))
}

function mainFigures(
  calculations: Calculations,
  game: Figure<SolvedGame>,
  toWin: Figure<readonly number[]> | null,
) {
  const { from } = calculations
  const quantile = (share: number) =>
    derive(calculations.byRoll(), (byRoll) => tokenQuantile(byRoll, share))
  return {
    fewestRolls: derive(calculations.shortest(), (steps) => ok(steps?.length ?? null)),
    shortestGame: calculations.shortest(),
    trapSquares: calculations.traps(),
    finishProbability: derive(calculations.traps(), (squares) =>
      squares.length === 0
        ? ok(1)
        : derive(calculations.solved(), (solved) => finishProbability(solved, from)),
    ),
    expectedRolls: calculations.mean(),
    stdDevRolls: calculations.stdDev(),
    expectedTurns: calculations.turns(),
    ...(calculations.rules.ask && {
      expectedQuestions: derive(calculations.mean(), () =>
        derive(calculations.solved(), (solved) => meanQuestions(solved, from)),
      ),
    }),
    medianRolls: quantile(0.5),
    p99Rolls: quantile(0.99),
    winProbabilities: toWin ?? derive(game, ({ wins }) => ok(wins)),
    expectedGameRolls: derive(game, ({ rolls }) => ok(rolls)),
  }
}

function describe(
  { rules, from, players, accuracy }: Calculations,
  game: Figure<SolvedGame>,
  toWin: Figure<readonly number[]> | null,
) {
  const sample = (game.ok && game.value.sample) || null
  const simulated = sample && {
    games: sample.games,
    confidence: sample.confidence,
    winProbabilities: toWin ? [] : sample.winIntervals,
    expectedGameRolls: sample.meanInterval,
  }
  return { from, players, ...(rules.ask && { accuracy }), simulated }
}
