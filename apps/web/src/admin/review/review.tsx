import { BoardView, TokenShapes } from '@ladders/board/react'
import { hasEnded, tokensOf } from '@ladders/protocol'
import { type ReactNode, useMemo } from 'react'
import { usePublicOrigin } from '../../api/public-origin.ts'
import { Notice } from '../../design/notice.tsx'
import { AnswersPanel } from '../../game/asking/answers-panel.tsx'
import { Replay } from '../../game/replay/replay.tsx'
import { DicePanel } from '../../game/results/dice-panel.tsx'
import { ReviewPanel } from '../../game/review/review-panel.tsx'
import { EndingPanel } from './ending-panel.tsx'
import { examine, readableSetup } from './examine.ts'
import { OpenChoicePanel } from './open-choice-panel.tsx'
import { ReviewPage, type ReviewProps, useChosenRoll } from './review-page.tsx'
import { SeatsPanel } from './seats-panel.tsx'
import { SetupPanel } from './setup-panel.tsx'
import { timelineOf } from './timeline.ts'
import { TimelinePanel } from './timeline-panel.tsx'
import { TurnsPanel } from './turns-panel.tsx'
import { VerifyPanel } from './verify-panel.tsx'

/** A game at a table, with an answer to each usual complaint. */
export function TableReview({ evidence, linkedTurn, onReread, children }: ReviewProps): ReactNode {
  const readSetup = useMemo(() => readableSetup(evidence.setup), [evidence.setup])
  const exam = useMemo(() => examine(evidence, readSetup), [evidence, readSetup])
  const { game, seats, turns, readable, state, faults } = exam
  const { code, status } = game
  const isOver = hasEnded(status)
  const isSound = faults.length === 0
  const timeline = useMemo(() => timelineOf(exam), [exam])
  const tokens = useMemo(() => tokensOf(seats), [seats])
  const context = useMemo(
    () => readable && { ...readable, names: seats.map(({ name }) => name) },
    [readable, seats],
  )

  const origin = usePublicOrigin()
  const roll = useChosenRoll(code, linkedTurn)
  const { chosen, show } = roll
  const position = Math.min(chosen ?? turns.length, turns.length)

  const verdicts = (
    <>
      {(state || !isSound) && <VerifyPanel exam={exam} onShow={show} onReread={onReread} />}
      <EndingPanel exam={exam} />
      {context && state?.decision?.kind === 'choice' && <OpenChoicePanel {...{ exam, context }} />}
      {state && isSound && <TurnsPanel exam={exam} timeline={timeline} onShow={show} />}
    </>
  )
  const board = (
    <>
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
          onSeek={(to) => roll.choose(to === turns.length && !isOver ? null : to)}
        />
      ) : (
        readable && <BoardView board={readable.json} />
      )}
    </>
  )
  return (
    <TokenShapes value={tokens}>
      <ReviewPage {...{ exam, roll, verdicts, board }} notice={children}>
        <TimelinePanel {...{ timeline, seats, context }} roll={chosen ?? position} onShow={show} />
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
      </ReviewPage>
    </TokenShapes>
  )
}
