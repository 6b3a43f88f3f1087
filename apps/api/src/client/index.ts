// The entry of @ladders/client, which is this folder and the contracts.
export type { GameEvent, ReactionEvent, TurnEvent, UpdateEvent } from '@ladders/protocol'
export {
  applyEvent,
  awaitedInRematch,
  canSkipToEnd,
  clockDeadline,
  GAME_LIMITS,
  type GameInfo,
  type GameStatus,
  type GameView,
  hasEnded,
  type PlayedTurn,
  REACTIONS,
  type Seat,
  viewOf,
  watchingMs,
} from '@ladders/protocol'
export { readAllPages } from '../games/contract/pages.ts'
export type { ErrorDetails } from '../trpc/contract.ts'
export type { AppRouter } from './app-router.ts'
export { type Client, connect } from './connect.ts'
export type { WaitOptions } from './no-answer.ts'
export { type Credentials, signIn } from './sign-in.ts'
