import { type BoardJson, cellOf, defaultColumns, MAX_PLAYERS, squareOf } from '@ladders/engine'

/** A place in the board's own units, in which a square is `CELL` wide and y grows downwards. */
export interface Point {
  readonly x: number
  readonly y: number
}

export const CELL = 100
const COLUMNS_FOR_START_WORD = 5

/** The largest board whose numbers stay readable on a phone. */
export const MAX_DRAWN_SQUARES = 400

/** How a board is laid out. The squares fill 0,0 to `columns`,`rows` cells; the start lies below. */
export interface Grid {
  readonly size: number
  readonly columns: number
  readonly rows: number
  /** 1 or more: how much to enlarge what must stay visible when the squares are many and small. */
  readonly zoom: number
  readonly startHeight: number
  readonly box: Point & { readonly width: number; readonly height: number }
}

export function gridOf({ size, columns: stated }: Pick<BoardJson, 'size' | 'columns'>): Grid {
  const columns = Math.min(size, stated ?? defaultColumns(size))
  const rows = Math.ceil(size / columns)
  const zoom = Math.min(1.6, Math.max(1, Math.max(columns, rows) / 12))
  const frame = 15 * zoom
  const startHeight = 66 * zoom
  const width = columns * CELL + 2 * frame
  const height = rows * CELL + startHeight + 2 * frame
  return { size, columns, rows, zoom, startHeight, box: { x: -frame, y: -frame, width, height } }
}

/** The top left corner of a square from 1 up. */
export function cornerOf(grid: Grid, square: number): Point {
  const { row, column } = cellOf(square, grid.columns)
  return { x: column * CELL, y: (grid.rows - 1 - row) * CELL }
}

export function centreOf(grid: Grid, square: number): Point {
  const { x, y } = cornerOf(grid, square)
  return { x: x + CELL / 2, y: y + CELL / 2 }
}

/** Where jumps meet a square and tokens stand on it: off centre, clear of its number. */
export function anchorOf(grid: Grid, square: number): Point {
  const { x, y } = cornerOf(grid, square)
  return { x: x + 56, y: y + 61 }
}

/**
 * The room for the word START, under square 1. A narrow board has it at the strip's far end
 * instead, where only the last seats' tokens cover it.
 */
export function startWordOf({ columns, zoom }: Grid): { x: number; width: number } {
  const width = Math.min(120 * zoom, columns * CELL)
  return { x: columns >= COLUMNS_FOR_START_WORD ? 0 : columns * CELL - width, width }
}

/** A seat's own place on the start strip, after the word. */
export function startOf(grid: Grid, seat: number): Point {
  const left = grid.columns >= COLUMNS_FOR_START_WORD ? startWordOf(grid).width : 0
  const step = Math.min(grid.startHeight, (grid.columns * CELL - left) / MAX_PLAYERS)
  return { x: left + step * (seat + 0.55), y: grid.rows * CELL + grid.startHeight / 2 + 9 }
}

/** The square under a point, if there is one. */
export function squareAt(grid: Grid, { x, y }: Point): number | null {
  const column = Math.floor(x / CELL)
  const row = grid.rows - 1 - Math.floor(y / CELL)
  if (column < 0 || column >= grid.columns || row < 0) return null
  const square = squareOf({ row, column }, grid.columns)
  return square <= grid.size ? square : null
}

export function isOnBoard(grid: Grid, square: number): boolean {
  return Number.isInteger(square) && square >= 1 && square <= grid.size
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y)
}

/** Path data for straight lines through some points, to a tenth of a unit. */
export function polyline(points: readonly Point[]): string {
  let [path, left, top] = ['', 0, 0]
  // Steps are shorter to write than places. Rounding comes first, so that errors do not add up.
  for (const [index, point] of points.entries()) {
    const [x, y] = [Math.round(point.x * 10), Math.round(point.y * 10)]
    path += `${['M', 'l'][index] ?? ' '}${(x - left) / 10} ${(y - top) / 10}`
    left = x
    top = y
  }
  return path
}

const GAP = 2
const RADIUS = 11
const SIDE = CELL - 2 * (GAP + RADIUS)
const arc = (x: number, y: number) => `a${RADIUS} ${RADIUS} 0 0 1 ${x * RADIUS} ${y * RADIUS}`
const TILE = `h${SIDE}${arc(1, 1)}v${SIDE}${arc(-1, 1)}h${-SIDE}${arc(-1, -1)}v${-SIDE}${arc(1, -1)}z`

/** Path data for a square's rounded tile, for overlays that tint or ring it. */
export function tileOutline(grid: Grid, square: number): string {
  const { x, y } = cornerOf(grid, square)
  return `M${x + GAP + RADIUS} ${y + GAP}${TILE}`
}
