import type { Grid } from '@ladders/board'
import { cellOf, squareOf } from '@ladders/engine'
import type { KeyboardEvent } from 'react'
import type { Editor } from './use-editor.ts'

const STEPS: Readonly<Record<string, readonly [across: number, up: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}

/** The square that a key moves to from another, if it is a key that moves. */
export function squareAfterKey(grid: Grid, square: number, key: string): number | undefined {
  if (key === 'Home') return 1
  if (key === 'End') return grid.size
  const step = STEPS[key]
  if (!step) return undefined
  const cell = cellOf(square, grid.columns)
  const [column, row] = [cell.column + step[0], cell.row + step[1]]
  if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows) return square
  return Math.min(squareOf({ row, column }, grid.columns), grid.size)
}

export function pressKey(grid: Grid, editor: Editor, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return
  const square = editor.square ?? 1
  const next = squareAfterKey(grid, square, event.key)
  if (next !== undefined) editor.select(next)
  else if (event.key === 'Enter' || event.key === ' ') {
    if (editor.hold) editor.drop(square)
    else editor.take(square)
  } else if (event.key === 'Delete' || event.key === 'Backspace') editor.clear(square)
  else if (event.key === 'Escape') {
    if (editor.hold) editor.cancel()
    else editor.select(null)
  } else return
  event.preventDefault()
}
