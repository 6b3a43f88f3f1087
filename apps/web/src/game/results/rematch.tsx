import { type GameView, hasEnded } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { Eye, RotateCw } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { Button, ButtonLink } from '../../design/button.tsx'
import { Notice } from '../../design/notice.tsx'
import { playText } from '../../language/play-text.ts'
import { resultsText } from '../../language/results-text.ts'
import { useGame, useSnapshot } from '../client.ts'
import { PerfectBotOffer } from './perfect-bot-offer.tsx'

const { say } = resultsText

interface RematchProps {
  view: GameView
  onOpen: (code: string) => void
}

/** Offers a rematch, or shows another player's offer. It moves nobody who does not tap. */
export function Rematch(props: RematchProps): ReactNode {
  const { rematch } = props.view
  return rematch ? (
    <OfferedRematch key={rematch} {...props} />
  ) : (
    <RematchButtons {...props} next={null} />
  )
}

function OfferedRematch(props: RematchProps): ReactNode {
  const game = useGame()
  // Following it also keeps someone who accepted, and came Back, there for its start.
  const [rematch] = useState(() => game.related(props.view.rematch!))
  return <RematchButtons {...props} next={useSnapshot(rematch).view} />
}

function RematchButtons({
  view,
  next,
  onOpen,
}: RematchProps & { next: GameView | null }): ReactNode {
  const game = useGame()
  const { run, busy, error } = useAction()
  const { words, news, joins, watches } = offerOf(view, next)
  const go = async () => onOpen(joins ? await game.rematch() : next!.code)
  return (
    <>
      {news && <Notice tone="good">{news}</Notice>}
      <div className="flex flex-wrap gap-x-2 gap-y-3">
        {words && (
          <Button
            tone="sun"
            size="large"
            icon={watches ? Eye : RotateCw}
            busy={busy !== undefined}
            onClick={() => run(go)}
            className="grow px-3!"
          >
            {words}
          </Button>
        )}
        <PerfectBotOffer view={view} onOpen={onOpen} />
        <ButtonLink href="/" size="large" className="grow px-3! text-lg!">
          {playText.say('play.newGame')}
        </ButtonLink>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  )
}

/** What the button says, if there is one, and whether it takes a seat or only opens the game. */
function offerOf(
  last: GameView,
  next: GameView | null,
): { words?: string; news?: string; joins?: boolean; watches?: boolean } {
  const played = last.seats.some(({ mine }) => mine)
  const withdrawn = next && next.status !== 'lobby' && !next.state
  if (!next || withdrawn) return played ? { words: say('results.rematch'), joins: true } : {}
  if (next.seats.some(({ mine }) => mine)) {
    const news = next.state && !hasEnded(next.status) ? say('results.rematchStarted') : undefined
    return { words: say('results.toRematch'), news }
  }
  if (next.state) {
    const news = played ? say('results.rematchMissed') : undefined
    return { words: say('results.watchRematch'), news, watches: true }
  }
  if (!played) return {}
  const names = next.seats.filter(({ bot }) => !bot).map(({ name }) => isolate(name))
  const news = say('results.rematchWanted', { names })
  return { words: say('results.joinRematch'), news, joins: true }
}
