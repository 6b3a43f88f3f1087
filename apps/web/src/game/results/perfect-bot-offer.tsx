import type { GameView } from '@ladders/protocol'
import { Brain } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAction } from '../../api/use-action.ts'
import { Button } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { text } from '../../language/text.ts'
import { useGame } from '../client.ts'

interface PerfectBotOfferProps {
  view: GameView
  onOpen: (code: string) => void
}

/** One tap from a game with choices to the same game against a perfect bot, unless a rematch is that. */
export function PerfectBotOffer({
  view: { rules, seats },
  onOpen,
}: PerfectBotOfferProps): ReactNode {
  const game = useGame()
  const { run, busy, error } = useAction()
  const played = seats.some(({ mine }) => mine)
  const justMet = seats.length === 2 && seats.some(({ level }) => level === 'perfect')
  if (!rules.choose || !played || justMet) return null
  return (
    <>
      <Button
        tone="primary"
        size="large"
        icon={Brain}
        className="grow px-3! text-lg!"
        busy={busy !== undefined}
        onClick={() => run(async () => onOpen(await game.playBot('perfect')))}
      >
        {text.say('start.perfect')}
      </Button>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  )
}
