import type { BoardJson, HouseRules } from '@ladders/engine'
import { useEffect, useState } from 'react'
import { type LazyWorker, lazyWorker } from '../../browser/loading/workers.ts'
import type { TypicalLength } from './length-badge.tsx'
import type { typicalLengthOf } from './typical-length.worker.ts'

export const lengthWorker: LazyWorker<typeof typicalLengthOf> = lazyWorker(
  () => new Worker(new URL('./typical-length.worker.ts', import.meta.url)),
  { quiet: true },
)

/** How a game would go, worked out off the main thread. The last answer stays until the next comes. */
export function useTypicalLength(
  board: BoardJson,
  rules: HouseRules,
  players: number,
): TypicalLength | undefined {
  const [length, setLength] = useState<TypicalLength>()
  useEffect(() => {
    let wanted = true
    void lengthWorker
      .call((work) => work(board, rules, players))
      .then((answer) => wanted && setLength(answer))
    return () => {
      wanted = false
    }
  }, [board, rules, players])
  return length
}
