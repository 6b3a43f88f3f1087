import type { GameView } from '@ladders/protocol'
import { useEffect, useEffectEvent, useState } from 'react'
import type { TypicalLength } from '../../analysis/typical-length/length-badge.tsx'
import { isPassing, retryDelayAfter } from '../../api/errors.ts'
import { pause } from '../../browser/loading/build.ts'
import { useGame } from '../client.ts'
import type { Draft } from './use-draft.ts'

/** How the game on screen would go. The last answer stays until the next comes, or fails to. */
export function useEstimate(view: GameView, { board, rules }: Draft): TypicalLength | undefined {
  const game = useGame()
  const wanted = JSON.stringify([board, rules, view.seats.map(({ bot }) => bot).sort()])
  const [answer, setAnswer] = useState<{ to: string; length?: TypicalLength }>()
  // One question at a time, so that quick edits do not queue up behind a hard board.
  const [asking, setAsking] = useState(false)

  const ask = useEffectEvent(async () => {
    setAsking(true)
    try {
      setAnswer({ to: wanted, length: await game.estimate(view.hosting ? { board, rules } : {}) })
    } catch (error) {
      const again = isPassing(error)
      setAnswer(again ? undefined : { to: wanted })
      if (again) await pause(retryDelayAfter(error))
    }
    setAsking(false)
  })
  const due = !asking && answer?.to !== wanted
  useEffect(() => {
    if (due) void ask()
  }, [due])
  return answer?.length
}
