import Papa from 'papaparse'
import { lineCounter } from '../text.ts'

/** A row that has something in it. */
export interface Row {
  readonly line: number
  readonly cells: readonly string[]
  /** The row with its delimiters and quotes, in CSV. */
  readonly written?: string
  /** Whether a picture lies on it, in a workbook. */
  readonly hasPicture?: boolean
  /** The addresses of its formulas that have no saved result, by column. */
  readonly unsolved?: ReadonlyMap<number, string>
}

export const DELIMITERS: readonly string[] = ['\t', ',', ';', '|', '،', '؛']

/** Spaces, and the marks of direction that are left around right-to-left text. */
const GAP = '[ \u200e\u200f\u061c]*'

export function isFilled(cell: string): boolean {
  return /[^\s\p{Bidi_Control}]/u.test(cell)
}

/** The first `most` filled rows of CSV or pasted cells. */
export function rowsOf(text: string, delimiter: string, most: number): Row[] {
  const source = withSoundQuotes(text, delimiter)
  const lineAt = lineCounter(source)
  const rows: Row[] = []
  let offset = 0
  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    step({ data: cells, meta }, parser) {
      const written = source.slice(offset, meta.cursor)
      if (cells.some(isFilled) && rows.push({ line: lineAt(offset), cells, written }) === most)
        parser.abort()
      offset = meta.cursor
    },
  })
  return rows
}

/**
 * Spreadsheets copy `"Cat" in French` with no quotes around it, and people type a space before a
 * quoted cell. A parser would take the first to run on over later rows, and split the second.
 */
function withSoundQuotes(text: string, delimiter: string): string {
  const edge = `${delimiter}\n`
  const cell = `(?<![^${edge}])(?:${GAP}("[^"]*(?:""[^"]*){0,1000}")${GAP}(?![^${edge}])|"[^${edge}]*)`
  return text.replace(
    new RegExp(cell, 'g'),
    (written, quoted?: string) => quoted ?? `"${written.replaceAll('"', '""')}"`,
  )
}
