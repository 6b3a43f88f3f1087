import type { Evidence } from '@ladders/api/admin'
import { BoardView } from '@ladders/board/react'
import { hasEnded } from '@ladders/protocol'
import { OctagonX, Radio } from 'lucide-react'
import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react'
import { api } from '../../api/client.ts'
import { usePublicOrigin } from '../../api/public-origin.ts'
import { replaceAddress } from '../../browser/address.ts'
import { useDelay } from '../../browser/use-delay.ts'
import { Button } from '../../design/button.tsx'
import { Badge, Notice } from '../../design/notice.tsx'
import { Panel } from '../../design/panel.tsx'
import { AnswersPanel } from '../../game/asking/answers-panel.tsx'
import { spacedCode } from '../../game/links.ts'
import { Replay } from '../../game/replay/replay.tsx'
import { DicePanel } from '../../game/results/dice-panel.tsx'
import { ReviewPanel } from '../../game/review/review-panel.tsx'
import { AskingButton } from '../action-buttons.tsx'
import { reviewPath } from '../links.tsx'
import { Page } from '../page.tsx'
import { counted, StatusBadge, timeWords } from '../words.tsx'
import { EndingPanel } from './ending-panel.tsx'
import { examine, readableSetup } from './examine.ts'
import { OpenChoicePanel } from './open-choice-panel.tsx'
import { SeatsPanel } from './seats-panel.tsx'
import { SetupPanel } from './setup-panel.tsx'
import { timelineOf } from './timeline.ts'
import { TimelinePanel } from './timeline-panel.tsx'
import { TurnsPanel } from './turns-panel.tsx'
import { VerifyPanel } from './verify-panel.tsx'

const SCRUBBING_MS = 300

interface ReviewProps {
  evidence: Evidence
  linkedTurn: number | null
  onReread: () => Promise<void>
  /** Any word of a failure to keep up with the game. */
  children: ReactNode
}

/** One game, with an answer to each usual complaint beside the board that shows it. */
export function Review({ evidence, linkedTurn, onReread, children }: ReviewProps): ReactNode {
  const readSetup = useMemo(() => readableSetup(evidence.setup), [evidence.setup])
  const exam = useMemo(() => examine(evidence, readSetup), [evidence, readSetup])
  const { game, seats, turns, readable, state, faults } = exam
  const { code, status } = game
  const isOver = hasEnded(status)
  const isSound = faults.length === 0
  const timeline = useMemo(() => timelineOf(exam), [exam])
  const context = useMemo(
    () => readable && { ...readable, names: seats.map(({ name }) => name) },
    [readable, seats],
  )

  // With no roll chosen, the board follows the game.
  const origin = usePublicOrigin()
  const [chosen, setChosen] = useState(linkedTurn)
  const position = Math.min(chosen ?? turns.length, turns.length)
  useDelay(reviewPath(code, chosen), SCRUBBING_MS, () => replaceAddress(reviewPath(code, chosen)))
  const boardPanel = useRef<HTMLDivElement>(null)
  const show = useCallback((roll: number) => {
    setChosen(roll)
    boardPanel.current?.scrollIntoView({ block: 'nearest' })
  }, [])

  const intro = (
    <>
      <StatusBadge status={status} /> <bdi>{game.boardName ?? 'Untitled board'}</bdi> ·{' '}
      {counted(game.rolls, 'roll')} · {timeWords(game.createdAt)}{' '}
      {!isSound && <Badge tone="error">Damaged record</Badge>}
    </>
  )
  const stop = !isOver && (
    <AskingButton
      label="Stop the game"
      icon={OctagonX}
      question="Stop this game?"
      consequence="It ends for good where it stands. Its players are told at once, and its secret is revealed so that the dice can be checked."
      act={() => api.admin.games.stop.mutate({ code })}
    />
  )
  const following =
    chosen === null ? (
      <Badge tone="info">Following</Badge>
    ) : (
      <Button size="small" icon={Radio} onClick={() => setChosen(null)}>
        Watch live
      </Button>
    )

  return (
    <Page title={`Game ${spacedCode(code)}`} intro={intro} actions={stop}>
      {children}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,28rem)_minmax(0,1fr)]">
        <div className="flex flex-col gap-5 lg:col-start-2">
          {(state || !isSound) && <VerifyPanel exam={exam} onShow={show} onReread={onReread} />}
          <EndingPanel exam={exam} />
          {context && state?.decision?.kind === 'choice' && (
            <OpenChoicePanel {...{ exam, context }} />
          )}
          {state && isSound && <TurnsPanel exam={exam} timeline={timeline} onShow={show} />}
        </div>
        <div
          ref={boardPanel}
          className="top-4 lg:sticky lg:col-start-1 lg:row-span-2 lg:row-start-1"
        >
          <Panel title="Board" aside={!isOver && following}>
            {turns.length < exam.rolls.length && (
              <Notice tone="warning">
                {state
                  ? `The replay stops before roll ${turns.length + 1}, the first that is in doubt.`
                  : 'This game cannot be replayed.'}{' '}
                The timeline has its rolls as they were recorded.
              </Notice>
            )}
            {context && state ? (
              <Replay
                view={{ code, board: context.json, turns }}
                context={context}
                origin={origin}
                position={position}
                onSeek={(roll) => setChosen(roll === turns.length && !isOver ? null : roll)}
              />
            ) : (
              readable && <BoardView board={readable.json} />
            )}
          </Panel>
        </div>
        <div className="flex flex-col gap-5 lg:col-start-2">
          <TimelinePanel
            {...{ timeline, seats, context }}
            roll={chosen ?? position}
            onShow={show}
          />
          {context && isOver && isSound && turns.some(({ chosenBy }) => chosenBy) && (
            <ReviewPanel
              view={{ board: context.json, rules: context.rules, setupKey: game.setupKey, turns }}
              context={context}
            />
          )}
          {readable?.rules.ask && isSound && turns.length > 0 && (
            <AnswersPanel {...{ turns, seats }} />
          )}
          <SeatsPanel exam={exam} />
          {readable && isSound && turns.length > 0 && (
            <DicePanel
              view={{ ...game, board: readable.json, rules: readable.rules, seats, turns }}
            />
          )}
          <SetupPanel exam={exam} />
        </div>
      </div>
    </Page>
  )
}
