import { normalAnswer, type Question, questionFaults } from '@ladders/engine/questions'
import type { QuestionEntry, QuestionFileFault, Reading, RightBy } from '@ladders/formats/questions'

/** An option or, in a typed question, an answer. */
export interface Choice {
  readonly text: string
  readonly right: boolean
}

/** A question as it stands in the editor, playable or not. */
export interface Row {
  /** Its own among the rows of a draft. */
  readonly key: number
  readonly text: string
  /** A typed question keeps its wrong options out of sight, in case it is changed back. */
  readonly isTyped: boolean
  readonly choices: readonly Choice[]
  readonly explanation?: string | undefined
  /** As typed. */
  readonly tolerance?: string | undefined
  /** Where it began in its file. */
  readonly line?: number | undefined
  /** What its file had wrong that the row itself does not show. It is not played until they go. */
  readonly doubts?: readonly QuestionFileFault[] | undefined
  /** What its file may have meant as the right answer. */
  readonly readings?: readonly Reading[] | undefined
}

/** What a row gives a game, and why it cannot. */
export interface Checked {
  readonly question: Question
  readonly faults: readonly QuestionFileFault[]
}

const BLANK_OPTION: Choice = { text: '', right: false }
const BLANK_ANSWER: Choice = { text: '', right: true }
const FIRST_OPTIONS = 4

/** Faults that ticking a right answer mends, and nothing else does. */
const OF_RIGHT_ANSWER = ['ambiguous', 'right-answer-not-an-option', 'no-right-answer']

const isFilled = ({ text }: Choice) => text.trim() !== ''
const hasRight = ({ choices }: Row) => choices.some((choice) => choice.right && isFilled(choice))

export function blankRow(key: number, isTyped = true): Row {
  return withKind({ key, text: '', isTyped, choices: [] }, isTyped)
}

/** A blank row is no question, and no fault either. */
export function isBlank({ text, choices, explanation, doubts }: Row): boolean {
  return !text.trim() && !choices.some(isFilled) && !explanation?.trim() && !doubts
}

export function rowOf(
  { text, options, answers, explanation, tolerance }: Question,
  key: number,
): Row {
  const choices = (options ?? answers).map((text) => ({ text, right: answers.includes(text) }))
  return {
    key,
    text,
    isTyped: !options,
    choices: choices.length > 0 ? choices : [options ? BLANK_OPTION : BLANK_ANSWER],
    explanation,
    tolerance: tolerance?.toString(),
  }
}

export function rowOfEntry({ line, question, faults, readings }: QuestionEntry, key: number): Row {
  const row = { ...rowOf(question, key), line }
  if (faults.length === 0) return row
  const own = check(row).faults
  const doubts = faults.filter(
    ({ code }) => OF_RIGHT_ANSWER.includes(code) || !own.some((fault) => fault.code === code),
  )
  return doubts.length > 0 ? { ...row, doubts, readings } : row
}

const checks = new WeakMap<Row, Checked>()

/** Each row is checked once, so a keystroke in a long set costs one check. */
export function check(row: Row): Checked {
  const known = checks.get(row)
  if (known) return known
  const question = questionOf(row)
  const { doubts = [] } = row
  const isExplained = doubts.some(({ code }) => OF_RIGHT_ANSWER.includes(code))
  const own = questionFaults(question).filter(
    ({ code }) => !(isExplained && code === 'no-right-answer'),
  )
  const checked = { question, faults: [...doubts, ...own] }
  checks.set(row, checked)
  return checked
}

function questionOf({ text, isTyped, choices, explanation, tolerance }: Row): Question {
  const filled = choices.filter(isFilled)
  const texts = (some: readonly Choice[]) => some.map((choice) => choice.text.trim())
  return {
    text,
    ...(!isTyped && { options: texts(filled) }),
    answers: texts(filled.filter(({ right }) => right)),
    ...(explanation && { explanation }),
    ...(isTyped &&
      tolerance && { tolerance: Number(tolerance) || Number(normalAnswer(tolerance)) }),
  }
}

export function needsMending(row: Row): boolean {
  return check(row).faults.length > 0 && !isBlank(row)
}

export function playable(rows: readonly Row[]): Question[] {
  return rows.map(check).flatMap(({ question, faults }) => (faults.length > 0 ? [] : question))
}

/** A teacher who changes a row has seen its doubts, but a missing right answer is still missing. */
export function edited(row: Row, change: Partial<Row> = {}): Row {
  const next = { ...row, ...change }
  const doubts = hasRight(next)
    ? []
    : row.doubts?.filter(({ code }) => OF_RIGHT_ANSWER.includes(code))
  return doubts?.length ? { ...next, doubts } : { ...next, doubts: undefined, readings: undefined }
}

/** Whether only its file's doubts keep a row from being played. */
export function canBeAccepted(row: Row): boolean {
  return row.doubts !== undefined && check(edited(row)).faults.length === 0
}

/** The row with the right answer that its file meant, if it can be read that way. */
export function readBy(row: Row, by: RightBy): Row {
  const answers = row.readings?.find((reading) => reading.by === by)?.answers
  if (!answers) return row
  const choices = row.choices.map(({ text }) => ({ text, right: answers.includes(text) }))
  const doubts = row.doubts?.filter(({ code }) => code !== 'ambiguous')
  return { ...row, choices, doubts: doubts?.length ? doubts : undefined, readings: undefined }
}

/** The row as a typed question or one with options, with blank fields enough to fill in. */
export function withKind(row: Row, isTyped: boolean): Row {
  const filled = row.choices.filter(isFilled)
  const blanks = isTyped
    ? Array(hasRight(row) ? 0 : 1).fill(BLANK_ANSWER)
    : Array(Math.max(0, FIRST_OPTIONS - filled.length)).fill(BLANK_OPTION)
  return { ...row, isTyped, choices: [...filled, ...blanks] }
}

/** The row without control characters, which no field shows and so nobody can delete. */
export function withoutUnprintable(row: Row): Row {
  const clean = (text: string) => text.replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, '')
  return {
    ...row,
    text: clean(row.text),
    choices: row.choices.map((choice) => ({ ...choice, text: clean(choice.text) })),
    explanation: row.explanation && clean(row.explanation),
  }
}

/** A test for rows that hold some words, in any case or Unicode form. */
export function holding(words: string): (row: Row) => boolean {
  const fold = (text: string) => text.normalize('NFKC').toLowerCase()
  const sought = fold(words).trim()
  return ({ text, choices, explanation = '' }) =>
    sought === '' ||
    [text, explanation, ...choices.map((choice) => choice.text)].some((part) =>
      fold(part).includes(sought),
    )
}
