import { markAt, type PupilResult, type RaceReport } from '@ladders/protocol/race'
import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual'
import { memo, type ReactNode, useMemo, useRef } from 'react'
import { useIsPrinting } from '../../../browser/printing.ts'
import { teacherText } from '../../../language/teacher-text.ts'
import { byName } from '../races.ts'
import { MARKS } from './cells.tsx'
import type { Subject } from './details.tsx'
import { type Column, nameOf, percentRight } from './figures.ts'
import { pagesOf } from './pages.tsx'

const { say } = teacherText

/** The side of a cell on screen, and the room that the headings take, in pixels. */
const CELL = 32
const namesWidth = () => (innerWidth < 640 ? 128 : 184)
const HEAD_HEIGHT = 184
const BLOCK = 5

/** As many as fit across an upright sheet of paper, and as many as are worth printing. */
const PAPER_COLUMNS = 25
const MOST_PRINTED = 100

interface GridProps {
  pupils: readonly PupilResult[]
  columns: readonly Column[]
  onOpen: (subject: Subject) => void
}

/** Every pupil against every question. */
export function Grid({
  report,
  ...props
}: Omit<GridProps, 'pupils'> & { report: RaceReport }): ReactNode {
  const pupils = useMemo(() => report.pupils.toSorted(byName), [report])
  const isPrinting = useIsPrinting()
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
      <ScrollingGrid {...props} pupils={pupils} />
      {isPrinting && <PrintedGrid {...props} pupils={pupils} />}
    </>
  )
}

/** Of up to 400,000 cells, only those in view exist. */
function ScrollingGrid({ pupils, columns, onOpen }: GridProps): ReactNode {
  const scroller = useRef<HTMLElement>(null)
  const shared = { getScrollElement: () => scroller.current, estimateSize: () => CELL, overscan: 2 }
  const rows = useVirtualizer({ ...shared, count: pupils.length, paddingStart: HEAD_HEIGHT })
  const across = useVirtualizer({
    ...shared,
    count: columns.length,
    paddingStart: namesWidth(),
    horizontal: true,
    isRtl: document.dir === 'rtl',
  })
  const rowRange = useRange(rows.getVirtualItems())
  const columnRange = useRange(across.getVirtualItems())
  return (
    <section
      ref={scroller}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must reach it to scroll it
      tabIndex={0}
      aria-label={say('report.part', { part: 'grid' })}
      className="card max-h-[80dvh] overflow-auto [overflow-anchor:none] print:hidden"
    >
      <div style={{ width: across.getTotalSize(), height: rows.getTotalSize() + CELL / 2 }}>
        <Table {...{ pupils, columns, onOpen }} rows={rowRange} across={columnRange} scrolls />
      </div>
    </section>
  )
}

function PrintedGrid({ pupils, columns, onOpen }: GridProps): ReactNode {
  const rows = { first: 0, end: pupils.length }
  const printed = Math.min(columns.length, MOST_PRINTED)
  return (
    <>
      {printed < columns.length && <p>{say('report.printed', { count: printed })}</p>}
      {pagesOf(printed, PAPER_COLUMNS).map((first) => (
        <Table
          key={first}
          {...{ pupils, columns, onOpen, rows }}
          across={{ first, end: Math.min(first + PAPER_COLUMNS, printed) }}
        />
      ))}
    </>
  )
}

interface Range {
  readonly first: number
  readonly end: number
}

/** Rounded out to whole blocks, so that most frames of a scroll render nothing. */
function useRange(items: readonly VirtualItem[]): Range {
  const index = items[0]?.index ?? 0
  const first = index - (index % BLOCK)
  const end = first + BLOCK * (1 + Math.ceil(items.length / BLOCK))
  return useMemo(() => ({ first, end }), [first, end])
}

interface TableProps extends GridProps {
  rows: Range
  across: Range
  /** Leaves room for the rows and columns that come before these. */
  scrolls?: boolean
}

const STUCK = 'sticky start-0 bg-card px-2 text-start print:bg-white print:ps-0'

const Table = memo(function Table({
  pupils,
  columns,
  onOpen,
  rows,
  across,
  scrolls,
}: TableProps): ReactNode {
  const shown = columns.slice(across.first, across.end)
  const [above, before] = scrolls ? [rows.first * CELL, across.first * CELL] : [0, 0]
  const cell = scrolls ? CELL : undefined
  return (
    <table
      aria-label={say('report.part', { part: 'grid' })}
      aria-rowcount={pupils.length + 1}
      aria-colcount={columns.length + 1}
      style={{ width: cell && namesWidth() + before + shown.length * cell }}
      className="table-fixed self-start text-sm print:text-[8pt] [&_td]:p-0 print:[&_td]:p-px"
    >
      <thead className="sticky top-0 z-1 bg-card print:static print:bg-white">
        <tr aria-rowindex={1} style={{ height: HEAD_HEIGHT }}>
          <th
            scope="col"
            style={{ width: cell && namesWidth() }}
            className={`${STUCK} align-bottom`}
          >
            {say('report.column', { column: 'pupil' })}
          </th>
          <td aria-hidden style={{ width: before }} />
          {shown.map(({ question }, place) => (
            <th
              key={question.index}
              scope="col"
              aria-colindex={across.first + place + 2}
              title={question.text}
              style={{ width: cell }}
              className="align-bottom"
            >
              <button
                type="button"
                onClick={() => onOpen({ kind: 'question', id: question.index })}
                className="block w-full hover:text-sky"
              >
                <span
                  dir="auto"
                  className="wrap-anywhere mx-auto line-clamp-2 max-h-[156px] text-start text-[12px] leading-[13px] print:text-[7pt] print:leading-[11px] [writing-mode:sideways-lr] not-supports-[writing-mode:sideways-lr]:[writing-mode:vertical-rl]"
                >
                  {question.text}
                </span>
                <span className="block font-medium text-[10px] text-muted leading-[20px] print:text-[6pt]">
                  {say('report.percent', { percent: percentRight(question) })}
                </span>
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr aria-hidden style={{ height: above }} />
        {pupils.slice(rows.first, rows.end).map((pupil, row) => (
          <tr
            key={pupil.seatId}
            aria-rowindex={rows.first + row + 2}
            style={{ height: cell }}
            className="break-inside-avoid hover:bg-well"
          >
            <th scope="row" title={nameOf(pupil)} className={STUCK}>
              <button
                type="button"
                onClick={() => onOpen({ kind: 'pupil', id: pupil.seatId })}
                className="flex w-full items-center justify-between gap-2 leading-[28px] hover:text-sky print:max-w-36 print:leading-5"
              >
                <bdi className="truncate">{nameOf(pupil)}</bdi>
                <span className="font-medium text-muted">
                  {pupil.answered > 0 && say('report.percent', { percent: percentRight(pupil) })}
                </span>
              </button>
            </th>
            <td aria-hidden />
            {shown.map(({ question, column }, place) => (
              <td key={question.index} aria-colindex={across.first + place + 2}>
                {MARKS[markAt(pupil, column)]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
})
