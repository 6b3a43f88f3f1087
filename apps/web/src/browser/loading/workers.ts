import { type Remote, wrap } from 'comlink'
import { useEffect, useState } from 'react'
import { LOAD_ERROR, type LoadOptions, loadScript } from './scripts.ts'

/** A worker that starts on first use and ends with the component. */
export function useWorker<Work>(start: () => Worker): LazyWorker<Work> {
  const [worker] = useState(() => lazyWorker<Work>(start))
  useEffect(() => worker.stop, [worker])
  return worker
}

/** A worker that starts on first use. */
export interface LazyWorker<Work> {
  /** If the worker's scripts do not arrive, it is started again and asked again until they do. */
  call<Value>(ask: (work: Remote<Work>) => Promise<Value>): Promise<Value>
  /** Ends it. Calls under way reject with an `AbortError`, and the next starts it afresh. */
  stop(): void
}

/** `start` must spell out `new Worker(new URL(…, import.meta.url))`, for the bundler to see. */
export function lazyWorker<Work>(
  start: () => Worker,
  { quiet }: Pick<LoadOptions, 'quiet'> = {},
): LazyWorker<Work> {
  let running: { thread: Worker; work: Remote<Work> } | undefined
  let life = new AbortController()

  function end(): void {
    running?.thread.terminate()
    running = undefined
  }

  function launch(): NonNullable<typeof running> {
    const thread = start()
    thread.addEventListener('error', (event) => {
      event.preventDefault()
      if (running?.thread === thread) end()
    })
    return { thread, work: wrap<Work>(thread) }
  }

  function attempt<Value>(ask: (work: Remote<Work>) => Promise<Value>): Promise<Value> {
    running ??= launch()
    const { thread, work } = running
    const { signal } = life
    const listening = new AbortController()
    return new Promise<Value>((resolve, reject) => {
      // What a call throws comes back as its answer, so an `error` is of the worker's scripts.
      const unloaded = () => reject(new DOMException('The worker did not load.', LOAD_ERROR))
      thread.addEventListener('error', unloaded, { signal: listening.signal })
      signal.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal })
      ask(work).then(resolve, reject)
    }).finally(() => listening.abort())
  }

  return {
    call: (ask) => loadScript(() => attempt(ask), { quiet, signal: life.signal }),
    stop() {
      life.abort()
      life = new AbortController()
      end()
    },
  }
}
