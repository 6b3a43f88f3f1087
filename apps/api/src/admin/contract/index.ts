// Browsers load this entry, so it leaves out the input schemas and, with them, zod.
export type * from './audit.ts'
export * from './evidence.ts'
export * from './games.ts'
export * from './overview.ts'
export * from './people.ts'
