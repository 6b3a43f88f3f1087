import type { BoardFields } from './board-fields.ts'
import { type BoardFault, type BoardFaultCode, type Jump, MAX_SQUARES } from './board-json.ts'
import { isFull, type Path } from './input.ts'

type Report = (code: BoardFaultCode, path: Path, squares: number[], message: string) => void

/** The index of the first jump that starts on each square. */
type Starts = ReadonlyMap<number, number>

const SQUARES_IN_MESSAGE = 12
const SQUARES_IN_FAULT = 100

/** Adds a fault for each jump, effect or goal that is where it cannot be. */
export function findLayoutFaults(board: BoardFields, faults: BoardFault[]): void {
  const report: Report = (code, path, squares, message) => {
    if (!isFull(faults)) faults.push({ code, message, squares, path })
  }
  const starts = new Map<number, number>()
  board.jumps.forEach((jump, index) => {
    if (jump && !starts.has(jump.from)) starts.set(jump.from, index)
  })

  if (board.goal !== undefined && isOff(board, board.goal)) {
    report('off-board', ['goal'], [board.goal], `The goal ${board.goal} is ${offBoard(board)}.`)
  }
  checkJumps(board, starts, report)
  if (board.chains === 'follow') checkLoops(board.jumps, starts, report)
  checkEffects(board, starts, report)
}

function isOff({ size = MAX_SQUARES }: BoardFields, square: number): boolean {
  return square < 1 || square > size
}

function offBoard({ size = MAX_SQUARES }: BoardFields): string {
  return `off the board, whose squares are 1 to ${size}`
}

function checkJumps(board: BoardFields, starts: Starts, report: Report): void {
  board.jumps.forEach((jump, index) => {
    if (!jump) return
    const { from, to } = jump
    const fault = (code: BoardFaultCode, squares: number[], text: string) =>
      report(code, ['jumps', index], squares, `The jump from ${from} to ${to} ${text}.`)

    if (isOff(board, from)) fault('off-board', [from, to], `starts ${offBoard(board)}`)
    if (isOff(board, to)) fault('off-board', [from, to], `ends ${offBoard(board)}`)
    if (from === board.goal) fault('jump-on-goal', [from], 'starts on the goal')
    if (starts.get(from) !== index) {
      fault('jumps-share-start', [from], `starts on ${from}, where another jump starts`)
    }
    if (from === to) fault('jump-goes-nowhere', [from], 'goes nowhere')
    else if (board.chains === 'forbid' && starts.has(to)) {
      const remedy = 'move one of them, or let one jump lead to another'
      fault('jump-lands-on-jump', [from, to], `ends where another jump starts; ${remedy}`)
    }
  })
}

function checkLoops(jumps: readonly (Jump | undefined)[], starts: Starts, report: Report): void {
  const seen = new Set<number>()
  for (const first of starts.keys()) {
    const walk: number[] = []
    let square = first
    while (starts.has(square) && !seen.has(square)) {
      seen.add(square)
      walk.push(square)
      square = jumps[starts.get(square)!]!.to
    }
    const entry = walk.indexOf(square)
    // A loop of one square is a jump that goes nowhere, and is reported as that.
    if (entry < 0 || entry === walk.length - 1) continue
    const loop = walk.slice(entry)
    const shown =
      loop.length > SQUARES_IN_MESSAGE ? [...loop.slice(0, SQUARES_IN_MESSAGE), '…'] : loop
    const message = `The jumps form a loop: ${shown.join(' → ')} → ${square}.`
    report('jumps-loop', ['jumps', starts.get(square)!], loop.slice(0, SQUARES_IN_FAULT), message)
  }
}

function checkEffects(board: BoardFields, starts: Starts, report: Report): void {
  const taken = new Set<number>()
  board.effects.forEach((entry, index) => {
    if (!entry) return
    const { square } = entry
    const fault = (code: BoardFaultCode, text: string) =>
      report(code, ['effects', index], [square], `The effect on ${square} ${text}.`)

    if (isOff(board, square)) fault('off-board', `is ${offBoard(board)}`)
    if (square === board.goal) fault('effect-on-goal', 'is on the goal')
    if (starts.has(square)) fault('effect-on-jump', 'is where a jump starts')
    if (taken.has(square)) fault('effects-share-square', 'shares its square with another effect')
    taken.add(square)
  })
}
