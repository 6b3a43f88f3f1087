import type { BoardJson, HouseRules } from '@ladders/engine'
import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { useEffect, useState } from 'react'
import { lazyWorker } from '../../browser/loading/workers.ts'
import type { TypicalLength, typicalLengthOf } from './typical-length.worker.ts'

const worker = lazyWorker<typeof typicalLengthOf>(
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
    void worker
      .call((work) => work(board, rules, players))
      .then((answer) => wanted && setLength(answer))
    return () => {
      wanted = false
    }
  }, [board, rules, players])
  return length
}

/** How long a game typically takes. */
export function LengthBadge({ length }: { length: TypicalLength | undefined }): ReactNode {
  return (
    <p
      role="status"
      aria-label="Typical length"
      className="flex min-h-6 items-center gap-1.5 font-extrabold"
    >
      {length?.minutes !== undefined && (
        <>
          <Clock aria-hidden className="size-4.5 shrink-0 text-leaf" strokeWidth={2.6} />
          {minutesWords(length.minutes)}
        </>
      )}
    </p>
  )
}

/** Such as `About 12 minutes`. */
export function minutesWords(minutes: number): string {
  if (minutes < 1.5) return 'About a minute'
  if (minutes < 120) return `About ${Math.round(minutes)} minutes`
  return minutes < 48 * 60 ? `About ${Math.round(minutes / 60)} hours` : 'Days on end'
}
