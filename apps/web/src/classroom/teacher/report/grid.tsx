import { type Mark, markAt, type RaceReport } from '@ladders/protocol/race'
import type { ReactNode } from 'react'
import { teacherText } from '../../../language/teacher-text.ts'
import { byName } from '../races.ts'
import { hardestFirst, nameOf, percentRight } from './figures.ts'
import { Pages } from './pages.tsx'

const { say } = teacherText

/** As many as fit across an upright sheet of paper. */
const COLUMNS = 25

const SIGNS = {
  right: { sign: '✓', colours: 'bg-leaf-soft text-leaf' },
  wrong: { sign: '✗', colours: 'bg-berry text-on-berry print:bg-berry-soft print:text-berry' },
  mixed: { sign: '±', colours: 'bg-sun text-night' },
  unasked: { sign: '·', colours: 'text-muted' },
}

/** Made once, so that React skips each cell whose mark is as it was. */
const MARKS = Object.fromEntries(
  Object.entries(SIGNS).map(([mark, { sign, colours }]) => [
    mark,
    <span
      key={mark}
      role="img"
      aria-label={say('report.mark', { mark })}
      className={`mx-auto block size-7 rounded-md text-center font-black leading-7 print:size-5 print:leading-5 ${colours}`}
    >
      {sign}
    </span>,
  ]),
) as Record<Mark, ReactNode>

/** Every pupil against every question. Marks differ in sign as well as in colour. */
export function Grid({ report }: { report: RaceReport }): ReactNode {
  const pupils = report.pupils.toSorted(byName)
  return (
    <>
      <ul className="flex flex-wrap gap-x-5 gap-y-1 text-sm">
        {Object.entries(MARKS).map(([mark, sign]) => (
          <li key={mark} className="flex items-center gap-1.5">
            <span aria-hidden>{sign}</span>
            {say('report.mark', { mark })}
          </li>
        ))}
      </ul>
      <Pages questions={hardestFirst(report)} size={COLUMNS}>
        {(page) => (
          <table
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must reach it to scroll it sideways
            tabIndex={0}
            aria-label={say('report.part', { part: 'grid' })}
            className="my-2 text-sm print:text-[8pt] [&_td]:p-px"
          >
            <thead>
              <tr>
                <th
                  scope="col"
                  className="sticky start-0 bg-card px-3 text-start align-bottom print:bg-white"
                >
                  {say('report.column', { column: 'pupil' })}
                </th>
                {page.map(({ question: { index, text } }) => (
                  <th key={index} scope="col" title={text} className="pb-1 align-bottom">
                    <span
                      dir="auto"
                      className="mx-auto block max-h-48 truncate [writing-mode:sideways-lr] not-supports-[writing-mode:sideways-lr]:[writing-mode:vertical-rl]"
                    >
                      {text}
                    </span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {pupils.map((pupil) => (
                <tr key={pupil.seatId} className="break-inside-avoid hover:bg-well">
                  <th scope="row" className="sticky start-0 bg-card px-3 text-start print:bg-white">
                    <span className="flex justify-between gap-3">
                      <bdi className="max-w-24 truncate sm:max-w-56 print:max-w-32">
                        {nameOf(pupil)}
                      </bdi>
                      <span className="font-medium text-muted">
                        {pupil.answered > 0 && say('report.percent', { percent: percentRight(pupil) })}
                      </span>
                    </span>
                  </th>
                  {page.map(({ column }) => (
                    <td key={column}>{MARKS[markAt(pupil, column)]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Pages>
    </>
  )
}
