// Right answers that look sound in their own row, and that the rest of the table calls into doubt.
import { quote } from '../faults.ts'
import type { Sentence } from '../sentence.ts'
import { withoutDirection, withPlainNumbers } from '../spelling.ts'
import { type Draft, fault } from './findings.ts'
import type { Header } from './header.ts'
import { wordingsOf } from './headings.ts'
import { isFilled, type Row } from './rows.ts'
import { say } from './sentences.ts'
import { OTHER_LETTER } from './words.ts'

export interface ReadRow {
  readonly row: Row
  readonly draft: Draft
}

const DIGIT = /^\p{Nd}$/u
const LETTER = new RegExp(String.raw`^\(?(?:[a-f]|${OTHER_LETTER})[.)]?$`, 'i')
const OF_OPTIONS = /option|choice|alternative/i

/** The same rows, with a fault on each whose right answer is likely to have been misread. */
export function withDoubts(read: readonly ReadRow[], header: Header): ReadRow[] {
  const ofNumber = numberDoubts(read, header)
  const ofLabel = labelDoubts(read, header)
  return read.map((each) => {
    const { row, draft } = each
    const doubt = draft.options ? ofNumber(each) : ofLabel(each)
    if (!doubt) return each
    const code = draft.options ? 'right-answer-not-an-option' : 'not-understood'
    const faults = [...(draft.faults ?? []), fault(code, doubt, 'answers')]
    return { row, draft: { ...draft, answers: draft.options ? [] : draft.answers, faults } }
  })
}

type Doubts = (read: ReadRow) => Sentence | undefined

/** A digit is no option's number where they are counted from 0, or the options are all wrong. */
function numberDoubts(read: readonly ReadRow[], { columns, form }: Header): Doubts {
  const rights = columns.filter(({ role }) => role === 'right')
  const cellOf = ({ row }: ReadRow) =>
    rights.map(({ at }) => withPlainNumbers(row.cells[at] ?? '').trim()).find(Boolean) ?? ''
  const choices = read.filter(({ draft }) => draft.options)
  const strays = choices
    .filter(({ draft }) => draft.faults?.some(({ code }) => code === 'right-answer-not-an-option'))
    .map(cellOf)
  const mayCountFromZero =
    strays.includes('0') &&
    !choices.some((each) => cellOf(each) === `${each.draft.options!.length}`)
  const mayBeText =
    form === 'sheet' &&
    !rights.some(({ by }) => by) &&
    strays.filter((cell) => !LETTER.test(cell)).length >= Math.max(2, choices.length / 2)
  return (each) => {
    const cell = cellOf(each)
    const { answers } = each.draft
    if (!DIGIT.test(cell) || answers.length === 0 || answers.map(withPlainNumbers).includes(cell))
      return undefined
    if (mayCountFromZero) return say('may-count-from-zero', { text: quote(cell) })
    return mayBeText ? say('may-be-no-number', { text: quote(cell) }) : undefined
  }
}

/** A letter or a digit is no answer to type where the options lie in columns that were not read. */
function labelDoubts(read: readonly ReadRow[], header: Header): Doubts {
  const areAllLetters = read.every(({ draft }) =>
    draft.answers.every((one) => LETTER.test(withoutDirection(one))),
  )
  return ({ row, draft: { answers } }) => {
    const answer = withoutDirection(answers[0] ?? '')
    if (!LETTER.test(answer) && !DIGIT.test(answer)) return undefined
    const unread = row.cells.flatMap((cell, at) =>
      isFilled(cell) && !header.known.has(at) ? (header.cells[at] ?? '') : [],
    )
    const hasOptions =
      unread.flatMap(wordingsOf).some((words) => OF_OPTIONS.test(words)) ||
      (areAllLetters && unread.length > 1)
    return hasOptions ? say('options-not-read', { text: quote(answer) }) : undefined
  }
}
