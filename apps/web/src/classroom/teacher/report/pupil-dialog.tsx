import { markAt, type PupilResult } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { Dialog } from '../../../design/dialog.tsx'
import { teacherText } from '../../../language/teacher-text.ts'
import { type Column, nameOf } from './figures.ts'
import { MARKS } from './grid.tsx'

const { say } = teacherText

interface PupilDialogProps {
  pupil: PupilResult
  columns: readonly Column[]
  onClose: () => void
}

/** The questions that one pupil got wrong: first those that they never got right. */
export function PupilDialog({ pupil, columns, onClose }: PupilDialogProps): ReactNode {
  const missed = (['wrong', 'mixed'] as const).flatMap((mark) =>
    columns
      .filter(({ column }) => markAt(pupil, column) === mark)
      .map(({ question }) => ({ question, mark })),
  )
  const { right, answered } = pupil
  return (
    <Dialog
      open
      onClose={onClose}
      title={isolate(nameOf(pupil))}
      description={say('report.pupilSummary', { right, answered, missed: missed.length })}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must reach it to scroll it */}
      <ul tabIndex={0} className="divide-y-2 empty:hidden">
        {missed.map(({ question, mark }) => (
          <li key={question.index} className="flex items-center gap-3 py-2 leading-snug">
            {MARKS[mark]}
            <QuestionText question={question} />
          </li>
        ))}
      </ul>
    </Dialog>
  )
}

/** A question, with its right answer below. */
export function QuestionText({ question }: Pick<Column, 'question'>): ReactNode {
  return (
    <span className="wrap-anywhere block min-w-0 grow font-bold">
      <bdi>{question.text}</bdi>
      <span className="block font-medium text-muted text-sm">
        {say('report.answer', { answer: isolate(question.answer) })}
      </span>
    </span>
  )
}
