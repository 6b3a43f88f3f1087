import type { BoardJson, HouseRules } from '@ladders/engine'
import { type Remote, wrap } from 'comlink'
import { useEffect, useState } from 'react'
import type { Outlook, outlookOf } from './outlook.worker.ts'

let worker: Remote<typeof outlookOf> | undefined

/** How a game would go, worked out off the main thread. The last answer stays until the next comes. */
export function useOutlook(
  board: BoardJson,
  rules: HouseRules,
  players: number,
): Outlook | undefined {
  const [outlook, setOutlook] = useState<Outlook>()
  useEffect(() => {
    let wanted = true
    worker ??= wrap<typeof outlookOf>(new Worker(new URL('./outlook.worker.ts', import.meta.url)))
    void worker(board, rules, players).then((answer) => wanted && setOutlook(answer))
    return () => {
      wanted = false
    }
  }, [board, rules, players])
  return outlook
}
