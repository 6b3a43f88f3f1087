import { CELL, type Grid, tileOutline } from '@ladders/board'
import { pointOf } from '@ladders/board/react'
import { clsx } from 'clsx'
import { Pointer } from 'lucide-react'
import { type PointerEvent, type ReactNode, useRef } from 'react'
import { DOUBLE_TAP_MS } from '../../browser/second-tap.ts'
import { childrenText } from '../../language/children-text.ts'
import { text } from '../../language/text.ts'
import { hits, middleOf } from './aim.ts'

interface NextSquareProps {
  grid: Grid
  seat: number
  /** Where the token stands. */
  square: number
  wanted: number
  /** The child needs help, so the rest of the board dims. */
  helping: boolean
  onStep: () => void
  onMiss: () => void
}

/** Lies over the board: marks the square to tap, and takes every tap. */
export function NextSquare(props: NextSquareProps): ReactNode {
  const { grid, seat, square, wanted, helping, onStep, onMiss } = props
  const svg = useRef<SVGSVGElement>(null)
  const steppedAt = useRef(Number.NEGATIVE_INFINITY)
  const { x, y, width, height } = grid.box
  const middle = middleOf(grid, seat, wanted)

  // A small child's finger slides or lingers, which makes no click.
  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return
    if (hits(grid, pointOf(svg.current!, event), props)) {
      steppedAt.current = event.timeStamp
      onStep()
    } else if (event.timeStamp - steppedAt.current > DOUBLE_TAP_MS) onMiss()
  }

  return (
    <div
      className="absolute inset-0 z-3 overflow-hidden"
      onPointerDown={onPointerDown}
      // The focus stays on the big button, for whoever counts by keyboard.
      onMouseDownCapture={(event) => event.preventDefault()}
    >
      <svg ref={svg} aria-hidden viewBox={`${x} ${y} ${width} ${height}`} className="size-full">
        {helping && (
          <path
            className="ladders-veil"
            d={`M${x} ${y}h${width}v${height}H${x}z${square > 0 ? tileOutline(grid, square) : ''}`}
          />
        )}
      </svg>
      <button
        key={wanted}
        type="button"
        tabIndex={-1}
        aria-label={childrenText.say('count.square', { square: wanted })}
        // Assistive devices click with no pointer.
        onClick={({ detail }) => detail === 0 && onStep()}
        className="@container absolute aspect-square -translate-1/2"
        style={{
          left: `${(100 * (middle.x - x)) / width}%`,
          top: `${(100 * (middle.y - y)) / height}%`,
          width: `${(100 * CELL) / width}%`,
        }}
      >
        <span className="absolute inset-0 grid animate-pop place-items-center rounded-[18cqw] border-[6cqw] border-night bg-sun text-[56cqw] text-night leading-none shadow-[0_0_0_5cqw_#fff]">
          {text.number(wanted)}
        </span>
        <Hand className={clsx('top-[62%] left-[48%]', helping ? 'size-[85%]' : 'size-[58%]')} />
      </button>
    </div>
  )
}

/** Points at what to tap. */
export function Hand({ className }: { className: string }): ReactNode {
  return (
    <Pointer
      aria-hidden
      strokeWidth={1.8}
      className={clsx(
        'pointer-events-none absolute animate-cheer fill-white text-night',
        className,
      )}
    />
  )
}
