import './board.css'
import type { BoardJson } from '@ladders/engine'
import { type ComponentProps, type ReactNode, useMemo } from 'react'
import { describeBoard, summariseBoard } from './describe.ts'
import { Emblems } from './emblems.tsx'
import { Jumps } from './jumps.tsx'
import { Lettering } from './lettering.tsx'
import { type BoardTheme, paletteOf } from './palette.ts'
import { sceneryOf } from './scenery.ts'
import { Tiles } from './tiles.tsx'
import { TokenLayer, type TokenPlace } from './token-layer.tsx'

export interface BoardViewProps {
  /** May be a draft with faults; what cannot be drawn is left out. Redrawn when its identity changes. */
  board: BoardJson
  tokens?: readonly TokenPlace[]
  /** By seat, for screen readers. */
  names?: readonly string[]
  /** Whose token is ringed. */
  activeSeat?: number | null
  theme?: BoardTheme
  /** A thumbnail has no numbers or labels. */
  detail?: 'full' | 'thumbnail'
  /** `width` fills the parent's width. `contain` fits a parent that has a height of its own. */
  fit?: 'width' | 'contain'
  /** SVG drawn on the tiles, under the jumps, in the units of geometry.ts. */
  underlay?: ReactNode
  /** SVG drawn over everything but the tokens. */
  children?: ReactNode
  /** For an editor's handlers, role and ref. The element's markup stands alone as an SVG file. */
  svgProps?: ComponentProps<'svg'>
  className?: string
}

/** The one board, for play, replay, editing and print. It knows no rule of the game. */
export function BoardView({
  board,
  tokens,
  names,
  activeSeat,
  theme = 'auto',
  detail = 'full',
  fit = 'width',
  underlay,
  children,
  svgProps,
  className = '',
}: BoardViewProps): ReactNode {
  const { grid, summary, below, above } = useMemo(
    () => draw(board, theme, detail),
    [board, theme, detail],
  )
  const { x, y, width, height } = grid.box
  const fitted = fit === 'contain' ? `min(100cqw, 100cqh * ${width / height})` : '100%'
  return (
    <div className={`board board-fit-${fit} ${className}`} data-theme={theme}>
      <div className="board-stage" style={{ width: fitted, aspectRatio: width / height }}>
        <svg
          xmlns="http://www.w3.org/2000/svg"
          viewBox={`${x} ${y} ${width} ${height}`}
          role="img"
          aria-label={summary}
          fontFamily="'Fredoka Variable', 'Nunito Variable', ui-rounded, system-ui, sans-serif"
          {...svgProps}
        >
          {below}
          {underlay}
          {above}
          {children}
        </svg>
        {tokens && <TokenLayer {...{ grid, tokens, names, activeSeat }} />}
      </div>
    </div>
  )
}

function draw(board: BoardJson, theme: BoardTheme, detail: 'full' | 'thumbnail') {
  const scenery = sceneryOf(board)
  const palette = paletteOf(theme)
  const full = detail === 'full'
  return {
    grid: scenery.grid,
    summary: summariseBoard(board),
    below: (
      <>
        {full && <desc>{describeBoard(board)}</desc>}
        <Tiles {...{ scenery, palette }} />
      </>
    ),
    above: (
      <g aria-hidden>
        <Jumps {...{ scenery, palette }} />
        <Emblems {...{ scenery, palette }} />
        {full && <Lettering {...{ scenery, palette }} />}
      </g>
    ),
  }
}
