import { gridOf } from '@ladders/board'
import { BoardView } from '@ladders/board/react'
import type { Jump } from '@ladders/engine'
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { useIsPrinting } from '../../../browser/printing.ts'
import { studioText } from '../../../language/studio-text.ts'
import { text } from '../../../language/text.ts'
import { type Design, fingerprintOf } from '../draft/design.ts'

const { say } = studioText

export type Paper = 'A4' | 'Letter'

interface PrintSheetProps {
  design: Design
  paper: Paper
  theme: 'light' | 'ink'
  /** Keeps the sheet ready, for browsers whose print dialog opens late. */
  isReady: boolean
}

/** Labels that would shrink the board below this share of its full size go on pages of their own. */
const LEAST_SCALE = 2 / 3
/** Past this many columns a row, a board prints larger with the paper turned. */
const WIDE = 1.5

/** What the page prints as: the board, as large as it fits, and how to play it. */
export function PrintSheet({ isReady, ...props }: PrintSheetProps): ReactNode {
  const isPrinting = useIsPrinting()
  if (!isReady && !isPrinting) return null
  const key = `${props.paper} ${fingerprintOf(props.design)}`
  return createPortal(<Sheet key={key} {...props} />, document.body)
}

/** It is laid out unseen at the paper's size, so the room that the labels take can be measured. */
function Sheet({
  design: { board, rules },
  paper,
  theme,
}: Omit<PrintSheetProps, 'isReady'>): ReactNode {
  const { columns, rows, box } = gridOf(board)
  const shape = box.width / box.height
  const labelled = board.jumps.filter(({ label }) => label).sort((a, b) => a.from - b.from)
  const room = useRef<HTMLDivElement>(null)
  const under = useRef<HTMLDivElement>(null)
  const [isApart, setIsApart] = useState(false)
  useLayoutEffect(() => {
    if (!under.current) return
    const { offsetWidth, offsetHeight } = room.current!
    const full = Math.min(offsetHeight + under.current.offsetHeight, offsetWidth / shape)
    setIsApart(offsetHeight < full * LEAST_SCALE)
  }, [shape])
  useLayoutEffect(() => {
    document.body.classList.add('prints-sheet')
    return () => document.body.classList.remove('prints-sheet')
  }, [])

  return (
    <div className="print-sheet" data-page={columns > rows * WIDE ? `${paper} landscape` : paper}>
      <div className="flex h-(--height) flex-col gap-[4mm]">
        <h2 dir="auto" className="break-words text-center text-[24pt] leading-tight">
          {text.boardName(board) ?? say('print.game')}
        </h2>
        <div ref={room} className="min-h-0 flex-1">
          <BoardView board={board} theme={theme} fit="contain" />
        </div>
        <div>
          <h3 className="mb-[1mm] text-[13pt]">{say('print.howTo')}</h3>
          <ul className="columns-2 gap-[8mm] leading-snug">
            {[...text.boardRules(board), ...text.rules(rules)].map((sentence) => (
              <li key={sentence} className="ms-[4mm] list-disc break-inside-avoid">
                {sentence}
              </li>
            ))}
          </ul>
        </div>
        {labelled.length > 0 && !isApart && (
          <div
            ref={under}
            className="gap-[5mm] border-[#999] border-t pt-[2mm] text-[9pt]"
            style={{ columnWidth: columnWidthFor(labelled) }}
          >
            <Labels jumps={labelled} />
          </div>
        )}
      </div>
      {isApart && (
        <div className="break-before-page">
          <h3 className="mb-[2mm] text-[13pt]">{say('print.labels')}</h3>
          <div className="columns-2 gap-[8mm] [&_li]:pb-[1.5mm]">
            <Labels jumps={labelled} />
          </div>
        </div>
      )}
    </div>
  )
}

/** A line to a label, if two columns allow it. A letter takes about half an em, and the squares eight. */
function columnWidthFor(jumps: readonly Jump[]): string {
  const longest = Math.max(...jumps.map(({ label }) => label!.length))
  return `min(${(longest + 8) / 2}em, 85mm)`
}

/** In full, since a square has room for only a few words. */
function Labels({ jumps }: { jumps: readonly Jump[] }): ReactNode {
  return (
    <ul className="leading-snug">
      {jumps.map(({ from, to, label }) => (
        <li key={`${from} ${to}`} className="break-inside-avoid break-words">
          <b dir="ltr">
            {from} → {to}
          </b>{' '}
          <bdi>{label}</bdi>
        </li>
      ))}
    </ul>
  )
}
