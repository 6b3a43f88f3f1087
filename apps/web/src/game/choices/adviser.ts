import { type LazyWorker, lazyWorker } from '../../browser/loading/workers.ts'
import type { adviser } from './adviser.worker.ts'

/** One for hints and the review, so that a game is solved once. */
export const worker: LazyWorker<typeof adviser> = lazyWorker(
  () => new Worker(new URL('./adviser.worker.ts', import.meta.url)),
)
