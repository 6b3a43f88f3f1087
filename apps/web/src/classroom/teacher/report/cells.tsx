import type { Mark, QuestionResult, Score } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import type { ReactNode } from 'react'
import { teacherText } from '../../../language/teacher-text.ts'
import { percentRight } from './figures.ts'

const { say } = teacherText

const SIGNS = {
  right: { sign: '✓', colours: 'bg-leaf-soft text-leaf' },
  wrong: { sign: '✗', colours: 'bg-berry text-on-berry print:bg-berry-soft print:text-berry' },
  mixed: { sign: '±', colours: 'bg-sun text-night' },
  unasked: { sign: '·', colours: 'text-muted' },
}

/** Marks differ in sign as well as in colour. Made once, so that React skips those that stay. */
export const MARKS = Object.fromEntries(
  Object.entries(SIGNS).map(([mark, { sign, colours }]) => [
    mark,
    <span
      key={mark}
      role="img"
      aria-label={say('report.mark', { mark })}
      className={`mx-auto block size-[28px] shrink-0 rounded-md text-center font-black leading-[28px] print:size-5 print:leading-5 ${colours}`}
    >
      {sign}
    </span>,
  ]),
) as Record<Mark, ReactNode>

/** A question, with its right answer below. */
export function QuestionText({ question }: { question: QuestionResult }): ReactNode {
  return (
    <span className="wrap-anywhere block min-w-0 grow font-bold">
      <bdi>{question.text}</bdi>
      <span className="block font-medium text-muted text-sm">
        {say('report.answer', { answer: isolate(question.answer) })}
      </span>
    </span>
  )
}

/** The share of some answers that were right. */
export function Share({ score }: { score: Score }): ReactNode {
  const { answered, right } = score
  if (answered === 0) return <span className="text-muted">{say('report.noAnswers')}</span>
  const percent = percentRight(score)
  return (
    <>
      <span className="flex flex-wrap items-baseline gap-x-2 whitespace-nowrap">
        <b>{say('report.percent', { percent })}</b>
        <span className="text-muted text-sm">{say('report.outOf', { right, answered })}</span>
      </span>
      <span className="block h-2 overflow-hidden rounded-full bg-line print:hidden">
        <span className="block h-full bg-leaf" style={{ width: `${percent}%` }} />
      </span>
    </>
  )
}
