import { normalAnswer, QUESTION_LIMITS } from '@ladders/engine/questions'
import { isErrorCell, unguardCell } from '../cells.ts'
import { quote } from '../faults.ts'
import { withoutDirection } from '../spelling.ts'
import { type ReadRow, withDoubts } from './doubts.ts'
import type { QuestionFileFault, ReadQuestionsOptions, RightBy } from './file.ts'
import { type Draft, Findings, fault } from './findings.ts'
import type { Column, Header } from './header.ts'
import { nextHeader } from './header.ts'
import { HELP_ROW, type Kind, kindOf, marksTyping, type Role } from './headings.ts'
import { areSame, EVERY_WAY, type Options, type Right, readRight } from './right-option.ts'
import { isFilled, type Row } from './rows.ts'
import { say } from './sentences.ts'
import { splitFinder } from './split-cells.ts'
import { areTrueAndFalse, languageOf, trueOrFalse } from './words.ts'

export interface SheetOptions extends Pick<ReadQuestionsOptions, 'rightBy'> {
  /** The mark between cells, if a cell's text may hold it too, as with a comma in CSV. */
  readonly delimiter?: string | undefined
}

interface TableOptions extends SheetOptions {
  /** Whether the `B` of a true or false row is the second option, or stands for "Benar". */
  readonly truthBy: RightBy | undefined
}

/** A filled cell under a known heading. */
type Cell = Column & { readonly text: string }

const ROLES_OF_CONTENT: readonly Role[] = [
  'option',
  'wrong',
  'right',
  'also',
  'explanation',
  'picture',
]
const ROW_NUMBER = /^(?:\p{Nd}+[.)]?)?$/u
/** Excel's plain "CSV" has a question mark for each letter that the computer's code page lacks. */
const LOST_LETTERS = /^(?=[\s?.,!:]*$)(?:[^?]*\?){4}/
const MARKDOWN_RULE = /^(?: ?:?-{3,}:? ?)?$/

/** The questions in the rows below a header. */
export function readSheet(rows: readonly Row[], header: Header, options: SheetOptions): Findings {
  const found = new Findings()
  found.form = header.form
  if (header.refusal) return found.refuse('unknown-form', header.refusal, header.line)
  const tables = [{ header, rows: [] as Row[] }]
  for (const row of rows.filter(({ line }) => line > header.line)) {
    const table = tables.at(-1)!
    const next = nextHeader(row, table.header)
    if (next) found.noteOnce('not-read', say('headings-again'), row.line)
    else table.rows.push(row)
    if (next && next !== table.header) tables.push({ header: next, rows: [] })
    if (tables.length > QUESTION_LIMITS.questions)
      return found.refuse('too-large', say('too-many-values'))
  }
  for (const { line, cells } of rows) {
    if (line >= header.line || header.form !== 'sheet') break
    const first = cells.find(isFilled)?.trim() ?? ''
    if (first.startsWith('sep=')) continue
    found.note('not-read', say('row-above-headings', { text: quote(first) }), line)
  }
  for (const table of tables) if (!found.isFull) readTable(table.rows, table.header, options, found)
  return found
}

function readTable(rows: readonly Row[], header: Header, options: SheetOptions, found: Findings) {
  if (header.form === 'sheet') noteUnread(rows, header, found)
  const read: ReadRow[] = []
  const splitIn = options.delimiter ? splitFinder(rows, header, options.delimiter) : undefined
  const ofTable = { ...options, truthBy: truthBy(rows, header) }
  for (const row of rows) {
    if (read.length > QUESTION_LIMITS.questions) break
    const draft = readRow(row, header, ofTable, found)
    if (!draft) continue
    const split = splitIn?.(row)
    const faults = [...(split ? [fault('not-understood', split)] : []), ...(draft.faults ?? [])]
    read.push({ row, draft: { ...draft, faults } })
  }
  for (const { row, draft } of withDoubts(read, header)) found.add(row.line, draft)
}

/** An `S` for "Salah" shows that a table gives initials. Without one, an `A` shows that it gives letters. */
function truthBy(rows: readonly Row[], { columns }: Header): RightBy | undefined {
  const right = columns.find(({ role }) => role === 'right')?.at ?? -1
  const isOfTwo = ({ cells }: Row) =>
    columns.filter(({ role, at }) => role === 'option' && isFilled(cells[at] ?? '')).length <= 2
  const given = new Set(rows.filter(isOfTwo).map(({ cells }) => cells[right]?.trim().toUpperCase()))
  return given.has('S') ? 'text' : given.has('A') ? 'letter' : undefined
}

