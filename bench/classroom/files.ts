import { deepStrictEqual, strictEqual } from 'node:assert'
import { deflateRawSync, constants as zlib } from 'node:zlib'
import { unwrap } from '@ladders/engine'
import { QUESTION_LIMITS, type Question } from '@ladders/engine/questions'
import {
  readQuestions,
  writeQuestionsCsv,
  writeQuestionsJson,
  writeQuestionsXlsx,
} from '@ladders/formats/questions'
import writeXlsx from 'write-excel-file/node'
import { medianMs } from '../studio/files.ts'

interface Timing {
  readonly kilobytes: number
  /** The first reading, which loads the form's code and is what a teacher waits for. */
  readonly firstMs: number
  readonly medianMs: number
}

/** By the form of the file. */
export type Result = Record<string, Timing>

const WORDS = ['river', 'Fluss', 'نهر', '河流', 'नदी', 'sông', 'rivière', 'река', 'mto']

const words = (count: number, seed: number) =>
  Array.from({ length: count }, (_, at) => WORDS[(seed + at * at) % WORDS.length]).join(' ')

/** Twenty words and four options each, in several scripts. No two texts are the same. */
const CHOICES: Question[] = Array.from({ length: QUESTION_LIMITS.questions }, (_, at) => {
  const options = [0, 1, 2, 3].map((place) => `${words(3, at + place)} ${4 * at + place}`)
  return { text: `${words(20, at)} ${at}?`, options, answers: [options[at % 4]!] }
})
const TYPED = CHOICES.map(({ text, answers }) => ({ text, answers }))

/** The time to read a full set from each form, and to refuse a workbook of 4 GB. */
export async function measureFiles(): Promise<Result> {
  const result: Result = {}
  for (const [form, content] of Object.entries(await filesOf(CHOICES))) {
    const file = Buffer.from(content)
    result[form] = await time(file)
    deepStrictEqual(
      unwrap(await readQuestions(file)).questions,
      form === 'flashcards' ? TYPED : CHOICES,
    )
  }
  const huge = hugeWorkbook()
  result['4 GB workbook, refused'] = await time(huge)
  const read = await readQuestions(huge)
  strictEqual(!read.ok && read.error.faults[0]?.code, 'too-large')
  return result
}

export function describeFiles(result: Result): string {
  const rows = Object.entries(result).map(
    ([form, { kilobytes, firstMs, medianMs }]) =>
      `| ${form} | ${kilobytes} | ${firstMs} | ${medianMs} |`,
  )
  const head = `| ${QUESTION_LIMITS.questions} questions as | kB | first, ms | median, ms |`
  return [head, '| --- | --- | --- | --- |', ...rows].join('\n')
}

async function time(file: Uint8Array): Promise<Timing> {
  const began = performance.now()
  await readQuestions(file)
  return {
    kilobytes: Math.round(file.length / 1000),
    firstMs: Math.round(performance.now() - began),
    medianMs: Math.round(await medianMs(() => readQuestions(file))),
  }
}

async function filesOf(
  questions: readonly Question[],
): Promise<Record<string, string | Uint8Array>> {
  const each = (write: (text: string, options: readonly string[], right: number) => string) =>
    questions
      .map(({ text, options = [], answers }) => write(text, options, options.indexOf(answers[0]!)))
      .join('\n')
  const kahoot = [
    [
      'Question - max 120 characters',
      ...[1, 2, 3, 4].map((place) => `Answer ${place}`),
      'Correct answer(s)',
    ],
    ...questions.map(({ text, options = [], answers }) => [
      text,
      ...options,
      options.indexOf(answers[0]!) + 1,
    ]),
  ]
  return {
    '.xlsx': await writeQuestionsXlsx(questions),
    "Kahoot's template": await writeXlsx(kahoot).toBuffer(),
    CSV: writeQuestionsCsv(questions),
    'pasted cells': `Question\tA\tB\tC\tD\tAnswer\n${each((text, options, right) => [text, ...options, options[right]].join('\t'))}`,
    Aiken: each(
      (text, options, right) =>
        `${text}\n${options.map((option, at) => `${'ABCD'[at]}) ${option}\n`).join('')}ANSWER: ${'ABCD'[right]}\n`,
    ),
    GIFT: each(
      (text, options, right) =>
        `${text} {\n${options.map((option, at) => `${at === right ? '=' : '~'}${option}\n`).join('')}}\n`,
    ),
    flashcards: each((text, options, right) => `${text}\t${options[right]}`),
    JSON: writeQuestionsJson(questions),
  }
}

/** The start of a ZIP whose one sheet unpacks to 4 GB of spaces, and which does not say so. */
function hugeWorkbook(): Uint8Array {
  const name = Buffer.from('xl/worksheets/sheet1.xml')
  const megabyte = deflateRawSync(Buffer.alloc(1e6, ' '), { finishFlush: zlib.Z_FULL_FLUSH })
  const packed = Buffer.concat([...Array(4000).fill(megabyte), deflateRawSync('')])
  const header = Buffer.alloc(30)
  header.write('PK\x03\x04\x14\0\0\0\x08', 'latin1')
  header.writeUInt32LE(packed.length, 18)
  header.writeUInt32LE(1000, 22)
  header.writeUInt16LE(name.length, 26)
  return Buffer.concat([header, name, packed])
}
