// A report as the rows of a spreadsheet.
import { type Mark, markAt, type RaceReport, type Score } from './report.ts'

/** A sheet. Text must be written so that it stays text, as `csvOf` in `@ladders/formats/cells` does. */
export type Sheet = (string | number | null)[][]

/** The words in a report's sheets, in the reader's language. */
export type SheetWords = Readonly<
  Record<
    | 'pupil'
    | 'question'
    | 'answer'
    | 'answered'
    | 'right'
    | 'percentRight'
    | 'laps'
    | 'square'
    | 'removed'
    | 'yes'
    | 'pupils'
    | 'missedBy'
    | 'commonestWrong'
    | 'timesGiven',
    string
  > & { marks: Readonly<Record<Exclude<Mark, 'unasked'>, string>> }
>

function scoreCells({ answered, right }: Score): (number | null)[] {
  return [answered, right, answered === 0 ? null : Math.round((100 * right) / answered)]
}

/** A row for each pupil: their results, and then the grid, with a column for each question. */
export function pupilsSheet({ pupils, questions }: RaceReport, words: SheetWords): Sheet {
  const { pupil, answered, right, percentRight, laps, square, removed } = words
  const headings = [pupil, answered, right, percentRight, laps, square, removed]
  const cells = { ...words.marks, unasked: null }
  return [
    [...headings, ...questions.map(({ text }) => text)],
    ...pupils.map((one) => [
      one.name,
      ...scoreCells(one),
      one.laps,
      one.square,
      one.removed ? words.yes : null,
      ...questions.map((_, column) => cells[markAt(one, column)]),
    ]),
  ]
}

/** A row for each question that was answered. */
export function questionsSheet({ questions }: RaceReport, words: SheetWords): Sheet {
  const { question, answer, answered, right, percentRight } = words
  const { pupils, missedBy, commonestWrong, timesGiven } = words
  return [
    [question, answer, answered, right, percentRight, pupils, missedBy, commonestWrong, timesGiven],
    ...questions.map((one) => [
      one.text,
      one.answer,
      ...scoreCells(one),
      one.pupils,
      one.missedBy,
      one.commonestWrong?.given ?? null,
      one.commonestWrong?.count ?? null,
    ]),
  ]
}
