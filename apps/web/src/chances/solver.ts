import { type Remote, wrap } from 'comlink'
import type { chancesOf } from './chances.worker.ts'

/** Importing this module starts the worker. */
export const solve: Remote<typeof chancesOf> = wrap(
  new Worker(new URL('./chances.worker.ts', import.meta.url)),
)
