import { english } from '@ladders/text'
import { BAND_WIDTH, type Band, drawHeatKey, drawNames, drawTitle } from './art/captions.ts'
import { heatRange } from './art/heat.ts'
import {
  checkSeats,
  describeToken,
  drawLook,
  restingPose,
  type Shapes,
  TOKEN_WIDTH,
  tokenLook,
} from './art/tokens.ts'
import { type DrawingOptions, type DrawnBoard, drawBoard } from './drawing.ts'
import { withFont } from './font.ts'
import { type Grid, isOnBoard } from './geometry.ts'
import { type Shape, shape, toMarkup, withoutPaintOrder } from './shapes.ts'

export interface PictureOptions extends DrawingOptions {
  /** By seat: each token's square, or 0 for the start. A game state's `squares` has this form. */
  readonly tokens?: readonly number[] | undefined
  /** By seat. They are listed under the board, each beside its token. */
  readonly names?: readonly string[] | undefined
  /** By seat: the shape of its token, such as `cat`. */
  readonly shapes?: Shapes
  /** A heading above the board. */
  readonly title?: string | undefined
  /** A WOFF2 font in Base64, for letters that Fredoka lacks. An SVG holds it too. */
  readonly otherFont?: string | undefined
}

/** A board as an SVG file that needs nothing else: its text is text, and its typeface is inside. */
export function boardSvg(board: DrawnBoard, options: PictureOptions = {}): string {
  return toMarkup(withFont(drawPicture(board, options).svg, options.otherFont))
}

/** The `svg` element, without its typeface, and the box that it shows. */
export function drawPicture(
  board: DrawnBoard,
  options: PictureOptions,
): { svg: Shape; box: Grid['box'] } {
  const { tokens = [], names = [], shapes, title, heat, text = english } = options
  checkSeats(Math.max(tokens.length, names.length))
  const { grid, theme, summary, themeClass, below, above } = drawBoard(board, options)
  const over = title?.trim() ? [drawTitle(title)] : []
  const under = [
    ...(names.length > 0 ? [drawNames(names, shapes)] : []),
    ...(heat ? [drawHeatKey(heatRange(heat), theme, text)] : []),
  ]

  const { box } = grid
  // Captions keep their share of the width, unless they would dwarf a long, low board.
  const scale = Math.min(box.width + 2 * box.x, 4 * box.height) / BAND_WIDTH
  const heightOf = (bands: Band[]) => bands.reduce((sum, { height }) => sum + height * scale, 0)
  const stack = (bands: Band[], top: number) =>
    bands.map(({ shapes }, index) => {
      const left = box.x + (box.width - BAND_WIDTH * scale) / 2
      const down = top + heightOf(bands.slice(0, index))
      const transform = `translate(${left.toFixed(1)} ${down.toFixed(1)}) scale(${scale.toFixed(3)})`
      return shape('g', { transform, fill: theme.onFrame }, shapes)
    })
  const whole = {
    ...box,
    y: Math.round(box.y - heightOf(over)),
    height: Math.round(box.height + heightOf([...over, ...under])),
  }

  const placed = tokens.map((square, seat) =>
    describeToken(text, tokenLook(seat, shapes), square, names[seat]),
  )
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [whole.x, whole.y, whole.width, whole.height].map((n) => +n.toFixed(1)).join(' '),
    width: Math.round(whole.width),
    height: Math.round(whole.height),
    role: 'img',
    className: themeClass,
    direction: 'ltr',
    fontWeight: 600,
    'aria-label': [summary, ...placed].join('. '),
  }
  const svg = shape('svg', root, [
    shape('rect', { ...whole, rx: 22 * grid.zoom, fill: theme.frame }),
    ...below,
    withoutPaintOrder(above),
    ...drawTokens(grid, tokens, shapes),
    ...stack(over, whole.y),
    ...stack(under, box.y + box.height),
  ])
  return { svg, box: whole }
}

function drawTokens(grid: Grid, squares: readonly number[], shapes: Shapes): Shape[] {
  return squares.map((square, seat) => {
    if (square !== 0 && !isOnBoard(grid, square)) {
      throw new RangeError(`A token must be on a square from 0 to ${grid.size}, not ${square}.`)
    }
    const crowd = [...squares.keys()].filter((other) => squares[other] === square)
    const { x, y, scale } = restingPose(grid, seat, square, crowd)
    const size = (scale * TOKEN_WIDTH * grid.zoom) / 100
    const transform = `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size.toFixed(3)})`
    return shape('g', { transform, 'data-seat': seat, 'data-square': square }, [
      drawLook(tokenLook(seat, shapes)),
    ])
  })
}
