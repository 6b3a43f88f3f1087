import { TokenIcon, useTokenLook } from '@ladders/board/react'
import type { GameView } from '@ladders/protocol'
import { isolate } from '@ladders/text'
import { ChartLine, Crown, House, RotateCw, UsersRound } from 'lucide-react'
import { type ReactNode, useDeferredValue, useEffect, useState } from 'react'
import { useAction } from '../../api/use-action.ts'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { Button, ButtonLink } from '../../design/button.tsx'
import { Mascot } from '../../design/mascot.tsx'
import { Notice } from '../../design/notice.tsx'
import { childrenText } from '../../language/children-text.ts'
import { text } from '../../language/text.ts'
import { useGame } from '../client.ts'
import { useMainButton } from '../play/roll-button.tsx'
import { throwConfetti } from '../results/confetti.ts'
import { hush, speak } from './voice.ts'

const { say } = childrenText

const AfterGame = lazyComponent(async () => (await import('../results/after-game.tsx')).AfterGame)

interface CelebrationProps {
  view: GameView
  /** The game ended while this page watched. */
  justEnded: boolean
  onOpen: (code: string) => void
}

/** The end of a game for small children, or for one player: pictures, with no ranks or figures. */
export function Celebration(props: CelebrationProps): ReactNode {
  const [wantsResults, setWantsResults] = useState(false)
  return useDeferredValue(wantsResults) ? (
    <AfterGame {...props} justEnded={false} />
  ) : (
    <Cheering {...props} onResults={() => setWantsResults(true)} />
  )
}

function Cheering({
  view,
  justEnded,
  onOpen,
  onResults,
}: CelebrationProps & { onResults: () => void }): ReactNode {
  const game = useGame()
  const { seats, state } = view
  const winner = view.mismatch ? undefined : state!.finishOrder[0]
  const isAlone = seats.length === 1
  const words =
    winner === undefined
      ? say('count.over')
      : isAlone
        ? say('count.done')
        : text.say('turn.wins', { name: isolate(seats[winner]!.name) })
  const lookOf = useTokenLook()
  const colour = winner === undefined ? undefined : lookOf(winner).colour
  useEffect(() => {
    if (!justEnded || !colour) return
    void speak(words)
    const clear = throwConfetti(colour)
    return () => {
      clear()
      hush()
    }
  }, [justEnded, colour, words])

  const { run, busy, error } = useAction()
  const playAgain = () => run(async () => onOpen(await game.rematch()))
  const button = useMainButton(playAgain)

  return (
    <main className="mx-auto grid min-h-dvh max-w-md content-center gap-4 p-4 short:max-w-3xl short:grid-cols-2 short:items-center">
      <div className="card sunburst flex flex-col items-center gap-2 overflow-hidden px-4 py-5 text-center">
        {winner === undefined ? (
          <Mascot className="w-40" />
        ) : (
          <div className="flex origin-bottom animate-cheer flex-col items-center">
            <Crown aria-hidden className="-mb-4 size-14 rotate-6 fill-sun text-night" />
            <TokenIcon seat={winner} className="size-[min(28dvh,11rem)]" />
          </div>
        )}
        <h1 className="max-w-full break-words text-3xl sm:text-4xl">{words}</h1>
        <div className="flex gap-1 empty:hidden">
          {seats.map(
            ({ id }, seat) =>
              seat !== winner && (
                <TokenIcon key={id} seat={seat} className="size-11 animate-cheer" />
              ),
          )}
        </div>
      </div>
      <div className="flex flex-col gap-4">
        <Button
          {...button}
          tone="sun"
          size="large"
          icon={RotateCw}
          aria-label={say('count.again')}
          title={say('count.again')}
          busy={busy !== undefined}
          onClick={playAgain}
          className="h-[min(20dvh,8rem)] min-h-24 text-6xl!"
        />
        {error && <Notice tone="error">{error}</Notice>}
        <div className="flex flex-wrap gap-2 *:grow">
          {game.sharing ? (
            <ButtonLink href="/" icon={House}>
              {say('count.home')}
            </ButtonLink>
          ) : (
            <ButtonLink href="/children" icon={UsersRound}>
              {say('count.change')}
            </ButtonLink>
          )}
          {!isAlone && (
            <Button icon={ChartLine} onClick={onResults}>
              {say('count.results')}
            </Button>
          )}
        </div>
      </div>
    </main>
  )
}
