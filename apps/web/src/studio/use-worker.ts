import { useEffect, useState } from 'react'
import { type LazyWorker, lazyWorker } from '../loading/workers.ts'

/** A worker that starts on first use and ends with the component. */
export function useWorker<Work>(start: () => Worker): LazyWorker<Work> {
  const [worker] = useState(() => lazyWorker<Work>(start))
  useEffect(() => worker.stop, [worker])
  return worker
}
