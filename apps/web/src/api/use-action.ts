import { useState } from 'react'
import { messageOf } from './errors.ts'

/** The state of the requests behind a group of controls. */
export interface Action {
  /** Resolves to whether the request worked. `name` is what `busy` holds meanwhile. */
  run(request: () => Promise<unknown>, name?: string): Promise<boolean>
  readonly busy: string | undefined
  /** Why the last request failed. */
  readonly error: string | undefined
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy?: string; error?: string }>({})
  return {
    busy: state.busy,
    error: state.error,
    async run(request, name = 'request') {
      setState({ busy: name })
      try {
        await request()
        setState({})
        return true
      } catch (error) {
        setState({ error: messageOf(error) })
        return false
      }
    },
  }
}
