import Papa from 'papaparse'
import { isDigits } from './cell-text.ts'
import { lineCounter } from './text.ts'
import { headingOf, type Kind, kindOf, type Role } from './words.ts'

export interface Row {
  readonly line: number
  readonly cells: readonly string[]
  readonly hasBadQuotes: boolean
}

/** The columns that describe one jump. A sheet may have snakes and ladders side by side. */
export interface ColumnGroup {
  kind: Kind | undefined
  readonly columns: Map<Role, number>
}

const DELIMITERS = [',', ';', '\t', '|', '،', '؛', ' ']
const HEADER_WITHIN = { rows: 100, characters: 50_000 }
const MOST_COLUMNS = 1000

/** The delimiter under which an early row is a header, if there is one. */
export function findDelimiter(text: string): string | undefined {
  const start = text.slice(0, HEADER_WITHIN.characters)
  return DELIMITERS.find((delimiter) => {
    if (delimiter === ' ' && /\p{Nd} ?(?:[-:,،>→←]|to)|[[{]/u.test(start)) return false
    const rows: Row[] = []
    eachRow(start, delimiter, (row) => rows.push(row) < HEADER_WITHIN.rows)
    return rows.some((row) => groupsIn(row.cells))
  })
}

/** Visits rows until `visit` gives false. */
export function eachRow(text: string, delimiter: string, visit: (row: Row) => boolean): void {
  const lineAt = lineCounter(text)
  let offset = 0
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = delimiter === ' ' ? data.filter(Boolean) : data
      if (!visit({ line: lineAt(offset), cells, hasBadQuotes: errors.length > 0 })) parser.abort()
      offset = meta.cursor
    },
  })
}

/** What each column holds, if the cells are a header: one that names a start and an end. */
export function groupsIn(cells: readonly string[]): ColumnGroup[] | undefined {
  if (cells.length > MOST_COLUMNS || cells.some(isDigits)) return undefined
  const groups: ColumnGroup[] = []
  for (const [column, heading] of headingsIn(cells).entries()) {
    if (!heading) continue
    const { role, kind } = heading
    let group = kind ? groups.findLast((other) => (other.kind ?? kind) === kind) : groups.at(-1)
    if (!group || group.columns.has(role) || (isEnd(role) && endsIn(group) === 2)) {
      group = { kind, columns: new Map() }
      groups.push(group)
    }
    group.kind ??= kind
    group.columns.set(role, column)
  }
  // In "Square, Snake to, Ladder to", both start on the one square.
  const shared = groups[0]?.columns.get('from')
  if (shared !== undefined && !headingOf(cells[shared]!)?.kind) {
    for (const { kind, columns } of groups) {
      if (kind && columns.size === 1 && columns.has('to')) columns.set('from', shared)
    }
  }
  const whole = groups.filter((group) => endsIn(group) === 2)
  if (whole.length === 0) return undefined
  // A spare end stays, so that its values are refused rather than passed over.
  return groups.filter((group) => endsIn(group) > 0)
}

/** In "Square, Snake, Ladder", where nothing else is an end, the last two say where each leads. */
function headingsIn(cells: readonly string[]): ReturnType<typeof headingOf>[] {
  const named = cells.map(headingOf)
  // A lone "A" is an end in Spanish, beside its start. Elsewhere it is a letter.
  const headings = named.map((heading, column) =>
    /^\s*al?\s*$/i.test(cells[column]!) && named[column - 1]?.role !== 'from' ? undefined : heading,
  )
  const [start, ...others] = headings.filter((heading) => heading && isEnd(heading.role))
  if (start?.role !== 'from' || start.kind || others.length > 0) return headings
  const kinds = cells.map(kindOf)
  if (!kinds.includes('snake') || !kinds.includes('ladder')) return headings
  return kinds.map((kind, column) => (kind ? { role: 'to', kind } : headings[column]))
}

function isEnd(role: Role): boolean {
  return role !== 'type' && role !== 'label' && role !== 'look'
}

function endsIn({ columns }: ColumnGroup): number {
  return [...columns.keys()].filter(isEnd).length
}
