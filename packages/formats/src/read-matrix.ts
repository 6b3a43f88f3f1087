import { squareOf } from '@ladders/engine'
import { wholeIn } from './cell-text.ts'
import type { Findings, Located } from './findings.ts'
import { sentence } from './sentences.ts'

const NO_JUMP = -1

/**
 * Reads rows of cells, if they are a picture of the board: -1 is no jump, the bottom left is
 * square 1, and the rows wind. False, with nothing added, if they may be anything else.
 */
export function readMatrix(rows: readonly Located<readonly string[]>[], found: Findings): boolean {
  const [top] = rows
  const width = top?.value.length ?? 0
  if (!top || rows.length < 2 || (width < 3 && rows.length > 2)) return false
  const cells = rows.flatMap(({ value }) => value.map(wholeIn))
  const plain = cells.filter((cell) => cell === NO_JUMP).length
  const size = rows.length ** 2
  const isClean =
    cells.length === size && cells.every((cell) => typeof cell === 'number' && cell <= size)
  if (plain <= (isClean ? 0 : cells.length / 2)) return false

  const uneven = rows.find(({ value }) => value.length !== rows.length)
  if (uneven) {
    found.fault(
      'wrong-shape',
      sentence('matrix-not-square', { rows: rows.length, numbers: uneven.value.length }),
      uneven.line,
    )
    return true
  }
  for (const [fromTop, { value, line }] of rows.entries()) {
    for (const [column, to] of value.entries()) {
      const from = squareOf({ row: width - 1 - fromTop, column }, width)
      const end = wholeIn(to)
      if (end !== NO_JUMP && end !== from) found.entry({ from: String(from), to }, undefined, line)
    }
  }
  found.implySize(`${width}x${width}`, top.line)
  found.imply('chains', 'oneHop', top.line)
  found.note('form', sentence('read-as-matrix', { width }), top.line)
  return true
}
