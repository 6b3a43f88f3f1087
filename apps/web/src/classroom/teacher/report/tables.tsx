import type { PupilResult, RaceReport, Score } from '@ladders/protocol/race'
import { isolate } from '@ladders/text'
import { Pencil } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { queryClient, trpc } from '../../../api/queries.tsx'
import { IconButton } from '../../../design/button.tsx'

import { teacherText } from '../../../language/teacher-text.ts'
import { byName } from '../races.ts'
import { RenameDialog } from '../rename-dialog.tsx'
import { type Column, nameOf, percentRight } from './figures.ts'
import { Pages } from './pages.tsx'
import { PupilDialog, QuestionText } from './pupil-dialog.tsx'

const { say, number } = teacherText

const TABLE =
  'w-full leading-snug print:text-xs [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-2 [&_:is(td,th)]:text-start sm:[&_:is(td,th)]:px-4 print:[&_:is(td,th)]:py-1 [&_tbody_tr]:break-inside-avoid [&_tbody_tr]:border-t-2'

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

function ShareCell({ score }: { score: Score }): ReactNode {
  const { answered, right } = score
  if (answered === 0) return <td className="text-muted">{say('report.noAnswers')}</td>
  const percent = percentRight(score)
  return (
    <td className="w-1/4">
      <span className="flex flex-wrap items-baseline gap-x-2 whitespace-nowrap">
        <b>{say('report.percent', { percent })}</b>
        <span className="text-muted text-sm">{say('report.outOf', { right, answered })}</span>
      </span>
      <span className="block h-2 overflow-hidden rounded-full bg-line print:hidden">
        <span className="block h-full bg-leaf" style={{ width: `${percent}%` }} />
      </span>
    </td>
  )
}

/** Each question's share right and commonest wrong answer. */
export function QuestionsTable({ columns }: { columns: readonly Column[] }): ReactNode {
 return (
<Pages questions={columns} size={50}>
        {(page) => (
          <table aria-label={say('report.part', { part: 'questions' })} className={TABLE}>
            <Head columns={['question', 'share', 'wrong']} />
            <tbody>
              {page.map(({ question }) => (
                <tr key={question.index}>
                  <th scope="row"><QuestionText question={question} />
                  </th>
                  <ShareCell score={question} />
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
  columns: readonly Column[]
  order: keyof typeof ORDERS
}

/** Each pupil's results. A name opens the questions that they missed. */
export function PupilsTable({ report, columns, order }: PupilsTableProps): ReactNode {
  const [openSeat, setOpenSeat] = useState<number>()
  const opened = report.pupils.find(({ seatId }) => seatId === openSeat)
  const [renaming, setRenaming] = useState<PupilResult>()
  const { code } = report
  function stopRenaming(): void {
    setRenaming(undefined)
    void queryClient.invalidateQueries(trpc.races.report.queryFilter({ code }))
  }
  return (
    <>
      
      <div className="card print:border-0 print:bg-white print:shadow-none">
        <table aria-label={say('report.part', { part: 'pupils' })} className={TABLE}>
          <Head columns={['pupil', 'share', 'laps', 'square']} />
          <tbody>
            {report.pupils.toSorted(ORDERS[order]).map((pupil) => (
              <tr key={pupil.seatId}>
                <th scope="row" className="wrap-anywhere">
                  <span className="flex items-center justify-between gap-1">
                    <button type="button" onClick={() => setOpenSeat(pupil.seatId)} className="link min-h-9 text-start print:min-h-0 print:text-ink print:no-underline"><bdi>{nameOf(pupil)}</bdi></button>
                    {!report.namesErased && (
                      <IconButton
                        size="small"
                        icon={Pencil}
                        label={say('pupils.rename', { name: isolate(pupil.name) })}
                        onClick={() => setRenaming(pupil)}
                        className="print:hidden"
                      />
                    )}
                  </span>
                </th>
                <ShareCell score={pupil} />
                <td>{number(pupil.laps)}</td>
                <td>{number(pupil.square)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {opened && <PupilDialog pupil={opened} columns={columns} onClose={() => setOpenSeat(undefined)} />}
{renaming && <RenameDialog code={code} pupil={renaming} onClose={stopRenaming} />}
    </>
  )
}
