import { useState } from 'react'
import { DOUBLE_TAP_MS } from './second-tap.ts'
import { useDelay } from './use-delay.ts'

/** Whether presses count yet, and the test of one. */
export interface Settled {
  readonly ready: boolean
  /** A press that comes too soon begins the pause again, so drumming on Roll never gets through. */
  accepts(press: { readonly timeStamp: number }): boolean
}

/** For controls that appear under a finger: they take presses only after a pause with none. */
export function useSettled(): Settled {
  const [since, setSince] = useState(() => performance.now())
  const [ready, setReady] = useState(false)
  useDelay(ready ? null : since, DOUBLE_TAP_MS, () => setReady(true))
  return {
    ready,
    accepts({ timeStamp }) {
      if (timeStamp - since >= DOUBLE_TAP_MS) return true
      setSince(timeStamp)
      setReady(false)
      return false
    },
  }
}
