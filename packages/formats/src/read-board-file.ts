import { ok, type Result, refuse } from '@ladders/engine'
import Papa from 'papaparse'
import { type FileFault, type FileNote, fileFault, quote } from './faults.ts'
import {
  type BoardFile,
  type InvalidBoardFile,
  invalidFile,
  type ReadOptions,
  readBoard,
} from './read-board.ts'
import type { Sentence } from './sentence.ts'
import { sentence } from './sentences.ts'
import { isZip, MAX_FILE_BYTES } from './text.ts'
import { kindOf } from './words.ts'
import type { Sheet } from './workbook.ts'

/** What to read a workbook with. Other files take no notice of `sheet`. */
export interface ReadFileOptions extends ReadOptions {
  /** The name of the sheet to read. It is needed only if several hold a board. */
  readonly sheet?: string | undefined
}

/** What reading a workbook adds to a board, or to a refusal. */
export interface FromWorkbook {
  /** The cells that were read, parted by tabs. Lines of faults and notes are lines of this. */
  readonly text?: string
  /** The sheets to choose among, if there is a choice. */
  readonly sheets?: readonly string[]
}

type Read = Result<BoardFile & FromWorkbook, InvalidBoardFile & FromWorkbook>

/** As `readBoard`, and .xlsx workbooks too. The code for those is loaded only when one is met. */
export async function readBoardFile(
  file: string | Uint8Array,
  options: ReadFileOptions = {},
): Promise<Read> {
  if (!isZip(file) || file.length > MAX_FILE_BYTES) return readBoard(file, options)
  const workbook = await (await import('./workbook.ts')).readWorkbook(file)
  if (!workbook.ok) return invalidFile([workbook.error], { notes: [] })

  const filled = workbook.value.filter(({ rows }) => rows.length > 0)
  const readings = pairedSheets(filled).map((sheets) => {
    const read = readSheets(sheets, filled, options)
    const name = sheets.map(({ name }) => name).join(' + ')
    return { name, isBoard: holdsJumps(read), read: refuseUnsolved(sheets) ?? read }
  })
  const boards = readings.filter(({ isBoard }) => isBoard)
  const sheets = (boards.length > 1 ? boards : readings).map(({ name }) => name)
  const choose = (code: FileFault['code'], message: Sentence) => {
    const fault = fileFault(code, message)
    return extended(invalidFile([fault], { notes: [] }), { sheets })
  }
  if (readings.length === 0) return readBoard('')
  if (options.sheet === undefined) {
    if (boards.length > 1)
      return choose('ambiguous', sentence('several-sheets', { sheets: sheets.map(quote) }))
    if (boards[0]) return boards[0].read
    return refuseUnsolved(filled) ?? readings[0]!.read
  }
  const chosen = readings.find(({ name }) => name === options.sheet)
  if (!chosen)
    return choose(
      'empty',
      sentence('no-such-sheet', { sheet: quote(options.sheet), sheets: sheets.map(quote) }),
    )
  return extended(chosen.read, { sheets })
}

/** Each sheet alone, but for two named Snakes and Ladders, which are halves of one board. */
function pairedSheets(sheets: readonly Sheet[]): (readonly Sheet[])[] {
  const halves = ['snake', 'ladder'].flatMap(
    (kind) => sheets.find(({ name }) => kindOf(name) === kind) ?? [],
  )
  if (halves.length < 2) return sheets.map((sheet) => [sheet])
  return [halves, ...sheets.filter((sheet) => !halves.includes(sheet)).map((sheet) => [sheet])]
}

function readSheets(sheets: readonly Sheet[], all: readonly Sheet[], options: ReadOptions): Read {
  const [first, second] = sheets as [Sheet, Sheet?]
  const rows = second ? [['Snakes'], ...first.rows, ['Ladders'], ...second.rows] : first.rows
  // One row to a line, so that a fault's line is its row.
  const text = rows
    .map((row) => row.map((cell) => cell.replace(/\s+/g, ' ')))
    .map((row) => Papa.unparse([row], { delimiter: '\t' }).trimEnd())
    .join('\n')
  const read = readBoard(text, options)
  const notes: FileNote[] = [...(read.ok ? read.value : read.error).notes]
  if (second) {
    notes.push({
      code: 'form',
      ...sentence('half-of-board', {
        first: quote(first.name),
        second: quote(second.name),
        line: first.rows.length + 3,
      }),
    })
  } else if (first.dateRow && !read.ok) {
    notes.push({ code: 'not-read', ...sentence('date-in-row'), line: first.dateRow })
  }
  const others = all.filter((sheet) => !sheets.includes(sheet)).map(({ name }) => quote(name))
  if (others.length > 0) {
    notes.push({ code: 'not-read', ...sentence('sheets-not-read', { sheets: others }) })
  }
  return extended(read, { text, notes })
}

function refuseUnsolved(sheets: readonly Sheet[]): Read | undefined {
  const cell = sheets.find(({ unsolved }) => unsolved)?.unsolved
  if (!cell) return undefined
  const fault = fileFault('not-understood', sentence('formula-unsolved', { cell }))
  return invalidFile([fault], { notes: [] })
}

function holdsJumps(read: Read): boolean {
  return ((read.ok ? read.value.board : read.error.draft)?.jumps.length ?? 0) > 0
}

function extended(read: Read, more: FromWorkbook & { notes?: FileNote[] }): Read {
  return read.ok ? ok({ ...read.value, ...more }) : refuse({ ...read.error, ...more })
}
