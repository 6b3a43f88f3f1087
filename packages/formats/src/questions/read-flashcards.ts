import { unguardCell } from '../cells.ts'
import { quote } from '../faults.ts'
import { Findings, fault } from './findings.ts'
import { headingOf } from './headings.ts'
import { cellFaults } from './read-sheet.ts'
import { isFilled, type Row } from './rows.ts'
import { say } from './sentences.ts'

/** Word copies a list with a tab after each number or bullet, so that its lines look like cards. */
const LIST_MARK = /^(?:\(?(?:\p{Nd}{1,4}|[a-z])\)|\p{Nd}{1,4}\.|[•◦▪\p{Co}])$/iu

/** A term and its answer in each row. Nothing, if rows wider than that are as many. */
export function readFlashcards(rows: readonly Row[]): Findings | undefined {
  const widths = rows.map(({ cells }) => cells.filter(isFilled).length)
  const pairs = rows.filter((_, at) => widths[at] === 2)
  if (pairs.length <= widths.filter((width) => width > 2).length) return undefined

  const columns = pairs[0]!.cells.flatMap((cell, at) => (isFilled(cell) ? at : []))
  const found = new Findings()
  found.form = 'flashcards'
  const cards = pairs.map(({ cells }) => cells.filter(isFilled).map((cell) => cell.trim()))
  const first = { text: quote(cards[0]!.join(' | ')) }
  const heading = looksLikeHeadings(cards) ? pairs[0] : undefined
  found.note('assumed', say('read-as-flashcards', first))
  for (const [index, row] of rows.entries()) {
    if (found.isFull) break
    // Typed cards are lined up with as many tabs as it takes.
    const own = widths[index]! >= 2 && row.cells.flatMap((cell, at) => (isFilled(cell) ? at : []))
    const only = row.cells.findIndex(isFilled)
    const places = own || (only >= columns[1]! ? [-1, only] : [only, -1])
    const [text = '', answer, extra] = places
      .slice(0, 3)
      .map((at) => unguardCell(row.cells[at] ?? ''))
    const unsolved = [...(row.unsolved?.keys() ?? [])]
    const faults = cellFaults(row, [...places.slice(0, 2), ...unsolved])
    if (row === heading) faults.push(fault('not-understood', say('may-be-headings', first)))
    if (extra) faults.push(fault('not-understood', say('card-too-wide', { text: quote(extra) })))
    if (LIST_MARK.test(text)) {
      faults.push(fault('not-understood', say('list-mark', { text: quote(text) })))
    }
    found.add(row.line, { text, answers: answer ? [answer] : [], faults })
  }
  return found
}

/** What all the cells of a column may have in common, and a heading over them lacks. */
const SHAPES: readonly ((cell: string) => boolean)[] = [
  (cell) => /\p{Nd}/u.test(cell),
  (cell) => /[?؟]$/.test(cell),
]

/** Whether the first card has one heading that is known, or is words alone and unlike all the rest. */
function looksLikeHeadings([first, ...rest]: readonly (readonly string[])[]): boolean {
  if (rest.length === 0 || first!.some((cell) => /[\p{Nd}?؟]/u.test(cell))) return false
  return first!.some((cell, column) => {
    const role = cell.length > 1 && headingOf(cell)?.role
    if (role === 'question' || role === 'right') return true
    return rest.length > 1 && SHAPES.some((holds) => rest.every((card) => holds(card[column]!)))
  })
}
