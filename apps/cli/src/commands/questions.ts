import type { Question } from '@ladders/engine/questions'
import {
  MAX_FILE_BYTES,
  type QuestionEntry,
  type QuestionForm,
  type ReadQuestionsOptions,
  readQuestions,
  writeQuestionsCsv,
  writeQuestionsJson,
  writeQuestionsXlsx,
} from '@ladders/formats/questions'
import { english as text } from '@ladders/text'
import chalk from 'chalk'
import { nameOf, readInput } from '../input.ts'
import { type Output, type OutputFlags, save } from '../output.ts'
import { note, plain, print } from '../terminal.ts'

interface Flags extends ReadQuestionsOptions, OutputFlags {
  readonly out?: Output<keyof typeof WRITERS>
  readonly json?: boolean
}

const WRITERS: Record<
  'json' | 'csv' | 'xlsx',
  (questions: readonly Question[]) => string | Promise<Uint8Array>
> = { json: writeQuestionsJson, csv: writeQuestionsCsv, xlsx: writeQuestionsXlsx }

const FORMS: Record<QuestionForm, string> = {
  json: 'JSON',
  sheet: 'a sheet',
  kahoot: "Kahoot's template",
  blooket: "Blooket's template",
  quizizz: "Quizizz's template",
  aiken: 'Aiken',
  gift: 'GIFT',
  flashcards: 'flashcards',
}

export async function questions(source: string, flags: Flags): Promise<void> {
  const read = await readQuestions(await readInput(source, MAX_FILE_BYTES), flags)
  const { entries, notes, sheet, sheets = [] } = read.ok ? read.value : read.error
  for (const remark of notes) note(text.faultOnLine(remark))
  if (flags.sheet === undefined && sheets.length > 1) note('To read another sheet, add --sheet.')
  if (read.ok && flags.sheet !== undefined && !sheet)
    note('Only a workbook has sheets to choose among.')
  if (!read.ok) {
    const refusal = `The questions in ${nameOf(source)} cannot be used.`
    throw new Error([refusal, text.fault(read.error), ...hintsFor(entries)].join('\n'))
  }

  const { form, questions } = read.value
  const unplayable = entries.filter(({ faults }) => faults.length > 0)
  for (const { line, faults } of unplayable) {
    note(`Line ${line} is left out. ${faults.map(text.fault).join(' ')}`)
  }
  for (const hint of hintsFor(unplayable)) note(hint)
  if (flags.out) await save(flags.out, await WRITERS[flags.out.format](questions), flags)
  print(flags, { questions, form, sheet, unplayable, notes }, () => [
    ...entries.filter(({ faults }) => faults.length === 0).flatMap(describe),
    `${questions.length} ${questions.length === 1 ? 'question' : 'questions'}, read as ${FORMS[form]}.`,
    ...(unplayable.length > 0 ? [chalk.yellow(`${unplayable.length} more cannot be played.`)] : []),
    ...(flags.out ? [`Saved as ${plain(flags.out.path)}.`] : []),
  ])
}

function hintsFor(entries: readonly QuestionEntry[]): string[] {
  const ways = new Set(entries.flatMap(({ readings = [] }) => readings.map(({ by }) => by)))
  const flags = [...ways].map((by) => `--right-by ${by}`)
  return ways.size > 0 ? [`To say how right options are named, add ${flags.join(' or ')}.`] : []
}

function describe({ line, question }: QuestionEntry): string[] {
  const { options, answers, tolerance, explanation } = question
  const shown = (words: string) => words.split('\n').map(plain).join('\n        ')
  const within = tolerance ? ` ± ${tolerance}` : ''
  const right = (answer: string) => chalk.green(`      ✓ ${shown(answer)}${within}`)
  return [
    `${chalk.dim(String(line).padStart(4))}  ${chalk.bold(shown(question.text))}`,
    ...(options ?? answers).map((one) =>
      answers.includes(one) ? right(one) : `        ${shown(one)}`,
    ),
    ...(explanation ? [chalk.dim(`      ${shown(explanation)}`)] : []),
    '',
  ]
}
