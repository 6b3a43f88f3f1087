import { ok, type Result, refuse } from '@ladders/engine'
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import readXlsx from 'read-excel-file/universal'
import { type FileFault, fileFault } from './faults.ts'
import { sentence } from './sentences.ts'

export interface Sheet {
  readonly name: string
  /** Each cell's text, with a date as `2026-04-25`. */
  readonly rows: readonly (readonly string[])[]
  /** The first row, counted from 1, that holds a date. */
  readonly dateRow: number | undefined
  /** The address of the first formula that has no saved result. */
  readonly unsolved: string | undefined
}

const MOST_UNPACKED_BYTES = 20_000_000
/** In the rectangles from A1 to each sheet's last filled row and column, which the library fills. */
const MOST_CELLS = 5_000_000
const MOST_ROWS = 1_048_576
/** A step unpacks to at most a thousand times this. */
const STEP_BYTES = 16_384

/** Reading a tag that does not end, or a long one of a row or cell, takes time by its square. */
const ENDLESS_TAG = /<(?:(?:\w+:)?(?:c|row)\s(?![^<>]{0,1000}>)|\w(?![^<>]{0,100000}>))/
const ROW_OR_CELL = /<(?:\w+:)?(?:c|row)(?=\s)[^<>]*?\sr=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g
const FORMULA_WITHOUT_RESULT =
  /<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v>(0?)<\/v>)?<\/c>/g
/** Programs that cannot work out formulas ask for this, and some store 0 as each result. */
const NEVER_CALCULATED = /fullCalcOnLoad="(?:1|true)"/
/** Starts the text that stands in for such a formula. The cell's address follows. */
const UNSOLVED = '\u0001'

/** A ZIP's XML files, by their paths. */
export type Parts = ReadonlyMap<string, string>

/** The sheets of an .xlsx workbook, with each number as it is stored. */
export function readWorkbook(file: Uint8Array): Promise<Result<Sheet[], FileFault>> {
  return openWorkbook(file, async (parts) => {
    const sheets = await readCells(parts)
    return sheets.map(({ sheet, data }) => sheetOf(sheet, data))
  })
}

/** Unpacks a workbook for `read`, which throws if it is damaged. */
export async function openWorkbook<Value>(
  file: Uint8Array,
  read: (parts: Parts) => Promise<Value>,
): Promise<Result<Value, FileFault>> {
  try {
    const parts = await unpack(file)
    for (const [path, xml] of parts ?? []) {
      if (path.startsWith('xl/') && ENDLESS_TAG.test(xml))
        throw new SyntaxError(`A tag in ${path} does not end.`)
    }
    if (parts && countCells(parts) <= MOST_CELLS) return ok(await read(parts))
    return refuse(fileFault('too-large', sentence('workbook-too-large')))
  } catch {
    return refuse(fileFault('not-text', sentence('not-a-workbook')))
  }
}

/**
 * Each sheet's cells. `rewrite` may change each part's XML first, and `parseNumber` is given the
 * stored text of every number that is no date.
 */
export function readCells(
  parts: Parts,
  rewrite: (xml: string) => string = (xml) => xml,
  parseNumber?: (stored: string) => unknown,
): Promise<{ sheet: string; data: unknown[][] }[]> {
  const repacked: Record<string, Uint8Array> = {}
  const trustsZero = !NEVER_CALCULATED.test(parts.get('xl/workbook.xml') ?? '')
  const mark = (cell: string, address: string, zero?: string) =>
    zero && trustsZero ? cell : `<c r="${address}" t="str"><v>${UNSOLVED}${address}</v></c>`
  for (const [path, xml] of parts) {
    // The library gives an empty cell for each of these two, which could pass for nothing at all.
    const marked = xml.replace(FORMULA_WITHOUT_RESULT, mark).replace(ERROR_TYPE, '$1"str"')
    repacked[path] = strToU8(rewrite(marked))
  }
  return readXlsx(new Blob([zipSync(repacked, { level: 0 })]), parseNumber && { parseNumber })
}

/** The cell's address, if it is a formula that has no saved result. */
export function unsolvedAt(cell: string): string | undefined {
  return cell.startsWith(UNSOLVED) ? cell.slice(UNSOLVED.length) : undefined
}

/** The XML parts by their paths, unless there is too much. The sizes that a ZIP states may lie. */
async function unpack(file: Uint8Array): Promise<Map<string, string> | undefined> {
  const packed = new Map<string, Uint8Array<ArrayBuffer>[]>()
  let bytes = 0
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return
    packed.set(part.name, [])
    part.ondata = (error, chunk) => {
      if (error) throw error
      bytes += chunk.length
      packed.get(part.name)!.push(chunk)
    }
    part.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < file.length; at += STEP_BYTES) {
    unzip.push(file.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= file.length)
    if (bytes > MOST_UNPACKED_BYTES) return undefined
  }
  const parts = new Map<string, string>()
  for (const [path, chunks] of packed) parts.set(path, await new Blob(chunks).text())
  return parts
}

function countCells(parts: Parts): number {
  let cells = 0
  for (const xml of parts.values()) {
    let [row, rows, columns] = [0, 0, 0]
    for (const [, letters, digits, isEmpty] of xml.matchAll(ROW_OR_CELL)) {
      row = Math.max(row, Number(digits))
      if (!letters || isEmpty) continue
      rows = row
      const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0)
      columns = Math.max(columns, column)
    }
    cells += row > MOST_ROWS ? Number.POSITIVE_INFINITY : rows * columns
  }
  return cells
}

function sheetOf(name: string, data: readonly (readonly unknown[])[]): Sheet {
  const dated = data.findIndex((row) => row.some((cell) => cell instanceof Date))
  const rows = data.map((row) => row.map(textOf))
  const unsolved = rows.find((row) => row.some(unsolvedAt))?.find(unsolvedAt)
  return { name, rows, dateRow: dated + 1 || undefined, unsolved: unsolved && unsolvedAt(unsolved) }
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10)
  // Spreadsheets show 15 digits, so that 0.1 × 30 is 3.
  return String(typeof cell === 'number' ? Number(cell.toPrecision(15)) : (cell ?? ''))
}
