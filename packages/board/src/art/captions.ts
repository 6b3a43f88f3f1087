import type { Text } from '@ladders/text'
import { type Shape, shape } from '../shapes.ts'
import type { Theme } from '../themes.ts'
import { directed, shortened, widthOf } from './fit-text.ts'
import type { HeatRange } from './heat.ts'
import { drawLook, type Shapes, tokenLook } from './tokens.ts'

/** A strip above or below the board, `BAND_WIDTH` wide, with 0,0 at its top left. */
export interface Band {
  readonly height: number
  readonly shapes: readonly Shape[]
}

export const BAND_WIDTH = 1000

const TITLE_SIZES = { least: 24, most: 46 }
const KEY_SIZE = 26
const KEY_ROW = 54
const NAMES_IN_A_ROW = 3
const HEAT_STEPS = 10
const HEAT_STEP_WIDTH = 24

/** One line, set smaller if it is long, and then cut short. */
export function drawTitle(title: string): Band {
  const { least, most } = TITLE_SIZES
  const room = BAND_WIDTH * 0.9
  const fontSize = Math.max(least, Math.min(most, room / widthOf(title)))
  const place = { x: BAND_WIDTH / 2, y: 40 + fontSize * 0.36, textAnchor: 'middle' }
  const line = shortened(title, (room + 1) / fontSize)
  return { height: 66, shapes: [shape('text', { ...place, fontSize }, [directed(line)])] }
}

/** Each token beside its player's name. */
export function drawNames(names: readonly string[], shapes: Shapes): Band {
  const columns = Math.min(names.length, NAMES_IN_A_ROW)
  const width = BAND_WIDTH / columns
  const keys = names.flatMap((name, seat) => {
    const x = (seat % columns) * width
    const y = 20 + Math.floor(seat / columns) * KEY_ROW
    return [
      shape('g', { transform: `translate(${x + 22} ${y}) scale(.44)` }, [
        drawLook(tokenLook(seat, shapes)),
      ]),
      keyText(x + 54, y, shortened(name, (width - 90) / KEY_SIZE)),
    ]
  })
  return { height: Math.ceil(names.length / columns) * KEY_ROW, shapes: keys }
}

/** The scale is made of steps, since a gradient would need an id. */
export function drawHeatKey({ least, most }: HeatRange, theme: Theme, text: Text): Band {
  const low = text.say('drawing.heatLow', { least: +least.toPrecision(2) })
  const high = text.say('drawing.heatKey', { most: +most.toPrecision(2) })
  const left = 18 + widthOf(low) * KEY_SIZE
  const width = HEAT_STEPS * HEAT_STEP_WIDTH
  const bar = { y: 8, height: 24 }
  const steps = Array.from({ length: HEAT_STEPS }, (_, step) => {
    const place = { ...bar, x: left + step * HEAT_STEP_WIDTH, width: HEAT_STEP_WIDTH }
    return shape('rect', { ...place, fill: theme.hot, fillOpacity: step / (HEAT_STEPS - 1) })
  })
  const right = left + width + 14
  return {
    height: KEY_ROW,
    shapes: [
      keyText(4, 20, low),
      shape('rect', { ...bar, x: left, width, fill: theme.cold, stroke: theme.onFrame }),
      ...steps,
      keyText(right, 20, shortened(high, (BAND_WIDTH - right) / KEY_SIZE)),
    ],
  }
}

function keyText(x: number, middle: number, text: string): Shape {
  return shape('text', { x, y: middle + KEY_SIZE * 0.35, fontSize: KEY_SIZE }, [directed(text)])
}
