// Browsers load this entry, so it leaves out the input schemas and, with them, zod.
export * from './code.ts'
export type * from './events.ts'
export * from './game.ts'
export * from './pace.ts'
export * from './pages.ts'
export * from './rematch.ts'
export type * from './timeline.ts'
export * from './view.ts'