function noteUnread(rows: readonly Row[], header: Header, found: Findings): void {
  const unread = new Set<number>()
  for (const { line, cells } of rows) {
    for (const [at, cell] of cells.entries()) {
      if (header.known.has(at) || unread.has(at) || !isFilled(cell)) continue
      const heading = header.cells[at]?.trim()
      if (!heading && ROW_NUMBER.test(cell.trim()) && at < header.columns[0]!.at) continue
      unread.add(at)
      if (heading)
        found.note('not-read', say('heading-not-known', { text: quote(heading) }), header.line)
      else found.noteOnce('not-read', say('cell-not-read', { text: quote(cell.trim()) }), line)
    }
  }
}

function readRow(
  row: Row,
  header: Header,
  options: TableOptions,
  found: Findings,
): Draft | undefined {
  const cells = header.columns
    .map((column) => ({ ...column, text: unguardCell(row.cells[column.at] ?? '') }))
    .filter(({ text }) => isFilled(text))
  const cellsFor = (...roles: Role[]) => cells.filter(({ role }) => roles.includes(role))
  const textFor = (role: Role) => cellsFor(role)[0]?.text ?? ''
  const text = textFor('question')
  const isEmpty =
    ROW_NUMBER.test(withoutDirection(text)) &&
    cellsFor(...ROLES_OF_CONTENT).length === 0 &&
    !header.columns.some(({ at }) => row.unsolved?.has(at))
  const isRule = row.cells.every((cell) => MARKDOWN_RULE.test(cell))
  if (isEmpty || isRule || (header.form !== 'sheet' && HELP_ROW.test(text))) return undefined

  const isMarkedTyping = (cell: string, at: number) =>
    marksTyping(cell, header.cells[at] ?? '') && !header.columns.some((column) => column.at === at)
  const kind = row.cells.some(isMarkedTyping) ? 'typed' : kindOf(textFor('type'))
  const answered = readAnswers(cells, kind, header, options)
  const tolerance = readTolerance(textFor('tolerance'))
  const explanation = textFor('explanation')
  const faults = [
    ...cellFaults(
      row,
      header.columns.map(({ at }) => at),
    ),
    ...(textFor('picture') && !row.hasPicture
      ? [fault('needs-picture', say('needs-picture'))]
      : []),
    ...(header.refusal ? [fault('not-understood', header.refusal)] : []),
    ...kindFaults(kind, textFor('type'), header),
    ...(answered.faults ?? []),
    ...(tolerance.faults ?? []),
  ]
  if (answered.options && answered.answers.length > 1 && kind === 'several') {
    found.noteOnce('assumed', say('any-one-right'), row.line)
  }
  return { text, ...answered, ...(explanation && { explanation }), ...tolerance, faults }
}

/** What is wrong with a row's cells in the columns that are read, whatever they stand for. */
export function cellFaults(row: Row, columns: readonly number[]): QuestionFileFault[] {
  const faults: QuestionFileFault[] = []
  const error = columns.map((at) => row.cells[at]?.trim() ?? '').find(isErrorCell)
  const cell = columns.map((at) => row.unsolved?.get(at)).find(Boolean)
  if (row.hasPicture) faults.push(fault('needs-picture', say('needs-picture')))
  if (error) faults.push(fault('not-understood', say('cell-shows-error', { text: error })))
  if (columns.some((at) => LOST_LETTERS.test(row.cells[at] ?? ''))) {
    faults.push(fault('not-understood', say('letters-lost')))
  }
  if (cell) faults.push(fault('not-understood', say('cell-unsolved', { cell })))
  return faults
}

/** In a teacher's own sheet, a type that is not known is as likely to be a topic. */
function kindFaults(
  kind: Kind | undefined,
  written: string,
  { form }: Header,
): QuestionFileFault[] {
  if (kind === 'open') return [fault('unplayable-kind', say('essay-question'))]
  if (kind === 'matching') return [fault('unplayable-kind', say('matching-question'))]
  if (kind || !written || form === 'sheet') return []
  return [fault('unplayable-kind', say('other-question', { text: quote(written) }))]
}

