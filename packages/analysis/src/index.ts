export {
  type Analysis,
  analyze,
  analyzeInDetail,
  type DetailedAnalysis,
  type Details,
  expectedRolls,
  type Figures,
  gameLength,
  type Report,
  squareHits,
} from './analyze.ts'
export { type OverBudget, WORK_BUDGET } from './budget.ts'
export type { CannotAnalyze } from './calculations.ts'
export { bestPlay } from './choices/best-play.ts'
export type { Play } from './choices/play.ts'
export { type BestPlay, type RatedStep, type RolledToken, rateSteps } from './choices/rate.ts'
export type { NoFigure } from './figure.ts'
export { type CannotGenerate, type Generated, generateBoard } from './generator/generate.ts'
export type { GenerateOptions } from './generator/requirements.ts'
export {
  type LengthDistribution,
  shareShorterThan,
} from './length/distribution.ts'
export type { Interval, Sampling } from './length/intervals.ts'
export {
  minutesForRolls,
  rollsForMinutes,
  SECONDS_PER_QUESTION,
  SECONDS_PER_ROLL,
  tokenRollsForMinutes,
} from './minutes.ts'
export {
  type Chances,
  type ChancesAt,
  type ForeignState,
  prepareChances,
} from './multiplayer/chances.ts'
export type {
  AnalysisOptions,
  BoardInput,
  InvalidInput,
  InvalidOptions,
  RulesInput,
} from './options.ts'
export { DEFAULT_ACCURACY } from './options.ts'
export {
  CHECK_BUDGET,
  checkPlayable,
  MAX_MEAN_ROLLS,
  type PlayableOptions,
  type Unplayable,
} from './playable/check.ts'
export { findImpossibleRules, type ImpossibleRule } from './playable/impossible-rules.ts'
export type { Remedy } from './playable/remedies.ts'
export { playableRolls } from './playable/rolls.ts'
export type { Simulation } from './simulator/report.ts'
export type {
  SimulationOptions,
  SimulationProgress,
  SimulationRefusal,
} from './simulator/request.ts'
export { type ParallelOptions, simulate } from './simulator/simulate.ts'
export * from './skill/choosers.ts'
export { measureSkill, type Skill } from './skill/measure.ts'
export {
  type Account,
  type PlayedGame,
  type Review,
  type ReviewedChoice,
  type ReviewOptions,
  reviewGame,
  type SeatReview,
} from './skill/review.ts'
export { type SolveOptions, solveChoices } from './skill/solve.ts'
export type { UnknownDice } from './token/chain.ts'
export type { JumpFigures } from './token/jumps.ts'
export { type TransitionMatrix, transitionMatrix } from './token/matrix.ts'
export type { Step } from './token/shortest.ts'
export { questionsPerRoll, type TypicalGame, typicalGame } from './typical-game.ts'
