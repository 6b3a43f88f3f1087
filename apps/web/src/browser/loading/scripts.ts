import { type ComponentType, type LazyExoticComponent, lazy } from 'react'
import { pause, serverBuild, showWaitingAfter } from './build.ts'

const SLOW_MS = 8000
const LONGEST_PAUSE_MS = 8000

export interface LoadOptions {
  /** Nobody has asked for it, so nobody is told that it is held up. */
  readonly quiet?: boolean
  /** Ends the trying, with the signal's reason. */
  readonly signal?: AbortSignal
}

/** The bundler's name for a script that did not arrive. */
export const LOAD_ERROR = 'ChunkLoadError'

/** Inside a worker, it has the browser's own name. */
const LOAD_ERRORS = [LOAD_ERROR, 'NetworkError']

/** Runs `load` again until its scripts arrive, or a new build replaces the page. */
export async function loadScript<Value>(
  load: () => Promise<Value>,
  { quiet, signal }: LoadOptions = {},
): Promise<Value> {
  for (let attempts = 1, hide: (() => void) | undefined; ; attempts++) {
    try {
      signal?.throwIfAborted()
      const value = await load()
      hide?.()
      return value
    } catch (error) {
      if (!LOAD_ERRORS.includes((error as Error)?.name)) {
        hide?.()
        throw error
      }
    }
    if (!quiet) hide ??= showWaitingAfter(0)
    await serverBuild()
    await pause(Math.min(attempts * 500, LONGEST_PAUSE_MS))
  }
}

/** A component whose code loads when it first shows. It suspends until then, and never fails to load. */
export function lazyComponent<Props>(
  load: () => Promise<ComponentType<Props>>,
  { quiet }: Pick<LoadOptions, 'quiet'> = {},
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => {
    // On a link that has gone silent, the browser takes minutes to call a load failed.
    const done = quiet ? undefined : showWaitingAfter(SLOW_MS)
    return { default: await loadScript(load, { quiet }).finally(done) }
  })
}
