import {
  type Board,
  cellOf,
  parseBoard,
  type RandomSource,
  randomBelow,
  squareOf,
  unwrap,
} from '@ladders/engine'
import { isSnake, type PlacedJump, penaltyOf } from './appearance.ts'
import type { Requirements } from './requirements.ts'

/** The penalty of each jump more or fewer than usual. It outweighs what leaving one out saves. */
const TOO_FEW = 11
const TOO_MANY = 1

/** Jumps that make a valid board, no two of which share a square, and how careless they look. */
export interface Placement {
  readonly jumps: readonly PlacedJump[]
  readonly penalty: number
}

export function boardOf({ jumps }: Placement, { size, columns }: Requirements): Board {
  return unwrap(parseBoard({ size, columns, jumps: jumps.map(({ from, to }) => ({ from, to })) }))
}

/** A placement with the penalty for its number of jumps of one kind, which has changed. */
function recounted(placement: Placement, usual: number, before: number, after: number): Placement {
  const odd = (jumps: number) =>
    jumps < usual ? TOO_FEW * (usual - jumps) : TOO_MANY * (jumps - usual)
  return { ...placement, penalty: placement.penalty + odd(after) - odd(before) }
}

/** Makes placements, and small changes to them, at random. */
export class Placer {
  readonly #requirements: Requirements
  readonly #random: RandomSource

  constructor(requirements: Requirements, random: RandomSource) {
    this.#requirements = requirements
    this.#random = random
  }

  /** The usual number of jumps, anywhere. Squares half of a list apart are never in one row. */
  first(): Placement {
    const { size, snakes, ladders, columns } = this.#requirements
    const count = snakes.usual + ladders.usual
    const apart = Math.max(columns, Math.floor((size - 1) / 2))
    const feet = Array.from(
      { length: Math.max(0, Math.min(apart, size - 1 - apart)) },
      (_, at) => at + 1,
    )
    let placement: Placement = { jumps: [], penalty: 0 }
    for (let made = 0; made < count; made++) {
      const [foot] = feet.splice(this.#below(feet.length), 1) as [number]
      const snake = made < snakes.usual
      const reach = this.#reach(
        snake ? (made + 0.5) / snakes.usual : (count - made - 0.5) / ladders.usual,
      )
      const jump = snake
        ? this.#jump(foot + apart, foot, reach)
        : this.#jump(foot, foot + apart, reach)
      placement = this.#add(placement, jump)
    }
    return placement
  }

