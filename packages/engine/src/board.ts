import { findLayoutFaults } from './board-faults.ts'
import { type BoardFields, readBoardFields, type SquareEffect } from './board-fields.ts'
import type { BoardFault, BoardJson, Chains, InvalidBoard, Jump } from './board-json.ts'
import type { Effect, EffectName } from './effects.ts'
import { listFaults } from './input.ts'
import { ok, type Result, refuse } from './result.ts'

/** A valid board, which never changes. Only {@link parseBoard} makes one. */
export class Board {
  readonly name: string | undefined
  /** Squares are 1 to `size`. Square 0 is off the board, and everyone starts there. */
  readonly size: number
  readonly goal: number
  readonly columns: number
  readonly chains: Chains
  /** By ascending start. */
  readonly jumps: readonly Jump[]
  /** By ascending square. */
  readonly effects: readonly SquareEffect[]

  readonly #statedColumns: number | undefined
  readonly #jumps = new Map<number, Jump>()
  readonly #ends = new Map<number, number>()
  readonly #effects = new Map<number, Effect>()
  /** One bit a square, set where there is a jump or an effect. Most moves so skip the maps. */
  readonly #marks: Int32Array

  /** @internal */
  constructor(fields: BoardFields) {
    this.name = fields.name
    this.size = fields.size!
    this.goal = fields.goal!
    this.columns = fields.columns ?? defaultColumns(this.size)
    this.#statedColumns = fields.columns
    this.chains = fields.chains!
    this.jumps = frozenInOrder(fields.jumps as Jump[], (jump) => jump.from)
    this.effects = frozenInOrder(fields.effects as SquareEffect[], (entry) => entry.square)

    this.#marks = new Int32Array((this.size >> 5) + 1)
    for (const jump of this.jumps) this.#jumps.set(this.#mark(jump.from), jump)
    for (const { square, effect } of this.effects) this.#effects.set(this.#mark(square), effect)
    for (const jump of this.jumps) this.#findEnd(jump)
    Object.freeze(this)
  }

  /** The jump that starts on a square. */
  jumpAt(square: number): Jump | undefined {
    return this.#jumps.get(square)
  }

  /** Each jump that a token takes after landing on a square, in order. */
  jumpsFrom(square: number): Jump[] {
    const taken: Jump[] = []
    for (let jump = this.jumpAt(square); jump; jump = this.#after(jump)) taken.push(jump)
    return taken
  }

  /** Where the jumps from a square leave a token: the square itself, if none starts there. */
  endFrom(square: number): number {
    return this.#isMarked(square) ? (this.#ends.get(square) ?? square) : square
  }

  /** The effect on a square. */
  effectAt(square: number): Effect | undefined {
    return this.#effects.size > 0 && this.#isMarked(square) ? this.#effects.get(square) : undefined
  }

  /** The board's JSON form, in order of squares. An effect of your own gives only its name. */
  toJSON(): BoardJson {
    const { name, size, goal, chains, jumps } = this
    const columns = this.#statedColumns
    const effects = this.effects.map(({ square, effect }) => ({
      square,
      effect: effect.name as EffectName,
    }))
    return {
      ...(name && { name }),
      size,
      ...(goal !== size && { goal }),
      ...(columns && { columns }),
      ...(chains !== 'forbid' && { chains }),
      jumps,
      ...(effects.length > 0 && { effects }),
    }
  }

  #mark(square: number): number {
    this.#marks[square >> 5]! |= 1 << square
    return square
  }

  #isMarked(square: number): boolean {
    return (this.#marks[square >> 5]! & (1 << square)) !== 0
  }

  #after(jump: Jump): Jump | undefined {
    return this.chains === 'follow' ? this.#jumps.get(jump.to) : undefined
  }

  /** Stops at the first end already known, so that one long chain takes linear time. */
  #findEnd(first: Jump): void {
    const walk: Jump[] = []
    let next: Jump | undefined = first
    for (; next && !this.#ends.has(next.from); next = this.#after(next)) walk.push(next)
    const end = next ? this.#ends.get(next.from)! : walk.at(-1)!.to
    for (const jump of walk) this.#ends.set(jump.from, end)
  }
}

function frozenInOrder<Item>(items: Item[], square: (item: Item) => number): readonly Item[] {
  for (const item of items) Object.freeze(item)
  return Object.freeze(items.sort((a, b) => square(a) - square(b)))
}

/** How to read a board. */
export interface BoardOptions {
  /** Effects of your own, which the JSON may then name. */
  readonly effects?: readonly Effect[] | undefined
}

/**
 * Builds a board from its JSON form, or lists its faults.
 * Where the JSON names an effect, an {@link Effect} of your own may stand instead.
 */
export function parseBoard(
  input: unknown,
  { effects = [] }: BoardOptions = {},
): Result<Board, InvalidBoard> {
  if (input instanceof Board) return ok(input)
  const faults: BoardFault[] = []
  const fields = readBoardFields(input, effects, faults)
  if (fields) findLayoutFaults(fields, faults)
  if (fields && faults.length === 0) return ok(new Board(fields))
  return refuse({ code: 'invalid-board', ...listFaults(faults) })
}

/** A square's place on the page, counted from 0 at the bottom left. */
export interface Cell {
  readonly row: number
  readonly column: number
}

/** The columns of a board that does not state them: as near to square as it can be. */
export function defaultColumns(size: number): number {
  return Math.ceil(Math.sqrt(size))
}

/** Where a square lies. Square 1 is bottom left, and rows run back and forth. */
export function cellOf(square: number, columns: number): Cell {
  const row = Math.floor((square - 1) / columns)
  return { row, column: alongRow(row, (square - 1) % columns, columns) }
}

/** The square in a cell. In a short top row it may lie past the board's size. */
export function squareOf({ row, column }: Cell, columns: number): number {
  return row * columns + alongRow(row, column, columns) + 1
}

function alongRow(row: number, offset: number, columns: number): number {
  return row % 2 === 0 ? offset : columns - 1 - offset
}
