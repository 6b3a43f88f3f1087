import type { BoardFields } from './board-fields.ts'
import { type BoardFault, type BoardFaultCode, type Jump, MAX_SQUARES } from './board-json.ts'
import { type Fields, isFull, type Path } from './input.ts'

type Report = (
  code: BoardFaultCode,
  path: Path,
  squares: number[],
  message: string,
  params: Fields,
) => void

/** The index of the first jump that starts on each square. */
type Starts = ReadonlyMap<number, number>

const SQUARES_IN_MESSAGE = 12
const SQUARES_IN_FAULT = 100

/** Adds a fault for each jump, effect or goal that is where it cannot be. */
export function findLayoutFaults(board: BoardFields, faults: BoardFault[]): void {
  const report: Report = (code, path, squares, message, params) => {
    if (!isFull(faults)) faults.push({ code, message, params, squares, path })
  }
  const starts = new Map<number, number>()
  board.jumps.forEach((jump, index) => {
    if (jump && !starts.has(jump.from)) starts.set(jump.from, index)
  })

  const { goal: square } = board
  if (square !== undefined) {
    checkOnBoard(board, square, 'goal', (code, text, params) =>
      report(code, ['goal'], [square], `The goal ${square} ${text}.`, { square, ...params }),
    )
  }
  checkJumps(board, starts, report)
  if (board.chains === 'follow') checkLoops(board.jumps, starts, report)
  checkEffects(board, starts, report)
}

function checkOnBoard(
  { size = MAX_SQUARES }: BoardFields,
  square: number,
  part: 'start' | 'end' | 'goal' | 'effect',
  fault: (code: BoardFaultCode, text: string, params: Fields) => void,
): void {
  if (square >= 1 && square <= size) return
  const verb = part === 'start' || part === 'end' ? `${part}s` : 'is'
  fault('off-board', `${verb} off the board, whose squares are 1 to ${size}`, { part, size })
}

function checkJumps(board: BoardFields, starts: Starts, report: Report): void {
  board.jumps.forEach((jump, index) => {
    if (!jump) return
    const { from, to } = jump
    const fault = (code: BoardFaultCode, text: string, params?: Fields, squares = [from, to]) =>
      report(code, ['jumps', index], squares, `The jump from ${from} to ${to} ${text}.`, {
        from,
        to,
        ...params,
      })

    checkOnBoard(board, from, 'start', fault)
    checkOnBoard(board, to, 'end', fault)
    if (from === board.goal) fault('jump-on-goal', 'starts on the goal', {}, [from])
    if (starts.get(from) !== index) {
      fault('jumps-share-start', `starts on ${from}, where another jump starts`, {}, [from])
    }
    if (from === to) fault('jump-goes-nowhere', 'goes nowhere', {}, [from])
    else if (board.chains === 'forbid' && starts.has(to)) {
      const remedy = 'move one of them, or let one jump lead to another'
      fault('jump-lands-on-jump', `ends where another jump starts; ${remedy}`)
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
    const route = [...shown, square].join(' → ')
    const message = `The jumps form a loop: ${route}.`
    report('jumps-loop', ['jumps', starts.get(square)!], loop.slice(0, SQUARES_IN_FAULT), message, {
      route,
    })
  }
}

function checkEffects(board: BoardFields, starts: Starts, report: Report): void {
  const taken = new Set<number>()
  board.effects.forEach((entry, index) => {
    if (!entry) return
    const { square } = entry
    const fault = (code: BoardFaultCode, text: string, params?: Fields) =>
      report(code, ['effects', index], [square], `The effect on ${square} ${text}.`, {
        square,
        ...params,
      })

    checkOnBoard(board, square, 'effect', fault)
    if (square === board.goal) fault('effect-on-goal', 'is on the goal')
    if (starts.has(square)) fault('effect-on-jump', 'is where a jump starts')
    if (taken.has(square)) fault('effects-share-square', 'shares its square with another effect')
    taken.add(square)
  })
}
