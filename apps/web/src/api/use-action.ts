import { useRef, useState } from 'react'
import { holdReload } from '../browser/loading/build.ts'
import { ignoreSecondTap } from '../browser/second-tap.ts'
import { messageOf } from './errors.ts'

/** The state of the requests behind a group of controls. */
export interface Action {
  /**
   * Resolves to whether the request worked. `name` is what `busy` holds meanwhile. While one is
   * under way no other starts, and the second half of a double tap presses nothing.
   */
  run(request: () => Promise<unknown>, name?: string): Promise<boolean>
  readonly busy: string | undefined
  /** Why the last request failed. */
  readonly error: string | undefined
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy?: string; error?: string }>({})
  const running = useRef(false)
  return {
    busy: state.busy,
    error: state.error,
    async run(request, name = 'request') {
      if (running.current) return false
      running.current = true
      const allowTaps = ignoreSecondTap()
      const release = holdReload()
      setState({ busy: name })
      try {
        await request()
        setState({})
        return true
      } catch (error) {
        allowTaps()
        setState({ error: messageOf(error) })
        return false
      } finally {
        running.current = false
        release()
      }
    },
  }
}
