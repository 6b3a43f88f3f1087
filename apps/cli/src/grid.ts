import { type Board, type JumpKind, jumpKind, squareOf } from '@ladders/engine'
import { english as text } from '@ladders/text'
import chalk from 'chalk'
import { some } from './numbers.ts'
import { JUMP_COLOURS, rows } from './terminal.ts'

const MOST_ROWS = 20
const MOST_LISTED = 40

const JUMPS: Readonly<Record<JumpKind, { mark: string; heading: string }>> = {
  ladder: { mark: '↑', heading: 'Ladders' },
  snake: { mark: '↓', heading: 'Snakes' },
  portal: { mark: '@', heading: 'Portals' },
}

/** By seat. */
export const TOKEN_MARKS = 'ABCDEF'

export function fitsTerminal({ size, columns }: Board): boolean {
  const width = process.stdout.columns || 80
  return size <= MOST_ROWS * columns && columns * (2 * String(size).length + 2) <= width
}

/** A board as it lies on the table, with any tokens, if it fits the terminal, and otherwise as lists. */
export function drawBoard(board: Board, tokens: readonly number[] = []): string[] {
  if (!fitsTerminal(board)) return listBoard(board)
  const { size, columns } = board
  const digits = String(size).length
  const height = Math.ceil(size / columns)

  const lines = Array.from({ length: height }, (_, line) => {
    const row = height - 1 - line
    const squares = Array.from({ length: columns }, (_, column) =>
      squareOf({ row, column }, columns),
    )
    return squares
      .map((square) => drawSquare(board, square, digits, tokens))
      .join(' ')
      .trimEnd()
  })
  return [...lines, chalk.dim(`  ${legendOf(board).join('   ')}`)]
}

/** An effect is marked by the first letter of what it is called. */
function markOf(effect: string): string {
  return text.effectName(effect)[0]!
}

function legendOf({ jumps, effects }: Board): string[] {
  const kinds = [...new Set(jumps.map(jumpKind))].sort()
  const names = [...new Set(effects.map(({ effect }) => effect.name))]
  return [
    ...kinds.map((kind) => `${JUMPS[kind].mark} ${kind} to`),
    '* goal',
    ...names.map((name) => `${markOf(name)} ${text.effectName(name).toLowerCase()}`),
  ]
}

function drawSquare(
  board: Board,
  square: number,
  digits: number,
  tokens: readonly number[],
): string {
  const cell = (mark: string) => String(square).padStart(digits) + mark.padEnd(digits + 1)
  if (square > board.size) return ' '.repeat(2 * digits + 1)
  const here = tokens.map((token, seat) => (token === square ? TOKEN_MARKS[seat] : '')).join('')
  if (here) return chalk.inverse(cell(here.slice(0, digits + 1)))
  if (square === board.goal) return chalk.bold(cell('*'))
  const jump = board.jumpAt(square)
  if (jump) return JUMP_COLOURS[jumpKind(jump)](cell(JUMPS[jumpKind(jump)].mark + jump.to))
  const effect = board.effectAt(square)
  return effect ? chalk.yellow(cell(markOf(effect.name))) : chalk.dim(cell(''))
}

function listBoard({ jumps, effects }: Board): string[] {
  const lists = Object.entries(JUMPS).map(([kind, { heading }]): [string, string[]] => [
    heading,
    jumps.filter((jump) => jumpKind(jump) === kind).map(({ from, to }) => `${from}→${to}`),
  ])
  lists.push(['Effects', effects.map(({ square, effect }) => `${square} ${effect.name}`)])
  const filled = lists.filter(([, items]) => items.length > 0)
  return rows(filled.map(([label, items]) => [label, some(items, MOST_LISTED)]))
}