  /** A changed placement, or nothing if the change picked breaks a rule. Snakes are drawn to traps. */
  vary(placement: Placement, traps: readonly number[]): Placement | undefined {
    const choice = this.#below(20)
    if (choice === 0) return this.#recount(placement)
    const old = placement.jumps[this.#below(placement.jumps.length || 1)]
    if (!old) return undefined

    const { size } = this.#requirements
    let jump: PlacedJump
    if (choice < 7 && traps.length > 0 && isSnake(old)) {
      jump = this.#jumpFrom(traps.at(-1 - this.#below(Math.min(4, traps.length)))!, true, old.reach)
    } else if (choice < 9) jump = this.#jumpFrom(1 + this.#below(size), isSnake(old), old.reach)
    else if (choice < 11) jump = this.#jumpFrom(old.from, isSnake(old), old.reach)
    else if (choice < 12) jump = this.#jump(old.from, 1 + this.#below(size), old.reach)
    else if (choice < 13) {
      // A very long or short game needs jumps from one end of the board to the other.
      const inward = () => 1 + this.#below(1 + this.#below(1 + this.#below(size)))
      const [low, high] = [inward(), size - inward()]
      jump = isSnake(old) ? this.#jump(high, low, old.reach) : this.#jump(low, high, old.reach)
    } else {
      const from = choice < 18 ? this.#beside(old.from) : old.from
      jump = this.#jump(from, choice < 15 ? old.to : this.#beside(old.to), old.reach)
    }
    if (isSnake(jump) !== isSnake(old) || !this.#fits(jump, placement, old)) return undefined
    return this.#add(this.#remove(placement, old), jump)
  }

  /** Adds or removes a jump, where the requirements leave their number open. */
  #recount(placement: Placement): Placement | undefined {
    const snake = this.#below(2) === 0
    const { least, usual, most } = snake ? this.#requirements.snakes : this.#requirements.ladders
    const ofKind = placement.jumps.filter((jump) => isSnake(jump) === snake)
    const count = ofKind.length + (this.#below(2) === 0 ? 1 : -1)
    if (count < least || count > most) return undefined

    let changed: Placement
    if (count < ofKind.length) {
      // Only the shortest come and go, or the long ones, which are harder to place, would die out.
      changed = this.#remove(
        placement,
        ofKind.reduce((a, b) => (b.reach < a.reach ? b : a)),
      )
    } else {
      const reach = this.#reach(0)
      const jump = this.#jumpFrom(1 + this.#below(this.#requirements.size), snake, reach)
      if (!this.#fits(jump, placement)) return undefined
      changed = this.#add(placement, jump)
    }
    return recounted(changed, usual, ofKind.length, count)
  }

  /** Placements with ever fewer snakes, or ladders, the longest going first, down to the least allowed. */
  thinned(placement: Placement, snake: boolean): Placement[] {
    const { least, usual } = snake ? this.#requirements.snakes : this.#requirements.ladders
    const length = ({ from, to }: PlacedJump) => Math.abs(to - from)
    const ofKind = placement.jumps.filter((jump) => isSnake(jump) === snake)
    let thinner = placement
    return ofKind
      .sort((a, b) => length(b) - length(a))
      .slice(0, ofKind.length - least)
      .map((jump, gone) => {
        thinner = this.#remove(thinner, jump)
        return recounted(thinner, usual, ofKind.length, ofKind.length - gone - 1)
      })
  }

  #fits(
    { from, to, start, end }: PlacedJump,
    { jumps }: Placement,
    replaced?: PlacedJump,
  ): boolean {
    const { size } = this.#requirements
    if (Math.min(from, to) < 1 || Math.max(from, to) >= size || start.row === end.row) return false
    const free = (square: number) => square !== from && square !== to
    return jumps.every((other) => other === replaced || (free(other.from) && free(other.to)))
  }

  #add({ jumps, penalty }: Placement, jump: PlacedJump): Placement {
    return {
      jumps: [...jumps, jump],
      penalty: penalty + penaltyOf(jump, jumps, this.#requirements),
    }
  }

  #remove(placement: Placement, jump: PlacedJump): Placement {
    const jumps = placement.jumps.filter((other) => other !== jump)
    return { jumps, penalty: placement.penalty - penaltyOf(jump, jumps, this.#requirements) }
  }

  /** Most jumps are short, and a few cross much of the board. `rank` runs from 0 to 1. */
  #reach(rank: number): number {
    const { rows, columns } = this.#requirements
    const scale = Math.sqrt(Math.min(rows, 2 * columns) / 10)
    return Math.max(1.5, scale * (2.3 + 5.2 * rank * rank))
  }

  #jumpFrom(from: number, snake: boolean, reach: number): PlacedJump {
    const rise = 1 + this.#below(Math.ceil(reach * 1.2))
    const run = this.#below(2 * rise + 1) - rise
    return this.#jump(from, this.#shifted(from, snake ? -rise : rise, run), reach)
  }

  #beside(square: number): number {
    return this.#shifted(square, this.#below(3) - 1, this.#below(3) - 1)
  }

  /** The square so many rows and columns away, or 0 if that is off the side or the bottom. */
  #shifted(square: number, rise: number, run: number): number {
    const { columns } = this.#requirements
    const { row, column } = cellOf(square, columns)
    const cell = { row: row + rise, column: column + run }
    return cell.row < 0 || cell.column < 0 || cell.column >= columns ? 0 : squareOf(cell, columns)
  }

  #jump(from: number, to: number, reach: number): PlacedJump {
    const { columns } = this.#requirements
    return { from, to, start: cellOf(from, columns), end: cellOf(to, columns), reach }
  }

  #below(bound: number): number {
    return randomBelow(this.#random, bound)
  }
}
