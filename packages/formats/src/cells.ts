// Text that stays text in a spreadsheet, by the usual leading apostrophe.
import Papa from 'papaparse'

/** Where a spreadsheet may begin a cell: in much of Europe they split lines at semicolons. */
const BREAK = String.raw`[;\t\r\n]`
const SIGN = String.raw`["' \v\f\p{Zs}\u2028\u2029\uFEFF]*[=+\-@＝＋－＠]`
const FORMULA = new RegExp(`(?<=^|${BREAK})(?=${SIGN})`, 'gu')
const INNER_GUARD = new RegExp(`(?<=${BREAK})'(?=${SIGN})`, 'gu')
const STARTS_FORMULA = new RegExp(`^${SIGN}`, 'u')

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}'
/** What a spreadsheet may take for a number, a date or a time, and show in a way of its own. */
const VALUE = new RegExp(String.raw`^(?=.*\d)(?:[\d\s.,:/%()\p{Sc}+-]|e|[ap]m|${MONTH})+$`, 'iu')
const LONGEST_VALUE = 40
const PLAIN_WHOLE = /^(?:0|[1-9]\d{0,10})$/
/** As in `'-ing' is a suffix`, where the first apostrophe is the writer's own. */
const QUOTED_WORD = /^'[^\s']+'/

/** Whether a cell shows a formula's error, or the marks of a column too narrow for its number. */
export function isErrorCell(cell: string): boolean {
  return /^#(?:NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A|SPILL!|CALC!|ERROR!|#{4,})$/.test(cell)
}

/** Text in which no spreadsheet finds a formula, whichever mark it splits lines at. */
export function withoutFormulas(text: string): string {
  return text.replace(FORMULA, "'")
}

function isConverted(text: string): boolean {
  if (text.length > LONGEST_VALUE || PLAIN_WHOLE.test(text)) return false
  return VALUE.test(text) || /^(?:true|false)$/i.test(text) || isErrorCell(text)
}

function needsGuard(text: string): boolean {
  return STARTS_FORMULA.test(text) || isConverted(text.replace(/^['\s]+/, ''))
}

/** Text that a spreadsheet neither runs nor turns into a number or a date. */
export function guardCell(text: string): string {
  const guarded = withoutFormulas(text)
  if (!needsGuard(text)) return guarded
  const rest = STARTS_FORMULA.test(text) ? guarded.slice(1) : guarded
  return QUOTED_WORD.test(`'${rest}`) ? `' ${rest}` : `'${rest}`
}

/** Undoes {@link guardCell}, and trims. */
export function unguardCell(cell: string): string {
  const text = cell.trim()
  if (!text.includes("'")) return text
  const bare = text.replace(INNER_GUARD, '')
  const isGuarded = text.startsWith("'") && !QUOTED_WORD.test(text) && needsGuard(bare.slice(1))
  return isGuarded ? bare.slice(1).trim() : bare
}

/**
 * Rows as CSV in which text stays text. It starts with a byte-order mark, without which Excel
 * misreads UTF-8.
 */
export function csvOf(
  rows: readonly (readonly (string | number | null)[])[],
  quotesAll = false,
): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardCell(cell) : cell)),
  )
  const quotes = (cell: unknown) =>
    typeof cell === 'string' && (quotesAll ? cell !== '' : /[;\t]/.test(cell))
  return `\uFEFF${Papa.unparse(cells, { quotes })}\r\n`
}
