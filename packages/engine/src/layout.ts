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
