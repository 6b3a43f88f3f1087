import { type BoardFault, type BoardFaultCode, type BoardJson, parseBoard } from '@ladders/engine'
import type { Design } from '../draft/design.ts'
import { removeJump, setEffect, setGoal } from '../draft/edits.ts'
import type { Problem } from '../insight/insight.ts'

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
  trap: 'Stuck here for ever',
  'endless-turn': 'The turn never ends',
  'endless-capture': 'Endless bumping',
}

export function faultsOf(board: BoardJson): Fault[] {
  const parsed = parseBoard(board)
  if (parsed.ok) return []
  return parsed.error.faults.map((fault) => {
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

/** A trap, or another reason why a game under these rules might not end. */
export function faultOfProblem({ code, squares, message, remedy }: Problem): Fault {
  const mends = remedy ? [{ label: remedy.description, change: { rules: remedy.rules } }] : []
  return { squares, caption: CAPTIONS[code] ?? 'Needs mending', message, mends }
}

function mendsFor(board: BoardJson, { code, path: [field, index] }: BoardFault): Fault['mends'] {
  const mend = (label: string, mended: BoardJson) => ({ label, change: { board: mended } })
  if (field === 'goal') return [mend('Put the goal on the last square', setGoal(board, board.size))]
  if (field === 'name') return [mend('Clear the name', { ...board, name: undefined })]
  if (typeof index !== 'number') return []
  if (field === 'effects') {
    return [mend('Remove the effect', setEffect(board, board.effects![index]!.square))]
  }
  const remove = mend('Remove the jump', removeJump(board, index))
  const allow = mend('Allow chains', { ...board, chains: 'follow' })
  return code === 'jump-lands-on-jump' ? [remove, allow] : [remove]
}
