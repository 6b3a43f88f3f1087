import { type Board, squareOf } from '@ladders/engine'
import chalk from 'chalk'
import { some } from './numbers.ts'
import { rows } from './terminal.ts'

const MOST_ROWS = 20
const MOST_LISTED = 40

/** A board as it lies on the table, if it fits the terminal, and otherwise as lists. */
export function drawBoard(board: Board): string[] {
  const { size, columns } = board
  const digits = String(size).length
  const height = Math.ceil(size / columns)
  const width = process.stdout.columns || 80
  if (height > MOST_ROWS || columns * (2 * digits + 2) > width) return listBoard(board)

  const lines = Array.from({ length: height }, (_, line) => {
    const row = height - 1 - line
    const squares = Array.from({ length: columns }, (_, column) =>
      squareOf({ row, column }, columns),
    )
    return squares
      .map((square) => drawSquare(board, square, digits))
      .join(' ')
      .trimEnd()
  })
  const effects = board.effects.length > 0 ? '   z miss a turn   + roll again' : ''
  return [...lines, chalk.dim(`  ↑ ladder to   ↓ snake to   * goal${effects}`)]
}

function drawSquare(board: Board, square: number, digits: number): string {
  const cell = (mark: string) => String(square).padStart(digits) + mark.padEnd(digits + 1)
  if (square > board.size) return ' '.repeat(2 * digits + 1)
  if (square === board.goal) return chalk.bold(cell('*'))
  const to = board.jumpAt(square)?.to
  if (to !== undefined) return to > square ? chalk.green(cell(`↑${to}`)) : chalk.red(cell(`↓${to}`))
  const effect = board.effectAt(square)?.name
  return effect ? chalk.yellow(cell(effect === 'skipTurn' ? 'z' : '+')) : chalk.dim(cell(''))
}

function listBoard({ jumps, effects }: Board): string[] {
  const going = (up: boolean) =>
    jumps.filter(({ from, to }) => to > from === up).map(({ from, to }) => `${from}→${to}`)
  const lists: [string, string[]][] = [
    ['Ladders', going(true)],
    ['Snakes', going(false)],
    ['Effects', effects.map(({ square, effect }) => `${square} ${effect.name}`)],
  ]
  const filled = lists.filter(([, items]) => items.length > 0)
  return rows(filled.map(([label, items]) => [label, some(items, MOST_LISTED)]))
}
