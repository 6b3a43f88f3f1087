import { type GameView, hasEnded } from '@ladders/api/games'
import { Eye, RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { Button, ButtonLink } from '../design/button.tsx'
import { Notice } from '../design/notice.tsx'
import { useLiveGame } from '../live/use-live-game.ts'
import { useWitness } from '../live/witness.ts'
import { listOf } from '../rules/words.ts'
import { isolate } from '../turns/explain.ts'

interface PlayAgainProps {
  view: GameView
  onOpen: (code: string) => void
}

/** Offers a rematch, or shows another player's offer. It moves nobody who does not tap. */
export function PlayAgain(props: PlayAgainProps): ReactNode {
  const { rematch } = props.view
  return rematch ? <Following key={rematch} {...props} /> : <Choices {...props} next={null} />
}

function Following(props: PlayAgainProps): ReactNode {
  const [{ view: next, live }] = useLiveGame(props.view.rematch!)
  // Someone who accepted and came Back is still there for the start.
  useWitness(next, live)
  return <Choices {...props} next={next} />
}

function Choices({ view, next, onOpen }: PlayAgainProps & { next: GameView | null }): ReactNode {
  const { run, busy, error } = useAction()
  const { words, news, joins } = offerOf(view, next)
  const go = async () =>
    onOpen(joins ? (await api.games.rematch.mutate({ code: view.code })).code : next!.code)
  return (
    <>
      {news && <Notice tone="good">{news}</Notice>}
      <div className="flex flex-wrap gap-x-2 gap-y-3">
        {words && (
          <Button
            tone="sun"
            size="large"
            icon={words.startsWith('Watch') ? Eye : RotateCw}
            busy={busy !== undefined}
            onClick={() => run(go)}
            className="grow px-3!"
          >
            {words}
          </Button>
        )}
        <ButtonLink href="/" size="large" className="grow px-3! text-lg!">
          New game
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
): { words?: string; news?: string; joins?: boolean } {
  const played = last.seats.some(({ mine }) => mine)
  const withdrawn = next && next.status !== 'lobby' && !next.state
  if (!next || withdrawn) return played ? { words: 'Rematch', joins: true } : {}
  if (next.seats.some(({ mine }) => mine)) {
    const news = next.state && !hasEnded(next.status) ? 'The rematch has started.' : undefined
    return { words: 'To the rematch', news }
  }
  if (next.state) {
    const news = played ? 'The rematch started without you.' : undefined
    return { words: 'Watch the rematch', news }
  }
  if (!played) return {}
  const names = next.seats.filter(({ bot }) => !bot).map(({ name }) => isolate(name))
  const news = `${listOf(names, 'and')} ${names.length > 1 ? 'want' : 'wants'} a rematch!`
  return { words: 'Join the rematch', news, joins: true }
}
