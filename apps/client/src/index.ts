export {
  type AskedQuestion,
  applyEvent,
  awaitedInRematch,
  BOT_LEVELS,
  type BotLevel,
  type ChosenBy,
  canSkipToEnd,
  choicesLeft,
  clockDeadline,
  type DecisionEvent,
  GAME_LIMITS,
  type GameEvent,
  type GameInfo,
  type GameStatus,
  type GameView,
  hasEnded,
  type Marking,
  type PlayedTurn,
  pauseMs,
  REACTIONS,
  type ReactionEvent,
  type Seat,
  type TurnEvent,
  type UpdateEvent,
  viewOf,
  watchingMs,
} from '@ladders/protocol'
export * from '@ladders/protocol/race'
export { type Client, connect } from './connect.ts'
export * from './follow.ts'
export type { WaitOptions } from './no-answer.ts'
export * from './race.ts'
export type { AppRouter, ErrorDetails } from './router.ts'
export { type Credentials, signIn } from './sign-in.ts'
export * from './updates.ts'
