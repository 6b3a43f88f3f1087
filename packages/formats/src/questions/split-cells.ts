// A comma with no quotes around it parts a cell in two, and moves every later cell along.
import { quote } from '../faults.ts'
import type { Sentence } from '../sentence.ts'
import type { Header } from './header.ts'
import { isFilled, type Row } from './rows.ts'
import { say } from './sentences.ts'
import { placeOf } from './words.ts'

const ENDS_SENTENCE = /[?؟.!:=।]\s*$/
/** The rest of a question: it does not begin as a sentence does, and it ends as a question does. */
const CONTINUES = /^(?: |[^\p{Lu}¿?؟])/u
const ASKS = /[?؟]\s*$/
const NUMBER = /^\s*\p{Nd}+\s*$/u

/** Gives why a row of a table seems to have a cell that was split, if it does. */
export function splitFinder(
  rows: readonly Row[],
  header: Header,
  delimiter: string,
): (row: Row) => Sentence | undefined {
  const width = header.cells.length
  // Whoever writes out a row's empty cells makes a row with a split cell too wide.
  const isPadded = rows.some(({ cells }) => cells.length === width && !isFilled(cells.at(-1)!))
  const fits = rows.filter(({ cells }) => cells.length <= width).length >= rows.length / 2
  const roleAt = (at: number) => header.columns.find((column) => column.at === at)?.role
  const question = header.columns.find(({ role }) => role === 'question')!.at
  const right = header.columns.find(({ role }) => role === 'right')?.at ?? width
  const hasOptions = header.columns.some(({ role }) => role === 'option')

  return ({ cells, written = '' }) => {
    const past = cells.slice(width).find(isFilled)
    if (past) return say('cells-past-headings', { text: quote(past) })
    const last = cells.findLastIndex(isFilled)
    if (last <= Math.max(question, right) || (isPadded && cells.length === width)) return undefined

    const isTooWide = fits && cells.length > width
    const isSpaced = cells.slice(1, last + 1).every((cell) => /^(?: |$)/.test(cell))
    const isRemark = roleAt(last) === 'explanation' || !isFilled(header.cells[last]!)
    const endsInNumber = isTooWide || (isRemark && NUMBER.test(cells[last]!))
    const seemsSplit = (before: string, after: string, at: number) => {
      if (ENDS_SENTENCE.test(before.slice(-20))) return false
      if (after.startsWith(' ') && !isSpaced) return true
      if (at === question && CONTINUES.test(after)) {
        const rest = cells.slice(at + 1, last)
        if (rest.some((cell) => ASKS.test(cell.slice(-20)))) return true
        if (isTooWide && after.startsWith(' ')) return true
      }
      const isInNumber = delimiter === ',' && /^\p{Nd}{2}$/u.test(before.at(-1)! + after[0])
      return isInNumber && (endsInNumber || /^000/.test(after))
    }
    // A letter in its own column shows that nothing before it has moved.
    const first =
      hasOptions && placeOf(cells[right]!.trim()) ? Math.max(right + 1, question) : question
    for (let at = first; at < last; at++) {
      const [before, after] = [cells[at]!, cells[at + 1]!]
      if (!isFilled(before) || !isFilled(after) || !seemsSplit(before, after, at)) continue
      const text = before + delimiter + after
      if (written.includes(text)) return say('cell-may-be-split', { text: quote(text.trim()) })
    }
    return undefined
  }
}