function readAnswers(
  cells: readonly Cell[],
  kind: Kind | undefined,
  { form, cells: headings }: Header,
  { rightBy, truthBy }: TableOptions,
): Right & Pick<Draft, 'options'> {
  const textsFor = (...roles: Role[]) =>
    cells.filter(({ role }) => roles.includes(role)).map(({ text }) => text)
  const isTemplate = form !== 'sheet'
  const rights = cells.filter(({ role }) => role === 'right')
  const offered = cells.filter(({ role }) => role === 'option').sort((a, b) => a.place! - b.place!)
  const given = textsFor('right', 'also')
  if (kind === 'typed') {
    if (isTemplate || given.length === 0) {
      return { answers: offered.length > 0 ? textsFor('option') : given }
    }
    if (offered.length === 0) return { answers: given }
  }
  if (textsFor('wrong').length > 0) {
    return { options: textsFor('right', 'also', 'wrong', 'option'), answers: given }
  }
  const implied = kind === 'trueOrFalse' && offered.length === 0
  const options: Options = implied
    ? new Map(
        trueOrFalse(languageOf(...textsFor('type'), ...headings) ?? 'en').map((text, at) => [
          at + 1,
          text,
        ]),
      )
    : new Map(offered.map(({ place, text }) => [place!, text]))
  const namesOption = isTemplate || rights.some(({ by }) => by && by !== 'text')
  if (options.size === 0 && !namesOption) {
    // Under "Answer" and "Correct", one of the two is likely a mark, a letter or the working.
    const headed = ({ at }: Cell) => normalAnswer(headings[at]!)
    const [first] = rights
    const other = rights.find(
      (cell) =>
        headed(cell) !== headed(first!) && normalAnswer(cell.text) !== normalAnswer(first!.text),
    )
    return { answers: given, faults: other ? [differing(first!, other)] : [] }
  }

  const preferred = (areTrueAndFalse([...options.values()]) && truthBy) || rightBy
  const read = ({ text, by }: Cell) => {
    if (implied) return readRight(text, options, EVERY_WAY, preferred)
    // Where the comma is the decimal mark, a spreadsheet stores `1,2` as the number 1.2.
    if (isTemplate) return readRight(text.replace(/\.(?=[1-9])/g, ','), options, ['number'])
    return readRight(text, options, by ? [by] : EVERY_WAY, preferred)
  }
  const right = combine(
    rights,
    rights.map(read),
    cells.filter(({ role }) => role === 'also').map(read),
  )
  if (kind === 'typed') return right
  return { ...(options.size > 0 && { options: [...options.values()] }), ...right }
}

/** Columns of the right answer must agree, and one that is plain settles another that is not. */
function combine(cells: readonly Cell[], rights: readonly Right[], more: readonly Right[]): Right {
  const main = rights.find(({ faults }) => !faults) ?? rights[0] ?? { answers: [] }
  const differs = rights.findIndex(
    (right) =>
      right !== main &&
      !(right.readings ?? [right]).some(({ answers }) => areSame(answers, main.answers)),
  )
  if (differs >= 0 && !main.faults) {
    return { answers: [], faults: [differing(cells[rights.indexOf(main)]!, cells[differs]!)] }
  }
  const every = [main, ...more]
  const answers = every.flatMap((right) => right.answers)
  const faults = every.flatMap((right) => right.faults ?? [])
  const ways = every.find((right) => right.readings)?.readings
  if (!ways) return { answers, faults }
  const readings = ways.map(({ by }) => ({
    by,
    answers: [
      ...new Set(
        every.flatMap((right) => (right.readings?.find((one) => one.by === by) ?? right).answers),
      ),
    ],
  }))
  return { answers: [], faults, readings }
}

function differing(one: Cell, other: Cell): QuestionFileFault {
  const sentence = say('right-answers-differ', {
    first: quote(one.text),
    second: quote(other.text),
  })
  return fault('not-understood', sentence, 'answers')
}

function readTolerance(cell: string): Pick<Draft, 'tolerance' | 'faults'> {
  if (!cell) return {}
  const written = normalAnswer(cell.replace(/^(?:±|\+\/?-)/, ''))
  // With no more than a point, 1.500 is one and a half. With a comma, it could be either.
  if (/^\d+(?:\.\d+)?(?:e[+-]?\d{1,3})?$/.test(written) && Number.isFinite(Number(written))) {
    return { tolerance: Number(written) }
  }
  const sentence = say('tolerance-not-a-number', { text: quote(cell) })
  return { faults: [fault('wrong-tolerance', sentence, 'tolerance')] }
}
