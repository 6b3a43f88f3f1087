// What it takes to follow a game. Pages load this, so it depends on the engine alone.
export * from './animation.ts'
export type * from './events.ts'
export * from './fold.ts'
export * from './game.ts'
export * from './names.ts'
export type { GameRefusal, GameRefusalCode, Refused, RefusedRequest } from './refusals.ts'
export * from './view.ts'
export * from './waiting.ts'
