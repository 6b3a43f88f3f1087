import { fromCell, isDigits } from './cell-text.ts'
import { quote } from './faults.ts'
import { type Entry, type Findings, plainSquareOf } from './findings.ts'
import { type ColumnGroup, eachRow, groupsIn, type Row } from './rows.ts'
import { sentence } from './sentences.ts'
import { parseTree, valueOfTree } from './tree.ts'
import { isPlural, isSnakeOrLadder, type Kind, kindOf, partOf, settingOf } from './words.ts'

interface Header {
  readonly cells: readonly string[]
  readonly groups: readonly ColumnGroup[]
  /** Columns that are read, or that the notes already name as passed over. */
  readonly accounted: Set<number>
}

/** What one group of columns holds in a row, and the column of its start. */
interface InRow {
  readonly entry: Entry
  readonly kind: Kind | undefined
  readonly start: number | undefined
}

/** Reads CSV, or cells copied from a spreadsheet, that has a header. */
export function readTable(text: string, delimiter: string, found: Findings): void {
  let header: Header | undefined
  /** The last row that held only words such as "Snakes", by column. */
  let kinds: (Kind | undefined)[] = []

  eachRow(text, delimiter, (row) => {
    const filled = row.cells.filter((cell) => !/^[\s\p{Cf}:=-]*$/u.test(cell))
    if (row.hasBadQuotes) found.fault('syntax', sentence('quote-not-closed'), row.line)
    if (row.hasBadQuotes || filled.length === 0 || /^sep=/i.test(filled[0]!)) return true

    const groups = groupsIn(row.cells)
    if (groups) {
      const accounted = new Set(groups.flatMap(({ columns }) => [...columns.values()]))
      header = { cells: row.cells, groups, accounted }
    } else if (filled.every((cell) => isKindHeading(cell, header))) kinds = row.cells.map(kindOf)
    else if (readSetting(filled, row.line, header, found)) return true
    else if (!header) readAboveHeader(filled, row.line, found)
    else if (/^\s*(#|\/\/)\P{Nd}*$/u.test(filled.join(''))) return true
    else readRow(row, header, kinds, found)
    return !found.isHopeless
  })
}

/** Below a header a lone "Snake" is a row left half filled, and only "Snakes" is a heading. */
function isKindHeading(cell: string, header: Header | undefined): boolean {
  const kind = kindOf(cell)
  if (kind === 'jump' && /ladder/i.test(cell)) return false
  if (!kind || !header) return kind !== undefined
  const plural = isPlural(cell)
  return plural === 'maybe' ? !header.groups.some(({ columns }) => columns.has('type')) : plural
}

function readSetting(
  filled: readonly string[],
  line: number,
  header: Header | undefined,
  found: Findings,
): boolean {
  const isOneCell = filled.length === 1 && !header
  const [word = '', value, ...more] = isOneCell ? filled[0]!.split(/[:=](.+)/s, 2) : filled
  if (value === undefined || more.length > 0) return false
  const setting = settingOf(word)
  if (setting) found.set(setting, fromCell(value), line)
  else if (partOf(word) === 'rules') {
    const tree = parseTree(value)
    if (tree.ok) found.setRules(valueOfTree(tree.value, found.faults), line)
    else found.faults.push({ ...tree.error, line })
  } else return false
  return true
}

function readAboveHeader(filled: readonly string[], line: number, found: Findings): void {
  const text = filled.map(fromCell).join(' ')
  if (filled.filter(isDigits).length < 2) found.title(text, line)
  else found.fault('ambiguous', sentence('jump-above-header', { text: quote(text) }), line)
}

function readRow(
  { cells, line }: Row,
  header: Header,
  kinds: readonly (Kind | undefined)[],
  found: Findings,
): void {
  const entries: InRow[] = []
  for (const { kind, columns } of header.groups) {
    const entry: Entry = {}
    for (const [role, column] of columns) {
      const text = fromCell(cells[column] ?? '')
      if (text) entry[role] = text
    }
    if (Object.keys(entry).length === 0) continue
    const above = kinds.slice(0, Math.max(...columns.values()) + 1).findLast(Boolean)
    entries.push({ entry, kind: kind ?? above, start: columns.get('from') })
  }
  for (const { entry, kind } of entries.length > 1 ? withoutSpares(entries) : entries) {
    found.entry({ ...typeOutsideColumns(cells, header), ...entry }, kind, line)
  }
  if (entries.length > 0) accountForOtherCells(cells, line, header, found)
  else
    found.note(
      'not-read',
      sentence('row-without-jump', { text: quote(cells.join(' ').trim()) }),
      line,
    )
}

/** Entries that share the column of their start are about one square, which is plain at most once. */
function withoutSpares(entries: readonly InRow[]): InRow[] {
  const jumps = entries.filter(({ entry }) => plainSquareOf(entry) === undefined)
  const jumpsFirst = [...jumps, ...entries]
  return entries.filter(
    (each) => jumps.includes(each) || each === jumpsFirst.find(({ start }) => start === each.start),
  )
}

/** "Snake" or "Ladder" in a column whose heading is blank or unknown still says which way it goes. */
function typeOutsideColumns(cells: readonly string[], { groups }: Header): Entry {
  const [only, ...others] = groups
  if (others.length > 0 || only!.columns.has('type')) return {}
  const label = only!.columns.get('label')
  const type = cells.find((cell, column) => column !== label && isSnakeOrLadder(cell))
  return type ? { type } : {}
}

function accountForOtherCells(
  cells: readonly string[],
  line: number,
  header: Header,
  found: Findings,
): void {
  for (const [column, cell] of cells.entries()) {
    if (header.accounted.has(column) || !fromCell(cell)) continue
    if (column >= header.cells.length) {
      found.fault('ambiguous', sentence('column-without-heading', { text: quote(cell) }), line)
      return
    }
    const name = header.cells[column]!.trim()
    found.note(
      'not-read',
      sentence('column-not-read', { column: name ? quote(name) : String(column + 1) }),
      line,
    )
    header.accounted.add(column)
  }
}
