import {
  type BoardFault,
  type BoardJson,
  type Jump,
  MAX_TEXT_LENGTH,
  parseBoard,
} from '@ladders/engine'
import { editorText } from '../../../language/editor-text.ts'
import { faultText } from '../../../language/fault-text.ts'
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

const { say, caption } = editorText

export function faultsOf(board: BoardJson): Fault[] {
  const parsed = parseBoard(board)
  if (parsed.ok) return []
  return parsed.error.faults.map((fault) => {
    if (fault.code === 'wrong-shape') return faultOfText(board, fault)
    const isChain = fault.code === 'jump-lands-on-jump'
    const [from, to] = fault.squares
    return {
      squares: isChain ? [to!] : fault.squares,
      caption: caption(fault),
      message: isChain ? say('mend.chain', { from: from!, to: to! }) : faultText.fault(fault),
      mends: mendsFor(board, fault),
    }
  })
}

/** A trap, or another reason why a game under these rules might not end. */
export function faultOfProblem(problem: Problem): Fault {
  const { squares, remedy } = problem
  const mends = remedy ? [{ label: faultText.remedy(remedy), change: { rules: remedy.rules } }] : []
  return { squares, caption: caption(problem), message: faultText.problem(problem), mends }
}

/** A name or a label that is too long, or holds what no file could. It stays as typed until mended. */
function faultOfText(board: BoardJson, { path: [, index] }: BoardFault): Fault {
  const jump = typeof index === 'number' ? board.jumps[index] : undefined
  const { length } = (jump ? jump.label : board.name) ?? ''
  const cleared = jump
    ? changeJump(board, index as number, { label: undefined })
    : { ...board, name: undefined }
  return {
    squares: jump ? [jump.from] : [],
    caption: say('caption.label'),
    message: describeText(jump, length),
    mends: [
      { label: say(jump ? 'mend.clearLabel' : 'mend.clearName'), change: { board: cleared } },
    ],
  }
}

function describeText(jump: Jump | undefined, length: number): string {
  const most = MAX_TEXT_LENGTH
  if (!jump) return length > most ? say('mend.longName', { length, most }) : say('mend.brokenName')
  const { from } = jump
  return length > most
    ? say('mend.longLabel', { from, length, most })
    : say('mend.brokenLabel', { from })
}

function mendsFor(board: BoardJson, { code, path: [field, index] }: BoardFault): Fault['mends'] {
  const mend = (label: string, mended: BoardJson) => ({ label, change: { board: mended } })
  if (field === 'goal') return [mend(say('mend.moveGoal'), setGoal(board, board.size))]
  if (typeof index !== 'number') return []
  if (field === 'effects') {
    return [mend(say('mend.removeEffect'), setEffect(board, board.effects![index]!.square))]
  }
  const remove = mend(say('mend.removeJump'), removeJump(board, index))
  const allow = mend(say('mend.allowChains'), { ...board, chains: 'follow' })
  return code === 'jump-lands-on-jump' ? [remove, allow] : [remove]
}
