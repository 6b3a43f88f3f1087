import { CELL, centreOf, type Grid, gridOf, isOnBoard, startOf } from '@ladders/board'
import type { BoardJson } from '@ladders/engine'
import { clsx } from 'clsx'
import { ZoomIn, ZoomOut } from 'lucide-react'
import { type CSSProperties, type KeyboardEvent, type ReactNode, useEffect, useMemo } from 'react'
import { frameText } from '../../language/frame-text.ts'
import { IconButton } from '../button.tsx'
import { useZoom } from './use-zoom.ts'

const { say } = frameText

interface BoardZoomProps {
  board: Pick<BoardJson, 'size' | 'columns'>
  /** Squares to keep in view, with 0 for the start. If they do not all fit, the later ones do. */
  follow?: number | readonly number[] | null
  /** Puts the buttons in a row under the board, beside this. Without it, only a large board has any. */
  caption?: ReactNode
  /** The class of the frame, which needs a height: its parent's, by default. */
  className?: string
  /** The board, with `fit="width"`, and whatever lies over it. */
  children: ReactNode
}

const STEP = 1.5
const KEYS: Readonly<Record<string, number>> = { '+': STEP, '=': STEP, '-': 1 / STEP, 0: 0 }
/** The closest view shows this many squares along the board's longer side. */
const FEWEST_IN_VIEW = 5
/** Up to this many squares a side, a phone shows a board well enough to spare the buttons. */
const MOST_READABLE = 12

/** Fits a board in a frame, where a pinch, Ctrl with the wheel, buttons or + − 0 enlarge it. */
export function BoardZoom(props: BoardZoomProps): ReactNode {
  const { board, follow, caption, className = 'min-h-0 min-w-0 flex-1', children } = props
  const { size, columns } = board
  const grid = useMemo(() => gridOf({ size, columns }), [size, columns])
  const side = Math.max(grid.columns, grid.rows)
  const most = Math.max(2, side / FEWEST_IN_VIEW)
  const { frame, scale, zoomBy, isPressed } = useZoom(most)

  const squares = [follow ?? []].flat()
  useEffect(() => {
    // A square that moved under a finger would turn a tap into a drag.
    if (!isPressed.current) reveal(frame.current!, grid, squares)
  }, [squares.join(), grid, frame, isPressed])

  function step(factor: number): void {
    zoomBy(factor)
    reveal(frame.current!, grid, squares)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const factor = KEYS[event.key]
    if (factor === undefined || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    step(factor)
  }

  const look = {
    tone: caption ? 'quiet' : 'plain',
    // Unlike `disabled`, this leaves the focus where it is at the last step.
    className: 'aria-disabled:cursor-default aria-disabled:*:opacity-35',
    onKeyDown,
  } as const
  const buttons = (
    <>
      <IconButton
        {...look}
        icon={ZoomOut}
        label={say('frame.zoomOut')}
        aria-disabled={scale === 1}
        onClick={() => step(1 / STEP)}
      />
      <IconButton
        {...look}
        icon={ZoomIn}
        label={say('frame.zoomIn')}
        aria-disabled={scale === most}
        onClick={() => step(STEP)}
      />
    </>
  )
  const style = { '--shape': grid.box.width / grid.box.height, '--scale': scale } as CSSProperties
  return (
    <div
      className={clsx('relative flex h-full flex-col gap-1', !caption && 'short:flex-row')}
      style={style}
    >
      <div className={`board-zoom ${className}`}>
        <section
          ref={frame}
          className="board-zoom-frame"
          onKeyDown={onKeyDown}
          aria-label={scale > 1 ? say('frame.zoomed') : undefined}
          {...(scale > 1 && { 'data-zoomed': true, tabIndex: 0 })}
        >
          <div className="board-zoom-content">{children}</div>
        </section>
      </div>
      {caption ? (
        <div className="flex items-start">
          {caption}
          {buttons}
        </div>
      ) : (
        (side > MOST_READABLE || scale > 1) && (
          // On a small board they come with a pinch, which a change of layout would upset.
          <div
            className={clsx(
              'flex justify-end gap-1 pb-1 short:flex-col-reverse short:justify-start',
              side <= MOST_READABLE && 'absolute end-1 bottom-0.5',
            )}
          >
            {buttons}
          </div>
        )
      )}
    </div>
  )
}

/** Scrolls the frame, and never the page, just enough to show squares: one with its neighbours. */
function reveal(frame: HTMLElement, grid: Grid, squares: readonly number[]): void {
  if (squares.length === 0) return
  const content = frame.firstElementChild as HTMLElement
  const middles = squares.map((at) => (isOnBoard(grid, at) ? centreOf(grid, at) : startOf(grid, 0)))
  const pixels = content.offsetWidth / grid.box.width
  const scrolled = (axis: 'x' | 'y', from: number, view: number) => {
    const margin = Math.min((squares.length > 1 ? 0.6 : 1.5) * CELL * pixels, view / 2)
    return middles.reduce((now, point) => {
      const middle = (point[axis] - grid.box[axis]) * pixels
      return Math.min(Math.max(now, middle + margin - view), middle - margin)
    }, from)
  }
  frame.scrollTo({
    left: scrolled('x', frame.scrollLeft, frame.clientWidth),
    top: scrolled('y', frame.scrollTop, frame.clientHeight),
    behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth',
  })
}
