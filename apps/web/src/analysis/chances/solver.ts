import { type LazyWorker, lazyWorker } from '../../browser/loading/workers.ts'
import type { chancesOf } from './chances.worker.ts'

/** In a module of its own, so that the code that talks to workers loads only with the first roll. */
export const solver: LazyWorker<typeof chancesOf> = lazyWorker(
  () => new Worker(new URL('./chances.worker.ts', import.meta.url)),
  { quiet: true },
)
