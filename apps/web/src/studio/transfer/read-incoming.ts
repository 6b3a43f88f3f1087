import type { BoardJson, HouseRules } from '@ladders/engine'
import { type FileFault, type FileNote, MAX_FILE_BYTES, readBoard } from '@ladders/formats'
import { MAX_DRAWN_SQUARES } from '../../board/geometry.ts'
import type { Incoming } from './use-incoming.ts'

/** What the studio makes of a file. */
export interface Imported {
  /** Absent if there is nothing that the studio can open. */
  readonly board?: BoardJson
  readonly rules?: HouseRules
  readonly faults: readonly Pick<FileFault, 'line' | 'message'>[]
  readonly notes: readonly FileNote[]
}

/** Two a square: past that, a draft is not one that anybody will mend by hand. */
const MOST_ENTRIES = 2 * MAX_DRAWN_SQUARES

export async function readIncoming(incoming: Incoming): Promise<Imported> {
  const read = readBoard(
    typeof incoming === 'string'
      ? incoming
      : new Uint8Array(await incoming.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()),
  )
  const { notes, rules } = read.ok ? read.value : read.error
  const board = read.ok ? read.value.board.toJSON() : read.error.draft
  const faults = read.ok ? [] : read.error.faults
  if (board && board.size > MAX_DRAWN_SQUARES) {
    const message = `This board has ${board.size.toLocaleString('en')} squares, and the studio draws up to ${MAX_DRAWN_SQUARES}. The ladders command can analyse it.`
    return { notes, faults: [{ message }, ...faults] }
  }
  return { ...(board && canDraw(board) && { board }), rules, notes, faults }
}

function canDraw({ size, columns = 1, jumps, effects = [] }: BoardJson): boolean {
  return size >= 2 && columns >= 1 && jumps.length + effects.length <= MOST_ENTRIES
}
