import { quote } from '../faults.ts'
import type { Sentence } from '../sentence.ts'
import type { QuestionForm } from './file.ts'
import { formOf, type Heading, headingOf, namesQuestions, type Role } from './headings.ts'
import { isFilled, type Row } from './rows.ts'
import { say } from './sentences.ts'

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
  const headers = early.flatMap((row, at) => (isCard(row, at) ? [] : (headerOf(row) ?? [])))
  return headers.find(({ refusal }) => !refusal) ?? headers[0]
}

/** As where tables were pasted one below another. */
export function isHeaderAgain({ cells }: Row, header: Header): boolean {
  return header.columns.every(({ at }) => cells[at]?.trim() === header.cells[at]!.trim())
}

function headerOf({ line, cells }: Row): Header | undefined {
  const headed = cells.slice(0, MOST_COLUMNS).flatMap((cell, at) => {
    const heading = headingOf(cell)
    return heading ? [{ ...heading, at }] : []
  })
  const withRole = (role: Role) => headed.filter((column) => column.role === role)
  const options = withRole('option')
  if (withRole('question').length === 0) return undefined
  if (withRole('right').length === 0 && options.length === 1) {
    // "Q" and "A", or "Question" and "Answer 1". "Question 1" split at its space is neither.
    if (/^\s*\d/.test(cells[options[0]!.at]!)) return undefined
    options.pop()!.role = 'right'
  }
  const hasRight = withRole('right').length > 0
  if (!hasRight && options.length + withRole('wrong').length === 0) return undefined

  const places = new Set(options.map(({ place }) => place))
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
    form: formOf(known.map(({ at }) => cells[at]!)),
    columns: known.filter(({ role }) => role !== 'unused'),
    known: new Set(known.map(({ at }) => at)),
    refusal: hasRight ? repeated : say('no-answer-heading'),
  }
}
