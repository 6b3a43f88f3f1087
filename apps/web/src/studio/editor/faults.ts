import {
  type BoardFault,
  type BoardFaultCode,
  type BoardJson,
  MAX_TEXT_LENGTH,
  parseBoard,
} from '@ladders/engine'
import type { Design } from '../draft/design.ts'
import { changeJump, removeJump, setEffect, setGoal } from '../draft/design.ts'
import type { Problem } from '../figures/figures.ts'

/** Something that stops a design from being played, as the studio shows it. */
export interface Fault {
  readonly squares: readonly number[]
  /** A few words, for the square itself. */
  readonly caption: string
  readonly message: string
  readonly mends: readonly { readonly label: string; readonly change: Partial<Design> }[]
}

const CAPTIONS: Partial<Record<BoardFaultCode | Problem['code'], string>> = {
  'off-board': 'Leads off the board',
  'jump-goes-nowhere': 'Goes nowhere',
  'jump-on-goal': 'Jump on the goal',
  'jumps-share-start': 'Two jumps start here',
  'jump-lands-on-jump': 'Lands on another jump',
  'jumps-loop': 'Round and round',
  'effects-share-square': 'Two effects',
  'effect-on-goal': 'Effect on the goal',
  'effect-on-jump': 'Effect on a jump',
  'endless-turn': 'The turn never ends',
  'endless-capture': 'Endless bumping',
}

const TRAP_CAPTIONS = {
  wall: 'No way past',
  'one-way': 'Leads to a trap',
  'dead-end': 'Stuck here for ever',
}

export function faultsOf(board: BoardJson): Fault[] {
  const parsed = parseBoard(board)
  if (parsed.ok) return []
  return parsed.error.faults.map((fault) => {
    if (fault.code === 'wrong-shape') return faultOfText(board, fault)
    const isChain = fault.code === 'jump-lands-on-jump'
    const [from, to] = fault.squares
    return {
      squares: isChain ? [to!] : fault.squares,
      caption: CAPTIONS[fault.code] ?? 'Needs mending',
      message: isChain
        ? `The jump from ${from} ends on ${to}, where another jump starts.`
        : fault.message,
      mends: mendsFor(board, fault),
    }
  })
}

export function toMendWords(count: number): string {
  return `${count === 1 ? 'One thing' : `${count} things`} to mend`
}

/** A trap, or another reason why a game under these rules might not end. */
export function faultOfProblem(problem: Problem): Fault {
  const { squares, message, remedy } = problem
  const caption =
    problem.code === 'trap' ? TRAP_CAPTIONS[problem.cause ?? 'dead-end'] : CAPTIONS[problem.code]
  const mends = remedy ? [{ label: remedy.description, change: { rules: remedy.rules } }] : []
  return { squares, caption: caption ?? 'Needs mending', message, mends }
}

/** A name or a label that is too long, or holds what no file could. It stays as typed until mended. */
function faultOfText(board: BoardJson, { path: [, index] }: BoardFault): Fault {
  const jump = typeof index === 'number' ? board.jumps[index] : undefined
  const { length } = (jump ? jump.label : board.name) ?? ''
  const subject = jump ? `The label of the jump from ${jump.from}` : 'The board’s name'
  const cleared = jump
    ? changeJump(board, index as number, { label: undefined })
    : { ...board, name: undefined }
  return {
    squares: jump ? [jump.from] : [],
    caption: 'Check the label',
    message:
      length > MAX_TEXT_LENGTH
        ? `${subject} has ${length} characters. Shorten it to ${MAX_TEXT_LENGTH}.`
        : `${subject} holds a character that cannot be printed. Type it again.`,
    mends: [{ label: jump ? 'Clear the label' : 'Clear the name', change: { board: cleared } }],
  }
}

function mendsFor(board: BoardJson, { code, path: [field, index] }: BoardFault): Fault['mends'] {
  const mend = (label: string, mended: BoardJson) => ({ label, change: { board: mended } })
  if (field === 'goal') return [mend('Put the goal on the last square', setGoal(board, board.size))]
  if (typeof index !== 'number') return []
  if (field === 'effects') {
    return [mend('Remove the effect', setEffect(board, board.effects![index]!.square))]
  }
  const remove = mend('Remove the jump', removeJump(board, index))
  const allow = mend('Allow chains', { ...board, chains: 'follow' })
  return code === 'jump-lands-on-jump' ? [remove, allow] : [remove]
}
