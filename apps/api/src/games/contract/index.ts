export * from '@ladders/protocol'
export * from './pages.ts'
