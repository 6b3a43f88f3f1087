import { type LazyWorker, lazyWorker } from '../../browser/loading/workers.ts'
import type { solver } from './solver.worker.ts'

export const worker: LazyWorker<typeof solver> = lazyWorker(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url)),
)
