import { MAX_DRAWN_SQUARES } from '@ladders/board'
import { type BoardJson, type HouseRules, parseBoard } from '@ladders/engine'
import { type FileFault, type FileNote, MAX_FILE_BYTES, readBoardFile } from '@ladders/formats'
import type { Incoming } from '../../../browser/use-incoming.ts'
import type { Unread } from '../draft/unread.ts'

/** What the studio makes of a file. */
export interface Imported {
  /** Absent if there is nothing that the studio can open. */
  readonly board?: BoardJson
  readonly rules?: HouseRules
  /** The faults that `board` does not show by itself. */
  readonly unread?: readonly Unread[]
  /** A file's text, unless it has none or too much to edit in a field. */
  readonly text?: string
  /** The sheets of a workbook to choose among. */
  readonly sheets?: readonly string[]
  /** The squares of a board that is too large to draw. */
  readonly oversize?: number
  readonly faults: readonly Pick<FileFault, 'line' | 'message'>[]
  readonly notes: readonly FileNote[]
}

/** Two a square: past that, a draft is not one that anybody will mend by hand. */
const MOST_ENTRIES = 2 * MAX_DRAWN_SQUARES
const MOST_EDITED_CHARACTERS = 500_000
/** A longer line holds much else besides its fault. */
const MOST_QUOTED_CHARACTERS = 300

export async function readIncoming(incoming: Incoming, sheet?: string): Promise<Imported> {
  const file =
    typeof incoming === 'string'
      ? incoming
      : new Uint8Array(await incoming.slice(0, MAX_FILE_BYTES + 1).arrayBuffer())
  const read = await readBoardFile(file, { sheet })
  const { notes, rules, sheets, text: cells } = read.ok ? read.value : read.error
  const board = read.ok ? read.value.board.toJSON() : read.error.draft
  const faults = read.ok ? [] : read.error.faults
  const whole = cells ?? (typeof file === 'string' ? file : new TextDecoder().decode(file))
  const isText = faults[0]?.code !== 'not-text' && !whole.includes('\0')
  const text = isText && whole.length <= MOST_EDITED_CHARACTERS ? whole : undefined
  if (board && board.size > MAX_DRAWN_SQUARES) {
    return { text, sheets, notes, faults, oversize: board.size }
  }
  // A fault that the list left off could be neither mended nor knowingly dropped.
  const isListed = read.ok || !read.error.truncated
  const opened = board && isListed && canDraw(board) && toMend(board, faults, whole)
  return { ...opened, text, sheets, rules, notes, faults }
}

function canDraw({ size, columns = 1, jumps, effects = [] }: BoardJson): boolean {
  return size >= 2 && columns >= 1 && jumps.length + effects.length <= MOST_ENTRIES
}

/** A snake that goes up comes off the board, where it would pass for a ladder. */
function toMend(
  draft: BoardJson,
  faults: readonly FileFault[],
  text: string,
): Pick<Imported, 'board' | 'unread'> {
  const parsed = parseBoard(draft)
  const shown = new Set(parsed.ok ? [] : parsed.error.faults.map(({ message }) => message))
  const lines = text.split(/\r\n?|\n/)
  const jumps = [...draft.jumps]
  const unread = faults
    .filter(({ message }) => !shown.has(message))
    .map(({ code, reason = code, params, line, message, jump }): Unread => {
      const at = jumps.findIndex(({ from, to }) => from === jump?.from && to === jump.to)
      if (code === 'wrong-direction' && at >= 0) jumps.splice(at, 1)
      const written = line === undefined ? '' : lines[line - 1]!.trim()
      return {
        line,
        message,
        reason,
        params,
        ...(written.length <= MOST_QUOTED_CHARACTERS && { text: written }),
        ...((code === 'wrong-direction' || at < 0) && { jump }),
      }
    })
  return { board: { ...draft, jumps }, unread }
}
