// The entry of @ladders/client, which is this folder and the contracts.
export type { GameEvent, ReactionEvent, TurnEvent, UpdateEvent } from '../games/contract/events.ts'
export {
  GAME_LIMITS,
  type GameInfo,
  type GameStatus,
  hasEnded,
  REACTIONS,
  type Seat,
} from '../games/contract/game.ts'
export { canSkipToEnd, clockDeadline, watchingMs } from '../games/contract/pace.ts'
export { readAllPages } from '../games/contract/pages.ts'
export { awaitedInRematch } from '../games/contract/rematch.ts'
export { applyEvent, type GameView, type PlayedTurn, viewOf } from '../games/contract/view.ts'
export type { ErrorDetails } from '../trpc/contract.ts'
export type { AppRouter } from './app-router.ts'
export { type Client, connect } from './connect.ts'
export type { WaitOptions } from './no-answer.ts'
export { type Credentials, signIn } from './sign-in.ts'
