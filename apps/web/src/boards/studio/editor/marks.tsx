import {
  anchorOf,
  CELL,
  cornerOf,
  type Grid,
  isOnBoard,
  polyline,
  tileOutline,
} from '@ladders/board'
import type { ReactNode } from 'react'
import { direction } from '../../../language/formats.ts'
import { studioText } from '../../../language/studio-text.ts'
import type { Fault } from './faults.ts'
import type { Editor } from './use-editor.ts'

const { say } = studioText

/** More captions than this would hide the board; the rest keep their rings. */
const MOST_CAPTIONS = 8

/** A ring on the selected square, and handles on the ends of the jumps that meet it. */
export function Selection({ grid, editor }: { grid: Grid; editor: Editor }): ReactNode {
  const { square, shown, hold } = editor
  if (square === null) return null
  const ends = shown.jumps
    .filter(({ from, to }) => from === square || to === square)
    .flatMap(({ from, to }) => [from, to])
  const handles = new Set([...ends, ...(hold && !hold.jump ? [hold.origin] : [])])
  const outline = tileOutline(grid, square)
  return (
    <g fill="none">
      <path d={outline} stroke="#fff" strokeWidth={13 * grid.zoom} />
      <path d={outline} stroke="#1b61c2" strokeWidth={7 * grid.zoom} />
      {[...handles]
        .filter((end) => isOnBoard(grid, end))
        .map((end) => (
          <path
            key={end}
            d={`${polyline([anchorOf(grid, end)])}m-30 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0`}
            stroke="var(--color-sky)"
            strokeWidth={5}
            strokeDasharray="10 7"
          />
        ))}
    </g>
  )
}

export function FaultRings({ grid, faults }: { grid: Grid; faults: readonly Fault[] }): ReactNode {
  const squares = new Set(faults.flatMap((fault) => fault.squares))
  const outlines = [...squares]
    .filter((square) => isOnBoard(grid, square))
    .map((square) => tileOutline(grid, square))
  return (
    <path
      d={outlines.join('')}
      fill="#e5283f"
      fillOpacity={0.2}
      stroke="#e5283f"
      strokeWidth={8 * grid.zoom}
    />
  )
}

/** Each fault's few words, beside its square. HTML, so that they stay readable on any board. */
export function FaultCaptions({
  grid,
  faults,
}: {
  grid: Grid
  faults: readonly Fault[]
}): ReactNode {
  const captions = new Map<number, Set<string>>()
  for (const { squares, caption } of faults) {
    const square = squares.find((candidate) => isOnBoard(grid, candidate))
    if (square) captions.set(square, (captions.get(square) ?? new Set<string>()).add(caption))
  }
  const { box } = grid
  return [...captions].slice(0, MOST_CAPTIONS).map(([square, words]) => {
    const { x, y } = cornerOf(grid, square)
    const isTopRow = y === 0
    const across = (x + CELL / 2 - box.x) / box.width
    const down = (y + (isTopRow ? CELL : 0) - box.y) / box.height
    return (
      <span
        key={square}
        aria-hidden
        dir={direction}
        data-fault-square={square}
        className="pointer-events-none absolute w-max rounded-lg bg-berry px-2 py-0.5 font-extrabold text-on-berry text-xs shadow-md"
        style={{
          left: `${across * 100}%`,
          top: `${down * 100}%`,
          // Leaning by its place across the board keeps a caption within both edges.
          translate: `${-across * 100}% ${isTopRow ? '4px' : 'calc(-100% - 4px)'}`,
        }}
      >
        {[...words].reduce((first, second) => say('studio.twoNotes', { first, second }))}
      </span>
    )
  })
}
