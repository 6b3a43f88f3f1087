import './print-sheet.css'
import type { Jump } from '@ladders/engine'
import { type ReactNode, useEffect, useState } from 'react'
import { createPortal, flushSync } from 'react-dom'
import { BoardView } from '../../board/board-view.tsx'
import { gridOf } from '../../board/geometry.ts'
import { describeRules } from '../../rules/words.ts'
import type { Design } from '../draft/design.ts'
import { describeSquares } from './sheet-words.ts'

export type Paper = 'A4' | 'Letter'

interface PrintSheetProps {
  design: Design
  paper: Paper
  theme: 'light' | 'ink'
  /** Keeps the sheet ready, for browsers whose print dialog opens late. */
  isReady: boolean
}

/** Lines of labels that fit under the board. More go on a page of their own. */
const LABEL_LINES = 24
const LETTERS_A_LINE = 22
/** Past this many columns a row, a board prints larger with the paper turned. */
const WIDE = 1.5

/** What the page prints as: the board, as large as it fits, and how to play it. */
export function PrintSheet({
  design: { board, rules },
  paper,
  theme,
  isReady,
}: PrintSheetProps): ReactNode {
  const isPrinting = useIsPrinting()
  if (!isReady && !isPrinting) return null
  const { columns, rows } = gridOf(board)
  const isWide = columns > rows * WIDE
  const labelled = board.jumps.filter(({ label }) => label).sort((a, b) => a.from - b.from)
  const lines = labelled.reduce(
    (sum, { label }) => sum + Math.ceil((label!.length + 8) / LETTERS_A_LINE),
    0,
  )
  const labels = labelled.length > 0 && <Labels jumps={labelled} />
  return createPortal(
    <div className="print-sheet" data-page={isWide ? `${paper} landscape` : paper}>
      <div className="flex h-(--height) flex-col gap-[4mm]">
        <h2 dir="auto" className="break-words text-center text-[24pt] leading-tight">
          {board.name || 'Snakes and Ladders'}
        </h2>
        <div className="min-h-0 flex-1">
          <BoardView board={board} theme={theme} fit="contain" />
        </div>
        <div>
          <h3 className="mb-[1mm] text-[13pt]">How to play</h3>
          <ul className="columns-2 gap-[8mm] leading-snug">
            {[...describeSquares(board), ...describeRules(rules)].map((sentence) => (
              <li key={sentence} className="ml-[4mm] list-disc break-inside-avoid">
                {sentence}
              </li>
            ))}
          </ul>
        </div>
        {lines <= LABEL_LINES && labels}
      </div>
      {lines > LABEL_LINES && <div className="break-before-page">{labels}</div>}
    </div>,
    document.body,
  )
}

/** In full, since a square has room for only a few words. */
function Labels({ jumps }: { jumps: readonly Jump[] }): ReactNode {
  return (
    <ul className="columns-4 gap-[5mm] border-[#999] border-t pt-[2mm] text-[9pt] leading-snug">
      {jumps.map(({ from, to, label }) => (
        <li key={`${from} ${to}`} className="break-inside-avoid break-words">
          <b>
            {from} → {to}
          </b>{' '}
          <bdi>{label}</bdi>
        </li>
      ))}
    </ul>
  )
}

/** True during the browser's own Print command. */
function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false)
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    addEventListener('beforeprint', () => flushSync(() => setIsPrinting(true)), { signal })
    addEventListener('afterprint', () => setIsPrinting(false), { signal })
    return () => listening.abort()
  }, [])
  return isPrinting
}
