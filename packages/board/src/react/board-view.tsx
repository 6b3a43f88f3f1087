'use client'

import { english } from '@ladders/text'
import { type ComponentProps, type ReactNode, useMemo } from 'react'
import type { TokenPlace } from '../animation/poses.ts'
import { type DrawingOptions, type DrawnBoard, drawBoard } from '../drawing.ts'
import type { Point } from '../geometry.ts'
import { toElements } from './elements.tsx'
import { TokenLayer } from './token-layer.tsx'

export interface BoardViewProps extends DrawingOptions {
  /** May be a draft with faults; what cannot be drawn is left out. Redrawn when its identity changes. */
  board: DrawnBoard
  /** By seat: a square, or a place from `usePlayback`. */
  tokens?: readonly (number | TokenPlace)[]
  /** By seat, for screen readers. */
  names?: readonly string[]
  /** Whose token is ringed. */
  activeSeat?: number | null
  /** Draws a seat's token in place of `TokenIcon`. */
  tokenIcon?: ((seat: number) => ReactNode) | undefined
  /** `width` fills the parent's width. `contain` fits a parent that has a height of its own. */
  fit?: 'width' | 'contain'
  /** SVG drawn on the tiles, under the jumps, in the units of `gridOf`. */
  underlay?: ReactNode
  /** SVG drawn over everything but the tokens. */
  children?: ReactNode
  /** Elements laid over the board, such as `ChoiceMarks`. */
  overlay?: ReactNode
  /** For an editor's handlers, role and ref. */
  svgProps?: ComponentProps<'svg'>
  className?: string
}

/** The one board, for play, replay, editing and print. It knows no rule of the game. */
export function BoardView({
  board,
  tokens,
  names,
  activeSeat,
  tokenIcon,
  theme = 'auto',
  detail,
  heat,
  text = english,
  fit = 'width',
  underlay,
  children,
  overlay,
  svgProps,
  className = '',
}: BoardViewProps): ReactNode {
  const { grid, summary, themeClass, below, above } = useMemo(() => {
    const drawing = drawBoard(board, { theme, detail, heat, text })
    return { ...drawing, below: toElements(drawing.below), above: toElements([drawing.above]) }
  }, [board, theme, detail, heat, text])
  const { x, y, width, height } = grid.box
  const fitted = fit === 'contain' ? `min(100cqw, 100cqh * ${width / height})` : '100%'
  return (
    <div className={`ladders-board ${themeClass ?? ''} ${className}`} data-fit={fit}>
      <div className="ladders-stage" style={{ width: fitted, aspectRatio: width / height }}>
        <svg role="img" viewBox={`${x} ${y} ${width} ${height}`} aria-label={summary} {...svgProps}>
          {below}
          {underlay}
          {above}
          {children}
        </svg>
        {overlay}
        {tokens && <TokenLayer {...{ grid, tokens, names, activeSeat, tokenIcon, text }} />}
      </div>
    </div>
  )
}

/** Where a pointer event is, in the board's units. */
export function pointOf(svg: SVGSVGElement, event: { clientX: number; clientY: number }): Point {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse())
}
