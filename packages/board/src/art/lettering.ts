import { CELL, cornerOf, startWordWidth } from '../geometry.ts'
import type { Scenery } from '../scenery.ts'
import { type Shape, shape } from '../shapes.ts'
import type { Theme } from '../themes.ts'

const LABEL_SIZE = 17
/** In ems. */
const LABEL_ROOM = 5.75

/** Every number, drawn over the jumps with a halo in its tile's colour, and the jumps' labels. */
export function drawLettering(scenery: Scenery, theme: Theme, start: string): Shape {
  const { grid, tiles, jumps } = scenery
  const fontSize = Math.min(46, 30 * grid.zoom)
  const numbers = tiles.map((kind, index) => {
    const { x, y } = cornerOf(grid, index + 1)
    const number = String(index + 1)
    const size = Math.min(fontSize, (CELL - 14) / (0.58 * number.length))
    const attributes = {
      x: x + 8,
      y: y + 5 + size * 0.85,
      fontSize: size < fontSize ? size : undefined,
      fill: kind === 'goal' ? theme.onGoal : undefined,
      stroke: theme.tiles[kind],
    }
    return shape('text', attributes, [number])
  })

  const labels = jumps.map(({ from, label }) => {
    if (!label) return undefined
    const { x, y } = cornerOf(grid, from)
    const lines = wrap(label).map((line, index, { length }) =>
      shape('tspan', { x: x + CELL / 2, y: y + 94 - (length - 1 - index) * 16 }, [line]),
    )
    const stroke = theme.tiles[tiles[from - 1]!]
    return shape('text', { stroke }, [shape('title', {}, [label]), ...lines])
  })

  // A longer word than the English is set smaller.
  const startSize = Math.min(30 * grid.zoom, startWordWidth(grid) / (1.3 * widthOf(start)))
  const startPlace = { x: 4, y: grid.rows * CELL + grid.startHeight * 0.8 }
  const ink = { fill: theme.text, strokeLinejoin: 'round', paintOrder: 'stroke' }
  return shape('g', { className: 'ladders-lettering', ...ink }, [
    shape('g', { fontSize, strokeWidth: fontSize * 0.26 }, numbers),
    shape('g', { fontSize: LABEL_SIZE, strokeWidth: 6, textAnchor: 'middle' }, labels),
    startSize > 0 &&
      shape('text', { ...startPlace, fontSize: startSize, fill: theme.onFrame }, [start]),
  ])
}

/** Up to two lines that fit a square, broken at a space where there is one. */
function wrap(label: string): string[] {
  const whole = label.trim().replace(/\s+/g, ' ')
  const fitting = beginningOf(whole, LABEL_ROOM)
  if (fitting === whole) return [whole]
  const space = whole.lastIndexOf(' ', fitting.length)
  const first = space > 0 ? whole.slice(0, space) : fitting
  return [first, shortened(whole.slice(first.length).trim(), LABEL_ROOM)]
}

/** The text, or as much of it as fits so many ems with an ellipsis. */
export function shortened(text: string, ems: number): string {
  if (beginningOf(text, ems) === text) return text
  // The mark keeps the ellipsis at the end of a line that runs from right to left.
  const mark = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) ? '\u200f' : ''
  return `${beginningOf(text, ems - 0.6).trimEnd()}…${mark}`
}

/** About how many ems wide a text is. Nothing is measured, so a drawing is the same everywhere. */
export function widthOf(text: string): number {
  return lettersOf(text).reduce((width, letter) => width + letterWidth(letter), 0)
}

function beginningOf(text: string, ems: number): string {
  let width = 0
  const fits = (letter: string) => {
    width += letterWidth(letter)
    return width <= ems
  }
  return lettersOf(text).filter(fits).join('')
}

function letterWidth(letter: string): number {
  // East Asian letters and emoji.
  if (/[\u2e80-\u{10ffff}\p{Emoji_Presentation}]/u.test(letter)) return 1.05
  if (/[MWmw@%]/.test(letter)) return 0.85
  if (/[ .,:;!'’Iijl]/.test(letter)) return 0.27
  // Most letters beyond Latin come from some other font, which is wider.
  if (/[\u0370-\u05cf\u0900-\u1cff]/.test(letter)) return 0.72
  return /\p{Lu}/u.test(letter) ? 0.64 : 0.54
}

let segmenter: Intl.Segmenter | undefined

function lettersOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text]
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}
