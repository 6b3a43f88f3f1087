import { type CrowdToken, CrowdView } from '@ladders/board/crowd'
import { hasEnded } from '@ladders/protocol'
import { type ReactNode, useMemo, useState } from 'react'
import { Notice } from '../../../design/notice.tsx'
import { Panel } from '../../../design/panel.tsx'
import { Scrubber } from '../../../game/replay/scrubber.tsx'
import { DicePanel } from '../../../game/results/dice-panel.tsx'
import { readableSetup, recordedWords, seatName } from '../examine.ts'
import { ReviewPage, type ReviewProps, useChosenRoll } from '../review-page.tsx'
import { SetupPanel } from '../setup-panel.tsx'
import { TimelinePanel } from '../timeline-panel.tsx'
import { VerifyPanel } from '../verify-panel.tsx'
import { examineRace, type RaceExamination } from './examine.ts'
import { PupilsPanel } from './pupils-panel.tsx'
import { raceEndingOf, raceTimelineOf } from './story.ts'

/** A class race: the whole class on one board, and the rolls of one pupil at a time. */
export function RaceReview({ evidence, linkedTurn, onReread, children }: ReviewProps): ReactNode {
  const readSetup = useMemo(() => readableSetup(evidence.setup), [evidence.setup])
  const exam = useMemo(() => examineRace(evidence, readSetup), [evidence, readSetup])
  const { game, seats, rolls, readable, faults } = exam
  const isSound = faults.length === 0
  const roll = useChosenRoll(game.code, linkedTurn)
  const position = Math.min(roll.chosen ?? game.rolls, game.rolls)
  const rollAt = (number: number | null) => rolls.findLast(({ index }) => index + 1 === number)
  const [picked, pick] = useState(() => rollAt(linkedTurn)?.seat ?? null)
  const timeline = useMemo(() => raceTimelineOf(exam, picked), [exam, picked])
  const last = rollAt(position)

  function showWithPupil(number: number): void {
    pick(rollAt(number)?.seat ?? null)
    roll.show(number)
  }

  const verdicts = (
    <>
      {(game.startedAt !== null || !isSound) && (
        <VerifyPanel exam={exam} onShow={showWithPupil} onReread={onReread} />
      )}
      <Panel title="Did it end?">
        <p>
          {!isSound && <b className="font-extrabold">As recorded, and not verified: </b>}
          {raceEndingOf(exam)}
        </p>
      </Panel>
    </>
  )
  const board = (
    <>
      {exam.sound.reduce((sum, { length }) => sum + length, 0) < rolls.length && (
        <Notice tone="warning">
          Each token stops before the first of its rolls that is in doubt. The timeline has them as
          they were recorded.
        </Notice>
      )}
      {readable && <CrowdView board={readable.json} tokens={tokensOf(exam, position, picked)} />}
      {game.rolls > 0 && (
        <Scrubber
          position={position}
          total={game.rolls}
          onSeek={(to) => roll.choose(to === game.rolls && !hasEnded(game.status) ? null : to)}
        />
      )}
      <p className="min-h-10 break-words text-sm">
        {last &&
          `Roll ${position} of the class: ${recordedWords(last, seatName(exam, last.seat))}.`}
      </p>
    </>
  )
  return (
    <ReviewPage {...{ exam, roll, verdicts, board }} notice={children}>
      <PupilsPanel exam={exam} picked={picked} onPick={pick} />
      <TimelinePanel
        key={picked}
        {...{ timeline, seats }}
        context={null}
        roll={position}
        onShow={roll.show}
        isRace
      >
        <p className="break-words text-muted text-sm">
          {picked === null
            ? 'Pick a pupil to see their rolls here.'
            : `What concerns ${seatName(exam, picked)}, whose rolls have numbers of their own.`}
        </p>
      </TimelinePanel>
      {isSound && rolls.length > 0 && <ClassDice exam={exam} picked={picked} />}
      <SetupPanel exam={exam} />
    </ReviewPage>
  )
}

/** Where each token stood after some number of the class's rolls. */
function tokensOf(exam: RaceExamination, position: number, picked: number | null): CrowdToken[] {
  return exam.sound.flatMap((rolls, seat) => {
    const { name, presence } = exam.seats[seat]!
    if (presence === 'left' && seat !== picked) return []
    const { square = 0, laps = 0, turn } = rolls.findLast(({ index }) => index < position) ?? {}
    const token = { seat, square, lap: laps, landed: turn?.landed, bounce: turn?.bounce }
    const description = `${seatName(exam, seat)} is on square ${square} of lap ${laps + 1}`
    return seat === picked ? { ...token, stressed: true, label: name, description } : token
  })
}

function ClassDice({ exam, picked }: { exam: RaceExamination; picked: number | null }): ReactNode {
  const { game, readable, sound, seats } = exam
  const groups = [
    { name: 'The whole class', rolls: sound.flat() },
    ...(picked !== null && seats[picked] ? [{ ...seats[picked], rolls: sound[picked]! }] : []),
  ]
  const view = {
    board: readable!.json,
    rules: readable!.rules,
    setupKey: game.setupKey,
    seats: groups.map(({ name }, id) => ({ id, name })),
    turns: groups.flatMap(({ rolls }, seat) => rolls.map(({ turn }) => ({ ...turn, seat }))),
  }
  return <DicePanel view={view} tokens={false} />
}
