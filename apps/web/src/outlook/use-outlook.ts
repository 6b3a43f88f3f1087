import type { BoardJson, HouseRules } from '@ladders/engine'
import { useEffect, useState } from 'react'
import { lazyWorker } from '../loading/workers.ts'
import type { Outlook, outlookOf } from './outlook.worker.ts'

const worker = lazyWorker<typeof outlookOf>(
  () => new Worker(new URL('./outlook.worker.ts', import.meta.url)),
  { quiet: true },
)

/** How a game would go, worked out off the main thread. The last answer stays until the next comes. */
export function useOutlook(
  board: BoardJson,
  rules: HouseRules,
  players: number,
): Outlook | undefined {
  const [outlook, setOutlook] = useState<Outlook>()
  useEffect(() => {
    let wanted = true
    void worker
      .call((work) => work(board, rules, players))
      .then((answer) => wanted && setOutlook(answer))
    return () => {
      wanted = false
    }
  }, [board, rules, players])
  return outlook
}
