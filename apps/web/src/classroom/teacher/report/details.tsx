import { markAt, type PupilResult, type RaceReport } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { Pencil } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { queryClient, trpc } from '../../../api/queries.tsx'
import { Button } from '../../../design/button.tsx'
import { Dialog } from '../../../design/dialog.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { byName } from '../races.ts'
import { RenameDialog } from '../rename-dialog.tsx'
import { MARKS, QuestionText, Share } from './cells.tsx'
import { type Column, nameOf } from './figures.ts'

const { say } = teacherText

/** One pupil, by `seatId`, or one question, by its `index`. */
export interface Subject {
  readonly kind: 'pupil' | 'question'
  readonly id: number
}

interface DetailsProps {
  report: RaceReport
  columns: readonly Column[]
  onClose: () => void
}

/** Those who never got a question right come before those who sometimes did. */
const MISSES = ['wrong', 'mixed'] as const

/** What one pupil missed, or who missed one question. It keeps up with a live report. */
export function Details({ subject, ...props }: DetailsProps & { subject: Subject }): ReactNode {
  if (subject.kind === 'pupil') {
    const pupil = props.report.pupils.find(({ seatId }) => seatId === subject.id)
    return pupil && <PupilDetails {...props} pupil={pupil} />
  }
  const column = props.columns.find(({ question }) => question.index === subject.id)
  return column && <QuestionDetails {...props} {...column} />
}

function PupilDetails(props: DetailsProps & { pupil: PupilResult }): ReactNode {
  const { report, columns, pupil, onClose } = props
  const { code } = report
  const [isRenaming, setIsRenaming] = useState(false)
  const missed = MISSES.flatMap((mark) =>
    columns
      .filter(({ column }) => markAt(pupil, column) === mark)
      .map(({ question }) => (
        <li key={question.index}>
          {MARKS[mark]}
          <QuestionText question={question} />
        </li>
      )),
  )
  function stopRenaming(): void {
    setIsRenaming(false)
    void queryClient.invalidateQueries(trpc.races.report.queryFilter({ code }))
  }
  const rename = !report.namesErased && (
    <Button icon={Pencil} onClick={() => setIsRenaming(true)}>
      {say('report.rename')}
    </Button>
  )
  return (
    <Dialog open onClose={onClose} title={isolate(nameOf(pupil))} footer={rename}>
      <div>
        <Share score={pupil} />
      </div>
      <Misses title={say('report.questionsMissed', { count: missed.length })}>{missed}</Misses>
      {isRenaming && <RenameDialog {...{ code, pupil }} onClose={stopRenaming} />}
    </Dialog>
  )
}

function QuestionDetails({ report, question, column, onClose }: DetailsProps & Column): ReactNode {
  const pupils = report.pupils.toSorted(byName)
  const missed = MISSES.flatMap((mark) =>
    pupils
      .filter((pupil) => markAt(pupil, column) === mark)
      .map((pupil) => (
        <li key={pupil.seatId}>
          {MARKS[mark]}
          <span className="wrap-anywhere grow font-bold">
            <bdi>{nameOf(pupil)}</bdi>
          </span>
        </li>
      )),
  )
  return (
    <Dialog open onClose={onClose} title={say('report.column', { column: 'question' })}>
      <QuestionText question={question} />
      <div>
        <Share score={question} />
      </div>
      <Misses title={say('report.pupilsMissing', { count: missed.length })}>{missed}</Misses>
    </Dialog>
  )
}

function Misses({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must reach it to scroll it
    <section tabIndex={0} aria-label={title}>
      <h3>{title}</h3>
      <ul className="divide-y-2 leading-snug *:flex *:items-center *:gap-3 *:py-2">{children}</ul>
    </section>
  )
}
