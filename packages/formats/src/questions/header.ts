import { quote } from '../faults.ts'
import type { Sentence } from '../sentence.ts'
import type { QuestionForm } from './file.ts'
import {
  formOf,
  type Heading,
  headingOf,
  namesAllOptions,
  namesQuestions,
  type Role,
} from './headings.ts'
import { isFilled, type Row } from './rows.ts'
import { say } from './sentences.ts'
import { areTrueAndFalse } from './words.ts'

export interface Column extends Heading {
  /** Counted from 0. */
  readonly at: number
}

export interface Header extends Pick<Row, 'line' | 'cells'> {
  readonly form: QuestionForm
  /** Those that are read, from left to right. */
  readonly columns: readonly Column[]
  /** The same, and those that are known to be of no use. */
  readonly known: ReadonlySet<number>
  /** Why the rows below cannot be read. */
  readonly refusal?: Sentence | undefined
}

/** Of filled rows. */
export const HEADER_WITHIN = 50
const MOST_COLUMNS = 200
const ONE_COLUMN: readonly Role[] = ['question', 'explanation', 'tolerance', 'type']

/** The first row that heads questions and their answers, or else one that nearly does. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  const early = rows.slice(0, HEADER_WITHIN)
  const firstWide = early.findIndex(({ cells }) => cells.filter(isFilled).length > 1)
  // Further down, "front" and "back" are a flashcard.
  const isCard = ({ cells }: Row, at: number) =>
    at > firstWide && cells.filter(isFilled).length === 2 && !cells.some(namesQuestions)
  const width = Math.max(...early.map(({ cells }) => cells.length))
  const headers = early.flatMap((row, at) => (isCard(row, at) ? [] : (headerOf(row, width) ?? [])))
  return headers.find(({ refusal }) => !refusal) ?? headers[0]
}

/** The header of a further table, as where several were pasted one below another. */
export function nextHeader(row: Row, header: Header): Header | undefined {
  const { cells } = row
  if (header.columns.every(({ at }) => cells[at]?.trim() === header.cells[at]?.trim())) {
    return header
  }
  // A question about grammar may have the option "Question" and the answer "A".
  const asked = cells[header.columns.find(({ role }) => role === 'question')!.at] ?? ''
  if ((isFilled(asked) && !headingOf(asked)) || !cells.some(namesQuestions)) return undefined
  const next = headerOf(row, cells.length)
  return next && cells.filter(isFilled).length <= next.known.size + 1 ? next : undefined
}

/** The known headings of a row, in a table `width` columns wide. */
function headingsIn(row: readonly string[], width: number) {
  const cells = row.slice(0, MOST_COLUMNS)
  const headed = cells.flatMap((cell, at) => {
    const heading = headingOf(cell)
    return heading ? [{ ...heading, at }] : []
  })
  const isUnheaded = (at: number) => at < Math.min(width, MOST_COLUMNS) && !isFilled(row[at] ?? '')
  const start = cells.findIndex((cell, at) => isUnheaded(at + 1) && namesAllOptions(cell))
  const others = headed.filter(({ at }) => at !== start)
  const roles = others.map(({ role }) => role)
  if (start < 0 || !roles.includes('right') || roles.includes('option')) return headed
  for (let at = start; at === start || isUnheaded(at); at++) {
    others.push({ role: 'option', rank: 0, at })
  }
  return others.sort((a, b) => a.at - b.at)
}

function headerOf({ line, cells }: Row, width: number): Header | undefined {
  const headed = headingsIn(cells, width)
  // "Benar" is both "correct" and "true". Beside "Salah" alone, it may head a column of ticks.
  const marked = headed.filter(({ role }) => role === 'right' || role === 'wrong')
  const isTicked = areTrueAndFalse(marked.map(({ at }) => cells[at]!))
  const withRole = (role: Role) => headed.filter((column) => column.role === role)
  const options = withRole('option')
  if (withRole('question').length === 0) return undefined
  if (withRole('right').length === 0 && options.length === 1) {
    // "Q" and "A", or "Question" and "Answer 1". "Question 1" split at its space is neither.
    if (/^\s*\p{Nd}/u.test(cells[options[0]!.at]!)) return undefined
    options.pop()!.role = 'right'
  }
  const hasRight = withRole('right').length > 0
  if (!hasRight && options.length + withRole('wrong').length === 0) return undefined

  const places = new Set(options.map(({ place }) => place))
  // In "Correct answer, Answer 2, Answer 3", the right answer is itself the first option.
  const [right, otherRight] = withRole('right')
  const second = options.find(({ place }) => place === 2)
  if (right && !right.by && !otherRight && !places.has(1) && second?.at === right.at + 1) {
    for (const option of options) option.role = 'wrong'
  }
  for (const option of options.filter(({ place }) => !place)) {
    option.place = 1
    while (places.has(option.place)) option.place++
    places.add(option.place)
  }
  const surest = (role: Role) => withRole(role).sort((a, b) => a.rank - b.rank)
  const spare = ONE_COLUMN.flatMap((role) => surest(role).slice(1))
  const [question, rival] = surest('question')
  const twice =
    rival?.rank === question!.rank
      ? rival
      : options.find(({ place }, at) => options.findIndex((other) => other.place === place) < at)
  const known = headed.filter((column) => !spare.includes(column))
  const repeated = twice && say('heading-twice', { text: quote(cells[twice.at]!.trim()) })
  return {
    line,
    cells,
    form: formOf(known.map(({ at }) => cells[at] ?? '')),
    columns: known.filter(({ role }) => role !== 'unused'),
    known: new Set(known.map(({ at }) => at)),
    refusal: hasRight && !isTicked ? repeated : say('no-answer-heading'),
  }
}
