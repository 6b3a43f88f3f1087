import {
  type Board,
  cellOf,
  parseBoard,
  type RandomSource,
  randomBelow,
  squareOf,
  unwrap,
} from '@ladders/engine'
import type { Brief } from './brief.ts'
import { blemishOf, isSnake, type Stroke } from './looks.ts'

/** The blemish of each jump more or fewer than usual. It outweighs what leaving one out saves. */
const TOO_FEW = 11
const TOO_MANY = 1

/** Jumps that make a valid board, no two of which share a square, and how careless they look. */
export interface Sketch {
  readonly strokes: readonly Stroke[]
  readonly blemish: number
}

export function boardOf({ strokes }: Sketch, { size, columns }: Brief): Board {
  return unwrap(parseBoard({ size, columns, jumps: strokes.map(({ from, to }) => ({ from, to })) }))
}

/** Makes sketches, and small changes to them, at random. */
export class Sketcher {
  readonly #brief: Brief
  readonly #random: RandomSource

  constructor(brief: Brief, random: RandomSource) {
    this.#brief = brief
    this.#random = random
  }

  /** The usual number of jumps, anywhere. Squares half of a list apart are never in one row. */
  first(): Sketch {
    const { size, snakes, ladders, columns } = this.#brief
    const count = snakes.usual + ladders.usual
    const apart = Math.max(columns, Math.floor((size - 1) / 2))
    const feet = Array.from(
      { length: Math.max(0, Math.min(apart, size - 1 - apart)) },
      (_, at) => at + 1,
    )
    let sketch: Sketch = { strokes: [], blemish: 0 }
    for (let made = 0; made < count; made++) {
      const [foot] = feet.splice(this.#below(feet.length), 1) as [number]
      const snake = made < snakes.usual
      const reach = this.#reach(
        snake ? (made + 0.5) / snakes.usual : (count - made - 0.5) / ladders.usual,
      )
      const stroke = snake
        ? this.#stroke(foot + apart, foot, reach)
        : this.#stroke(foot, foot + apart, reach)
      sketch = this.#add(sketch, stroke)
    }
    return sketch
  }

  /** A changed sketch, or nothing if the change picked breaks a rule. Snakes are drawn to traps. */
  vary(sketch: Sketch, traps: readonly number[]): Sketch | undefined {
    const choice = this.#below(20)
    if (choice === 0) return this.#recount(sketch)
    const old = sketch.strokes[this.#below(sketch.strokes.length || 1)]
    if (!old) return undefined

    const { size } = this.#brief
    let stroke: Stroke
    if (choice < 7 && traps.length > 0 && isSnake(old)) {
      stroke = this.#strokeFrom(
        traps.at(-1 - this.#below(Math.min(4, traps.length)))!,
        true,
        old.reach,
      )
    } else if (choice < 9) stroke = this.#strokeFrom(1 + this.#below(size), isSnake(old), old.reach)
    else if (choice < 11) stroke = this.#strokeFrom(old.from, isSnake(old), old.reach)
    else if (choice < 12) stroke = this.#stroke(old.from, 1 + this.#below(size), old.reach)
    else if (choice < 13) {
      // A very long or short game needs jumps from one end of the board to the other.
      const inward = () => 1 + this.#below(1 + this.#below(1 + this.#below(size)))
      const [low, high] = [inward(), size - inward()]
      stroke = isSnake(old)
        ? this.#stroke(high, low, old.reach)
        : this.#stroke(low, high, old.reach)
    } else {
      const from = choice < 18 ? this.#beside(old.from) : old.from
      stroke = this.#stroke(from, choice < 15 ? old.to : this.#beside(old.to), old.reach)
    }
    if (isSnake(stroke) !== isSnake(old) || !this.#fits(stroke, sketch, old)) return undefined
    return this.#add(this.#remove(sketch, old), stroke)
  }

  /** Adds or removes a jump, where the brief leaves their number open. */
  #recount(sketch: Sketch): Sketch | undefined {
    const snake = this.#below(2) === 0
    const { least, usual, most } = snake ? this.#brief.snakes : this.#brief.ladders
    const ofKind = sketch.strokes.filter((stroke) => isSnake(stroke) === snake)
    const count = ofKind.length + (this.#below(2) === 0 ? 1 : -1)
    if (count < least || count > most) return undefined

    let changed: Sketch
    if (count < ofKind.length) {
      // Only the shortest come and go, or the long ones, which are harder to place, would die out.
      changed = this.#remove(
        sketch,
        ofKind.reduce((a, b) => (b.reach < a.reach ? b : a)),
      )
    } else {
      const reach = this.#reach(0)
      const stroke = this.#strokeFrom(1 + this.#below(this.#brief.size), snake, reach)
      if (!this.#fits(stroke, sketch)) return undefined
      changed = this.#add(sketch, stroke)
    }
    const odd = (jumps: number) =>
      jumps < usual ? TOO_FEW * (usual - jumps) : TOO_MANY * (jumps - usual)
    return { ...changed, blemish: changed.blemish + odd(count) - odd(ofKind.length) }
  }

  #fits({ from, to, start, end }: Stroke, { strokes }: Sketch, replaced?: Stroke): boolean {
    const { size } = this.#brief
    if (Math.min(from, to) < 1 || Math.max(from, to) >= size || start.row === end.row) return false
    const free = (square: number) => square !== from && square !== to
    return strokes.every((other) => other === replaced || (free(other.from) && free(other.to)))
  }

  #add({ strokes, blemish }: Sketch, stroke: Stroke): Sketch {
    return {
      strokes: [...strokes, stroke],
      blemish: blemish + blemishOf(stroke, strokes, this.#brief),
    }
  }

  #remove(sketch: Sketch, stroke: Stroke): Sketch {
    const strokes = sketch.strokes.filter((other) => other !== stroke)
    return { strokes, blemish: sketch.blemish - blemishOf(stroke, strokes, this.#brief) }
  }

  /** Most jumps are short, and a few cross much of the board. `rank` runs from 0 to 1. */
  #reach(rank: number): number {
    const { rows, columns } = this.#brief
    const scale = Math.sqrt(Math.min(rows, 2 * columns) / 10)
    return Math.max(1.5, scale * (2.3 + 5.2 * rank * rank))
  }

  #strokeFrom(from: number, snake: boolean, reach: number): Stroke {
    const rise = 1 + this.#below(Math.ceil(reach * 1.2))
    const run = this.#below(2 * rise + 1) - rise
    return this.#stroke(from, this.#shifted(from, snake ? -rise : rise, run), reach)
  }

  #beside(square: number): number {
    return this.#shifted(square, this.#below(3) - 1, this.#below(3) - 1)
  }

  /** The square so many rows and columns away, or 0 if that is off the side or the bottom. */
  #shifted(square: number, rise: number, run: number): number {
    const { columns } = this.#brief
    const { row, column } = cellOf(square, columns)
    const cell = { row: row + rise, column: column + run }
    return cell.row < 0 || cell.column < 0 || cell.column >= columns ? 0 : squareOf(cell, columns)
  }

  #stroke(from: number, to: number, reach: number): Stroke {
    const { columns } = this.#brief
    return { from, to, start: cellOf(from, columns), end: cellOf(to, columns), reach }
  }

  #below(bound: number): number {
    return randomBelow(this.#random, bound)
  }
}
