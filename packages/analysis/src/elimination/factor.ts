import type { Plan, System } from './plan.ts'

/** A chance below this has lost digits to underflow, so it counts as 0, and what rests on it as infinite. */
const LEAST_CHANCE = 1e-295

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

/**
 * Grassmann, Taksar and Heyman's elimination, as a frontal method. A state's row says where a walk
 * from it first gets below the states done so far: column 0 is the end of the walk, and the others
 * are the open tails. So only a small dense *front* is ever held, however large the board. The
 * chance of leaving a state is the sum of the ways out, never 1 less the way back: nothing is
 * subtracted, so no digits cancel.
 */
export function factor({ states, next, probabilities, absorbing }: System, plan: Plan): Factors {
  const degree = probabilities.length
  const { lastUse } = plan
  const front = new Front(plan, degree)
  const factors: Factors = {
    leaving: new Float64Array(states),
    tails: [],
    escapes: [],
    lower: { ends: [0], states: [], weights: [] },
    higher: { ends: [0], states: [], weights: [] },
    underflows: [],
  }
  // By state: its column while it is an open tail, then its row's place in the front.
  const places = new Int32Array(states)
  const { cells, sources, shares } = front

  for (let state = states - 1; state >= 0; state--) {
    const first = state * degree
    const end = absorbing[state] === 0 ? first + degree : first
    let leaving = 0
    let climbs = 0
    let falls = false
    for (let at = first; at < end; at++) {
      const target = next[at]!
      if (target === state) continue
      const probability = probabilities[at - first]!
      leaving += probability
      if (target > state) {
        sources[climbs] = places[target]!
        shares[climbs++] = probability
      } else {
        falls = true
        if (places[target] === 0) places[target] = front.openColumn(target)
      }
    }

    const column = places[state]!
    const row = front.takeRow(state)
    if (leaving < LEAST_CHANCE) {
      front.endAtOnce(row)
      if (end > first) factors.underflows.push(state)
      factors.leaving[state] = end > first ? 0 : Number.POSITIVE_INFINITY
    } else {
      front.mix(row, climbs, 1 / leaving)
      for (let at = first; falls && at < end; at++) {
        const target = next[at]!
        if (target < state) cells[row + places[target]!]! += probabilities[at - first]! / leaving
      }
      factors.leaving[state] = leaving
    }

    for (let at = first; at < end; at++) {
      const target = next[at]!
      if (lastUse[target] !== state + 1) continue
      lastUse[target] = 0
      front.dropRow(places[target]!)
    }
    if (column !== 0) places[front.closeColumn(column, row, factors)] = column
    places[state] = row
    if (lastUse[state] === 0) front.dropRow(row)
  }
  return factors
}

/** The rows in use, by the open tails. A row is known by its offset in `cells`. */
class Front {
  readonly cells: Float64Array
  /** The rows that `mix` adds up, and the weight of each. */
  readonly sources: number[]
  readonly shares: number[]
  /** Offsets of rows: those in use, then the free ones. */
  readonly #rows: number[] = []
  /** By row number: its place in `#rows`, and its state. */
  readonly #places: number[] = []
  readonly #owners: number[] = []
  /** By column: its tail. */
  readonly #tails: number[] = [-1]
  readonly #stride: number
  #used = 0

  constructor({ width, height }: Plan, degree: number) {
    this.#stride = (width + 4) & ~3
    this.cells = new Float64Array(height * this.#stride)
    this.sources = new Array(degree).fill(0)
    this.shares = new Array(degree).fill(0.5)
    for (let number = 0; number < height; number++) {
      this.#rows.push(number * this.#stride)
      this.#places.push(number)
      this.#owners.push(0)
    }
  }

  takeRow(state: number): number {
    const row = this.#rows[this.#used++]!
    this.#owners[(row / this.#stride) | 0] = state
    return row
  }

  dropRow(row: number): void {
    const number = (row / this.#stride) | 0
    const place = this.#places[number]!
    const last = this.#rows[--this.#used]!
    this.#rows[place] = last
    this.#places[(last / this.#stride) | 0] = place
    this.#rows[this.#used] = row
    this.#places[number] = this.#used
  }

  openColumn(tail: number): number {
    const column = this.#tails.push(tail) - 1
    for (let place = 0; place < this.#used; place++) this.cells[this.#rows[place]! + column] = 0
    return column
  }

  endAtOnce(row: number): void {
    this.cells.fill(0, row, row + this.#tails.length)
    this.cells[row] = 1
  }

  /** Four columns at a time; what this leaves past the last column is cleared when one opens. */
  mix(row: number, count: number, scale: number): void {
    const { cells, sources, shares } = this
    for (let column = 0, width = this.#tails.length; column < width; column += 4) {
      let a = 0
      let b = 0
      let c = 0
      let d = 0
      for (let source = 0; source < count; source++) {
        const at = sources[source]! + column
        const share = shares[source]!
        a += share * cells[at]!
        b += share * cells[at + 1]!
        c += share * cells[at + 2]!
        d += share * cells[at + 3]!
      }
      const at = row + column
      cells[at] = a * scale
      cells[at + 1] = b * scale
      cells[at + 2] = c * scale
      cells[at + 3] = d * scale
    }
  }

  /**
   * Eliminates the tail whose row this is, the last one taken, from every other row.
   * The last column moves into the gap, and its tail is returned.
   */
  closeColumn(column: number, row: number, factors: Factors): number {
    const { cells } = this
    const { lower, higher } = factors
    const tails = this.#tails
    const tail = tails[column]!
    const moved = tails.pop()!
    const width = tails.length
    if (column < width) tails[column] = moved
    cells[row + column] = cells[row + width]!

    let chance = 0
    for (let other = 0; other < width; other++) chance += cells[row + other]!
    if (chance < LEAST_CHANCE) {
      this.endAtOnce(row)
      factors.underflows.push(tail)
      chance = 0
    } else {
      for (let other = 0; other < width; other++) cells[row + other]! /= chance
    }
    for (let other = 1; other < width; other++) {
      if (cells[row + other] === 0) continue
      lower.states.push(tails[other]!)
      lower.weights.push(cells[row + other]!)
    }

    for (let place = 0; place < this.#used; place++) {
      const target = this.#rows[place]!
      if (target === row) continue
      const weight = cells[target + column]!
      cells[target + column] = cells[target + width]!
      if (weight === 0) continue
      addRow(cells, target, row, width, weight)
      higher.states.push(this.#owners[(target / this.#stride) | 0]!)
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
    cells[to + column]! += weight * cells[from + column]!
    cells[to + column + 1]! += weight * cells[from + column + 1]!
    cells[to + column + 2]! += weight * cells[from + column + 2]!
    cells[to + column + 3]! += weight * cells[from + column + 3]!
  }
}
