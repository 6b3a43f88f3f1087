import { type Remote, wrap } from 'comlink'
import { useCallback, useEffect, useRef } from 'react'

/** Gives a way to call a worker, which starts on first use and ends with the component. */
export function useWorker<Work>(
  start: () => Worker,
): <Value>(call: (work: Remote<Work>) => Promise<Value>) => Promise<Value> {
  const running = useRef<{ thread: Worker; work: Remote<Work> }>(null)
  const stop = useCallback(() => {
    running.current?.thread.terminate()
    running.current = null
  }, [])
  useEffect(() => stop, [stop])
  return useCallback(
    (call) =>
      new Promise((resolve, reject) => {
        if (!running.current) {
          const thread = start()
          running.current = { thread, work: wrap<Work>(thread) }
        }
        // A worker whose script did not load would never answer.
        running.current.thread.onerror = (event) => {
          stop()
          reject(event)
        }
        call(running.current.work).then(resolve, reject)
      }),
    [start, stop],
  )
}
