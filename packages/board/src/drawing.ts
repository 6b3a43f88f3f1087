import type { Board, BoardJson } from '@ladders/engine'
import { english, type Text } from '@ladders/text'
import { drawHeat } from './art/heat.ts'
import { drawJumps } from './art/jumps.ts'
import { drawLettering } from './art/lettering.ts'
import { drawEmblems, drawTiles } from './art/tiles.ts'
import type { Grid } from './geometry.ts'
import { sceneryOf } from './scenery.ts'
import { type Shape, shape } from './shapes.ts'
import { AUTO_CLASS, AUTO_RULE, type Theme, type ThemeName, themeOf } from './themes.ts'

/** A valid board, or JSON that may be a draft with faults. */
export type DrawnBoard = Board | BoardJson

/** What both `boardSvg` and `BoardView` take. */
export interface DrawingOptions {
  /** By default `light` in a file and `auto` in a page. */
  readonly theme?: ThemeName | Theme | undefined
  /** A thumbnail has no numbers or labels. */
  readonly detail?: 'full' | 'thumbnail' | undefined
  /** By square, from 0: shades each by its value. `squareHits` from the analysis has this form. */
  readonly heat?: readonly number[] | null | undefined
  /** The language of its words, digits and descriptions. English by default. */
  readonly text?: Text | undefined
}

/** A board without its tokens, in two layers so that a page can draw between them. */
export interface Drawing {
  readonly grid: Grid
  readonly theme: Theme
  /** For those who cannot see it. */
  readonly summary: string
  /** For the `svg` element, or one around it. */
  readonly themeClass: string | undefined
  readonly below: readonly Shape[]
  readonly above: Shape
}

/** The most squares that can be drawn. Their numbers are still legible on a poster. */
export const MAX_PICTURE_SQUARES = 10_000

/** The drawing has no ids, so any number of boards can share a page. */
export function drawBoard(given: DrawnBoard, options: DrawingOptions): Drawing {
  if (typeof given !== 'object' || given === null) {
    throw new TypeError('A board must be a Board, or its JSON as an object.')
  }
  const json = 'toJSON' in given ? given.toJSON() : given
  const board = { ...json, jumps: json.jumps ?? [] }
  checkSize(board)
  const { theme: chosen = 'light', detail = 'full', heat, text = english } = options
  const theme = themeOf(chosen)
  const scenery = sceneryOf(board)
  const { grid } = scenery
  const isAuto = chosen === 'auto'
  const isFull = detail === 'full'
  const haloed = heat ? underHeat(theme) : theme
  return {
    grid,
    theme,
    summary: text.boardSummary(board),
    themeClass: isAuto ? AUTO_CLASS : undefined,
    below: [
      ...(isFull ? [shape('desc', {}, [text.boardContents(board)])] : []),
      ...(isAuto ? [shape('style', {}, [AUTO_RULE])] : []),
      shape('rect', { ...grid.box, rx: 22 * grid.zoom, fill: theme.frame }),
      ...drawTiles(scenery, theme),
      ...(heat ? [drawHeat(grid, heat, theme)] : []),
    ],
    above: shape('g', { 'aria-hidden': 'true' }, [
      ...drawJumps(scenery, theme),
      drawEmblems(scenery, haloed),
      isFull && drawLettering(scenery, haloed, text),
    ]),
  }
}

/** A heat map hides the tiles, so halos take its colour and not theirs. */
function underHeat(theme: Theme): Theme {
  const tiles = Object.fromEntries(Object.keys(theme.tiles).map((kind) => [kind, theme.cold]))
  return { ...theme, tiles: tiles as Theme['tiles'], onGoal: theme.text }
}

function checkSize({ size, columns = 1 }: BoardJson): void {
  if (![size, columns].every((count) => Number.isInteger(count) && count > 0)) {
    throw new RangeError("A board's size and columns must be whole numbers above 0.")
  }
  if (size > MAX_PICTURE_SQUARES) {
    const [most, has] = [MAX_PICTURE_SQUARES, size].map((count) => count.toLocaleString('en'))
    throw new RangeError(`A picture holds up to ${most} squares, and this board has ${has}.`)
  }
}
