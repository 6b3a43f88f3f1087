import type { Question } from '@ladders/engine/questions'
import { csvOf, guardCell, isErrorCell, unguardCell } from '../cells.ts'

const LETTERS = 'ABCDEF'

/** Questions as JSON, one to a line. */
export function writeQuestionsJson(questions: readonly Question[]): string {
  const lines = questions.map((question) => `    ${JSON.stringify(question)}`)
  return `{\n  "questions": [\n${lines.join(',\n')}\n  ]\n}\n`
}

/** Questions as CSV, in which a spreadsheet neither runs text nor turns it into dates. */
export function writeQuestionsCsv(questions: readonly Question[]): string {
  // Quotes show a reader that `3` and `14` are two cells, and not one number that was split.
  return csvOf(rowsOf(questions), true)
}

/** Questions as an .xlsx workbook, with every cell as text. */
export async function writeQuestionsXlsx(
  questions: readonly Question[],
): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeXlsx } = await import('write-excel-file/universal')
  const rows = rowsOf(questions)
  const cells = rows.map((row, at) =>
    row.map((text) => ({
      type: String,
      value: forWorkbook(text),
      format: '@',
      wrap: true,
      ...(at === 0 && { fontWeight: 'bold' as const }),
    })),
  )
  const columns = rows[0]!.map((heading) => ({
    width: /^(?:Question|Explanation)$/.test(heading) ? 50 : 18,
  }))
  const blob = await writeXlsx(cells, { sheet: 'Questions', columns, stickyRowsCount: 1 }).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}

/** A cell of text is never run, so only what the reader would take for something else is guarded. */
function forWorkbook(text: string): string {
  const guarded = unguardCell(text) === text && !isErrorCell(text) ? text : guardCell(text)
  // The format's own escape, for what XML cannot hold and for what looks like that escape.
  return guarded.replace(
    /_(?=x[\da-f]{4})|[\uFDD0-\uFDEF\uFFFD-\uFFFF]/gi,
    (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )
}

/** Only the columns that are needed. The right option goes by its letter, and the heading says so. */
function rowsOf(questions: readonly Question[]): string[][] {
  const typed = ({ options, answers }: Question) => (options ? [] : answers)
  const most = (count: (question: Question) => number) => Math.max(0, ...questions.map(count))
  type Column = readonly [heading: string, cell: (question: Question) => string | undefined]
  const columns: Column[] = [
    ['Question', ({ text }) => text],
    ...[...LETTERS].map((letter, at): Column => [letter, ({ options }) => options?.[at]]),
    [
      'Correct letter',
      ({ options, answers }) =>
        options && answers.map((answer) => LETTERS[options.indexOf(answer)]).join(', '),
    ],
    ...Array.from(
      { length: most((question) => typed(question).length) },
      (_, at): Column => [
        at === 0 ? 'Answer' : `Also right ${at}`,
        (question) => typed(question)[at],
      ],
    ),
    ['Tolerance', ({ tolerance }) => tolerance?.toString()],
    ['Explanation', ({ explanation }) => explanation],
  ]
  const needed = columns.filter(([, cell]) => questions.some(cell))
  return [
    needed.map(([heading]) => heading),
    ...questions.map((question) => needed.map(([, cell]) => cell(question) ?? '')),
  ]
}
