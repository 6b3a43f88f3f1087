import type { PupilResult, RaceReport } from '@ladders/protocol/race'
import type { ReactNode } from 'react'
import { teacherText } from '../../../language/teacher-text.ts'
import { byName } from '../races.ts'
import { QuestionText, Share } from './cells.tsx'
import type { Subject } from './details.tsx'
import { type Column, nameOf, percentRight } from './figures.ts'
import { Pages } from './pages.tsx'

const { say, number } = teacherText

const TABLE =
  'w-full leading-snug print:text-xs [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-2 [&_:is(td,th)]:text-start sm:[&_:is(td,th)]:px-4 print:[&_:is(td,th)]:py-1 [&_tbody_tr]:break-inside-avoid [&_tbody_tr]:border-t-2'

const OPENER = 'wrap-anywhere block min-h-9 w-full text-start hover:text-sky print:min-h-0'

function Head({ columns }: { columns: readonly string[] }): ReactNode {
  return (
    <thead className="text-muted text-sm">
      <tr>
        {columns.map((column) => (
          <th key={column} scope="col">
            {say('report.column', { column })}
          </th>
        ))}
      </tr>
    </thead>
  )
}

interface QuestionsTableProps {
  columns: readonly Column[]
  onOpen: (subject: Subject) => void
}

/** Each question's share right and commonest wrong answer. */
export function QuestionsTable({ columns, onOpen }: QuestionsTableProps): ReactNode {
  return (
    <Pages questions={columns} size={50}>
      {(page) => (
        <table aria-label={say('report.part', { part: 'questions' })} className={TABLE}>
          <Head columns={['question', 'share', 'wrong']} />
          <tbody>
            {page.map(({ question }) => (
              <tr key={question.index}>
                <th scope="row">
                  <button
                    type="button"
                    onClick={() => onOpen({ kind: 'question', id: question.index })}
                    className={OPENER}
                  >
                    <QuestionText question={question} />
                  </button>
                </th>
                <td className="w-1/4">
                  <Share score={question} />
                </td>
                <td className="wrap-anywhere w-[30%]">
                  {question.commonestWrong && (
                    <>
                      <bdi className="font-bold">{question.commonestWrong.given}</bdi>
                      <span className="block text-muted text-sm">
                        {say('report.times', { count: question.commonestWrong.count })}
                      </span>
                    </>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Pages>
  )
}

const ORDERS = {
  name: byName,
  share: (a: PupilResult, b: PupilResult) => percentRight(a) - percentRight(b) || byName(a, b),
  ahead: (a: PupilResult, b: PupilResult) => b.laps - a.laps || b.square - a.square || byName(a, b),
}

interface PupilsTableProps {
  report: RaceReport
  order: keyof typeof ORDERS
  onOpen: (subject: Subject) => void
}

/** Each pupil's results. */
export function PupilsTable({ report, order, onOpen }: PupilsTableProps): ReactNode {
  return (
    <div className="card print:border-0 print:bg-white print:shadow-none">
      <table aria-label={say('report.part', { part: 'pupils' })} className={TABLE}>
        <Head columns={['pupil', 'share', 'laps', 'square']} />
        <tbody>
          {report.pupils.toSorted(ORDERS[order]).map((pupil) => (
            <tr key={pupil.seatId}>
              <th scope="row">
                <button
                  type="button"
                  onClick={() => onOpen({ kind: 'pupil', id: pupil.seatId })}
                  className={OPENER}
                >
                  <bdi>{nameOf(pupil)}</bdi>
                </button>
              </th>
              <td className="w-1/4">
                <Share score={pupil} />
              </td>
              <td>{number(pupil.laps)}</td>
              <td>{number(pupil.square)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
