export type { Played } from './apply-roll.ts'
export {
  type Board,
  type BoardOptions,
  type Cell,
  cellOf,
  defaultColumns,
  parseBoard,
  squareOf,
} from './board.ts'
export type { SquareEffect } from './board-fields.ts'
export {
  type BoardFault,
  type BoardFaultCode,
  type BoardJson,
  type Chains,
  type InvalidBoard,
  type Jump,
  type JumpKind,
  jumpKind,
  MAX_SQUARES,
  MAX_TEXT_LENGTH,
} from './board-json.ts'
export { type AskName, type ChoiceName, type ChoiceRule, choiceRules } from './choices.ts'
export {
  type CannotCreateGame,
  createGame,
  type GameOptions,
  type InvalidSave,
  type RestoreOptions,
  restoreGame,
} from './create-game.ts'
export type { InvalidRoll, Undecided } from './decisions.ts'
export {
  type Dice,
  type DiceJson,
  type Faces,
  facesOf,
  type Outcome,
  type Roll,
  rollOf,
  scriptedDice,
} from './dice.ts'
export { type Effect, type EffectName, type EffectOutcome, effectNames } from './effects.ts'
export type { EndlessGame, Game, GameEvents, SavedGame } from './game.ts'
export {
  type HouseRules,
  type InvalidRules,
  parseHouseRules,
  type RulesFault,
} from './house-rules.ts'
export { type FaultList, MAX_FAULTS, show as showValue } from './input.ts'
export { type Hindrance, isAsked, type Move, moveToken, stepsOffered } from './move.ts'
export { type RandomSource, randomBelow, randomFraction, seededRandom } from './random.ts'
export {
  beginTurn,
  checkTurn,
  decide,
  playTurn,
  type TurnRefusal,
} from './referee.ts'
export { type Replay, type ReplayMismatch, replay, type StoredTurn } from './replay.ts'
export { ok, type Refusal, RefusalError, type Result, refuse, unwrap } from './result.ts'
export {
  defaultRules,
  makeRules,
  type PossibleRoll,
  parseRules,
  possibleRolls,
  type Rules,
} from './rules.ts'
export {
  type GameState,
  type InvalidPlayers,
  MAX_PLAYERS,
  MIN_PLAYERS,
  startState,
} from './state.ts'
export type { ExtraRoll, TurnRule, Verdict } from './strategies.ts'
export { type FinishName, type FinishRule, finishRules } from './strategies.ts'
export type { Decided, DecidedRoll, Decision, Option, Turn } from './turn.ts'
