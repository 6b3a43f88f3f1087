import { doubles } from '../array-pool.ts'
import type { Plan } from './plan.ts'

/** Sparse rows, end to end: row `k` is entries `ends[k]` to `ends[k + 1]`. */
export interface Rows {
  readonly ends: number[]
  readonly states: number[]
  readonly weights: number[]
}

/** All that a solve needs from the elimination. Lists are by tail, the highest first. */
export interface Factors {
  /** By state: the chance that a move leaves it. Infinite if it absorbs, so that its values are 0. */
  readonly leaving: Float64Array
  readonly tails: number[]
  /** The chance, once the tail is left, of ending or going lower before coming back. */
  readonly escapes: number[]
  /** The lower tails that come first after such an escape, with their chances. */
  readonly lower: Rows
  /** The higher states, still in use, from which the first fall this low is to the tail. */
  readonly higher: Rows
  /** States that are left so rarely that their values overflow. */
  readonly underflows: number[]
}

/** A smaller chance has lost digits to underflow: it counts as 0, and what rests on it as infinite. */
export const LEAST_CHANCE = 1e-295

/**
 * The dense rows of the states still in use, by the open tails. Loops take four columns at a time.
 * What they leave past the last column is never read, and is cleared when a column opens there.
 */
export class Front {
  /** Row `r` starts at `r * stride`. */
  readonly cells: Float64Array
  readonly stride: number
  /** Where each row that `mix` adds up starts, and its weight. */
  readonly sources: Int32Array
  readonly shares: Float64Array
  /** The rows in use, then the free ones, the latest dropped first. */
  readonly #rows: number[] = []
  /** By row: its place in `#rows`, and its state. */
  readonly #places: number[] = []
  readonly #owners: number[] = []
  /** By column: its tail. */
  readonly #tails: number[] = [-1]
  #used = 0

  constructor({ width, height }: Plan, degree: number) {
    this.stride = (width + 4) & ~3
    this.cells = doubles(height * this.stride)
    this.sources = new Int32Array(degree)
    this.shares = new Float64Array(degree)
    for (let row = 0; row < height; row++) {
      this.#rows.push(row)
      this.#places.push(row)
      this.#owners.push(0)
    }
  }

  takeRow(state: number): number {
    const row = this.#rows[this.#used++]!
    this.#owners[row] = state
    return row
  }

  /** The row can still be a source of the next `mix`, even if that writes over it. */
  dropRow(row: number): void {
    const rows = this.#rows
    const places = this.#places
    const used = --this.#used
    const place = places[row]!
    const last = rows[used]!
    rows[place] = last
    places[last] = place
    rows[used] = row
    places[row] = used
  }

  openColumn(tail: number): number {
    const { cells, stride } = this
    const rows = this.#rows
    const column = this.#tails.push(tail) - 1
    const readable = Math.min(rows.length, this.#used + this.sources.length)
    for (let place = 0; place < readable; place++) cells[rows[place]! * stride + column] = 0
    return column
  }

  endAtOnce(row: number): void {
    const start = row * this.stride
    this.cells.fill(0, start, start + this.#tails.length)
    this.cells[start] = 1
  }

  mix(row: number, count: number, scale: number): void {
    const { cells, sources, shares } = this
    const start = row * this.stride
    for (let column = 0, width = this.#tails.length; column < width; column += 4) {
      let a = 0
      let b = 0
      let c = 0
      let d = 0
      for (let source = 0; source < count; source++) {
        const at = (sources[source]! + column) | 0
        const share = shares[source]!
        a += share * cells[at]!
        b += share * cells[(at + 1) | 0]!
        c += share * cells[(at + 2) | 0]!
        d += share * cells[(at + 3) | 0]!
      }
      const at = (start + column) | 0
      cells[at] = a * scale
      cells[(at + 1) | 0] = b * scale
      cells[(at + 2) | 0] = c * scale
      cells[(at + 3) | 0] = d * scale
    }
  }

  /**
   * Eliminates the tail whose row this is from every other row.
   * The last column moves into the gap, and its tail is returned.
   */
  closeColumn(column: number, row: number, factors: Factors): number {
    const { cells, stride } = this
    const { lower, higher } = factors
    const tails = this.#tails
    const tail = tails[column]!
    const moved = tails.pop()!
    const width = tails.length
    const start = row * stride
    if (column < width) tails[column] = moved
    cells[start + column] = cells[start + width]!

    let chance = 0
    for (let other = 0; other < width; other++) chance += cells[start + other]!
    if (chance < LEAST_CHANCE) {
      this.endAtOnce(row)
      factors.underflows.push(tail)
      chance = 0
    } else {
      for (let other = 0; other < width; other++) cells[start + other]! /= chance
    }
    for (let other = 1; other < width; other++) {
      if (cells[start + other] === 0) continue
      lower.states.push(tails[other]!)
      lower.weights.push(cells[start + other]!)
    }

    for (let place = 0; place < this.#used; place++) {
      const other = this.#rows[place]!
      if (other === row) continue
      const target = other * stride
      const weight = cells[target + column]!
      cells[target + column] = cells[target + width]!
      if (weight === 0) continue
      addRow(cells, target, start, width, weight)
      higher.states.push(this.#owners[other]!)
      higher.weights.push(weight)
    }
    factors.tails.push(tail)
    factors.escapes.push(chance)
    lower.ends.push(lower.states.length)
    higher.ends.push(higher.states.length)
    return moved
  }
}

function addRow(cells: Float64Array, to: number, from: number, width: number, weight: number) {
  for (let column = 0; column < width; column += 4) {
    const at = (to + column) | 0
    const source = (from + column) | 0
    cells[at]! += weight * cells[source]!
    cells[(at + 1) | 0]! += weight * cells[(source + 1) | 0]!
    cells[(at + 2) | 0]! += weight * cells[(source + 2) | 0]!
    cells[(at + 3) | 0]! += weight * cells[(source + 3) | 0]!
  }
}
