import type { Text } from '@ladders/text'
import { CELL, cornerOf, startWordOf } from '../geometry.ts'
import type { Scenery } from '../scenery.ts'
import { type Shape, shape } from '../shapes.ts'
import type { Theme } from '../themes.ts'
import { directed, fitText, widthOf } from './fit-text.ts'

const LABEL_SIZES = [17, 15, 13.5]

/** Every number, drawn over the jumps with a halo in its tile's colour, and the jumps' labels. */
export function drawLettering(scenery: Scenery, theme: Theme, text: Text): Shape {
  const { grid, tiles, jumps } = scenery
  const fontSize = Math.min(46, 30 * grid.zoom)
  const numbers = tiles.map((kind, index) => {
    const { x, y } = cornerOf(grid, index + 1)
    const number = text.number(index + 1)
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
    const fitted = fitText(label, CELL, LABEL_SIZES)
    const lines = fitted.lines.map((line, index, { length }) => {
      const baseline = y + 94 - (length - 1 - index) * fitted.fontSize
      return shape('tspan', { x: x + CELL / 2, y: baseline }, [directed(line, label)])
    })
    const attributes = { fontSize: fitted.fontSize, stroke: theme.tiles[tiles[from - 1]!] }
    return shape('text', attributes, [shape('title', {}, [label]), ...lines])
  })

  const start = text.say('drawing.start')
  // A longer word than the English is set smaller.
  const room = startWordOf(grid)
  const startSize = Math.min(30 * grid.zoom, room.width / (1.3 * widthOf(start)))
  const startPlace = { x: room.x + 4, y: grid.rows * CELL + grid.startHeight * 0.8 }
  const ink = { fill: theme.text, strokeLinejoin: 'round', paintOrder: 'stroke' }
  return shape('g', { className: 'ladders-lettering', ...ink }, [
    shape('g', { fontSize, strokeWidth: fontSize * 0.26 }, numbers),
    shape('g', { strokeWidth: 5.5, textAnchor: 'middle' }, labels),
    shape('text', { ...startPlace, fontSize: startSize, fill: theme.onFrame }, [start]),
  ])
}
