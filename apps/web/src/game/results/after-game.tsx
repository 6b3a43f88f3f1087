import { useTokenLook } from '@ladders/board/react'
import type { GameView } from '@ladders/protocol'
import { type ReactNode, Suspense, useCallback, useEffect, useRef, useState } from 'react'
import { lazyComponent } from '../../browser/loading/scripts.ts'
import { Disclosure } from '../../design/disclosure.tsx'
import { Panel } from '../../design/panel.tsx'
import { PageShell } from '../../design/shell/page-shell.tsx'
import { resultsText } from '../../language/results-text.ts'
import { useSharedOrigin } from '../client.ts'
import { DeviceNotice } from '../device-notice.tsx'
import { readAddress } from '../links.ts'
import { Replay } from '../replay/replay.tsx'
import { TurnLog } from '../turns/turn-log.tsx'
import { useHistory } from '../turns/use-history.ts'
import { ChancesPanel } from './chances-panel.tsx'
import { throwConfetti } from './confetti.ts'
import { DicePanel } from './dice-panel.tsx'
import { Results } from './results.tsx'

const ReviewPanel = lazyComponent(
  async () => (await import('../review/review-panel.tsx')).ReviewPanel,
)

const AnswersPanel = lazyComponent(
  async () => (await import('../asking/answers-panel.tsx')).AnswersPanel,
)

interface AfterGameProps {
  view: GameView
  /** The game ended while this page watched. */
  justEnded: boolean
  onOpen: (code: string) => void
}

/** How a game went: the ranks, the review, the odds, the dice and a replay. */
export function AfterGame({ view, justEnded, onOpen }: AfterGameProps): ReactNode {
  const { states, context } = useHistory(view)
  const rolls = view.turns.length
  const [linked] = useState(() => linkedRoll(rolls))
  const origin = useSharedOrigin()
  const [position, setPosition] = useState(linked ?? rolls)
  const replay = useRef<HTMLDivElement>(null)
  const winner = view.state!.finishOrder[0]
  const lookOf = useTokenLook()
  const colour = winner === undefined ? undefined : lookOf(winner).colour

  const show = useCallback((to: number) => {
    setPosition(to)
    replay.current!.scrollIntoView({ block: 'start' })
  }, [])
  useEffect(() => {
    if (linked !== undefined) show(linked)
  }, [linked, show])
  useEffect(() => (justEnded && colour ? throwConfetti(colour) : undefined), [justEnded, colour])

  return (
    <PageShell>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-5">
          <Results view={view} onOpen={onOpen} />
          {origin === null && <DeviceNotice view={view} />}
          <Suspense>
            {view.rules.ask && rolls > 0 && <AnswersPanel turns={view.turns} seats={view.seats} />}
            {view.rules.choose && rolls > 0 && <ReviewPanel view={view} context={context} />}
          </Suspense>
          {rolls > 0 && (
            <ChancesPanel view={view} states={states} context={context} onSeek={show} />
          )}
        </div>
        <div ref={replay} className="min-w-0 short:-scroll-mt-13 scroll-mt-2 lg:row-span-2">
          <Panel title={resultsText.say('replay.title')}>
            <Replay {...{ view, context, origin, position }} onSeek={setPosition} />
            <Disclosure title={resultsText.say('replay.everyRoll')}>
              <TurnLog turns={view.turns} shown={rolls} context={context} />
            </Disclosure>
          </Panel>
        </div>
        {rolls > 0 && <DicePanel view={view} />}
      </div>
    </PageShell>
  )
}

function linkedRoll(rolls: number): number | undefined {
  const { turn } = readAddress(location.href)
  return turn === undefined ? undefined : Math.min(Number(turn), rolls)
}
