import { ok, type Result, refuse } from '@ladders/engine'
import { parseQuestions, QUESTION_LIMITS } from '@ladders/engine/questions'
import { listFaults } from '../faults.ts'
import { withoutDirection } from '../spelling.ts'
import { isZip, MAX_FILE_BYTES, startsWith, textOf } from '../text.ts'
import type {
  FoundQuestions,
  InvalidQuestionFile,
  QuestionFile,
  QuestionFileFault,
  ReadQuestionsOptions,
} from './file.ts'
import { Findings, fault } from './findings.ts'
import { findHeader, HEADER_WITHIN } from './header.ts'
import { answerOn, OPTION_LINE, readAiken } from './read-aiken.ts'
import { readFlashcards } from './read-flashcards.ts'
import { readSheet } from './read-sheet.ts'
import { DELIMITERS, rowsOf } from './rows.ts'
import { say } from './sentences.ts'

type Read = Result<QuestionFile, InvalidQuestionFile>

/** Not counting empty rows at the end, of which a spreadsheet may save a million. */
const MOST_LINES = 200_000
/** A full set with every cell quoted has a quarter as many. */
const MOST_QUOTES = 500_000
const HEADER_CHARACTERS = 100_000

/** Files that teachers keep questions in, by how they start. */
const OTHER_FILES = [
  ['\xD0\xCF\x11\xE0', 'old-office-file'],
  ['%PDF-', 'pdf-file'],
  ['{\\rtf', 'document-file'],
  ['\x89PNG', 'picture-file'],
  ['\xFF\xD8\xFF', 'picture-file'],
] as const

const STARTS_JSON = /^\s*(?:\{\s*(?:["'}]|questions\b)|\[\s*(?:\{|\]\s*$))/
const STARTS_XML = /^\s*<(?:\?xml|!doctype|html|quiz)\b[^\t]*?>\s*</i
/** The start of GIFT's answers, or a bracket that ends a line for them to follow. */
const GIFT_ANSWERS = /(?<!\\)\{\s*(?:[=~#]|(?:t|f|true|false)\s*[#}]|$)|^::[^:]+::/i
const ANY_ANSWERS = /(?<!\\)\{[^{}]*\}$/
const CARD = /\S *\t\s*\S/

/**
 * Reads questions in any form that is known, from a file's bytes or from pasted text. The code for
 * workbooks, GIFT and JSON is loaded only when one is met.
 */
export async function readQuestions(
  file: string | Uint8Array,
  options: ReadQuestionsOptions = {},
): Promise<Read> {
  if (isZip(file) && file.length <= MAX_FILE_BYTES) {
    const { found, ...sheets } = await (await import('./read-workbook.ts')).readWorkbook(
      file,
      options,
    )
    return conclude(found, sheets)
  }
  const other = OTHER_FILES.find(([mark]) => startsWith(file, mark))
  if (other) return conclude(new Findings().refuse('unknown-form', say(other[1])))
  const text = textOf(file)
  return conclude(
    text.ok ? await readText(text.value, options) : new Findings().refuseAs(text.error),
  )
}

async function readText(
  whole: string,
  { rightBy, language }: ReadQuestionsOptions,
): Promise<Findings> {
  const text = withoutEmptyEnd(whole)
  const lines = text.split('\n', MOST_LINES + 1).map((line) => line.trim())
  if (lines.length > MOST_LINES) {
    return new Findings().refuse('too-large', say('too-many-lines', { most: MOST_LINES }))
  }
  if (text.split('"', MOST_QUOTES + 2).length > MOST_QUOTES + 1) {
    return new Findings().refuse('too-large', say('too-many-values'))
  }
  if (!text) return new Findings()
  if (STARTS_JSON.test(text)) return (await import('./read-json.ts')).readJson(text)
  const start = text.slice(0, HEADER_CHARACTERS)
  if (STARTS_XML.test(start)) return new Findings().refuse('unknown-form', say('xml-file'))

  const tables = DELIMITERS.filter((delimiter) => start.includes(delimiter)).flatMap(
    (delimiter) => {
      const header = findHeader(rowsOf(start, delimiter, HEADER_WITHIN))
      return header ? { delimiter, header } : []
    },
  )
  const table = tables.find(({ header }) => !header.refusal) ?? tables[0]
  if (table) {
    const { delimiter, header } = table
    return readSheet(rowsOf(text, delimiter, MOST_LINES), header, {
      rightBy,
      delimiter: delimiter === '\t' ? undefined : delimiter,
    })
  }

  // Any form's text may look like another's here and there, so the one with the most lines wins.
  const count = (holds: (line: string) => boolean) => lines.filter(holds).length
  const isAnswer = (line: string) => answerOn(line) !== undefined
  const aiken = count(isAnswer)
  const cards = count((line) => CARD.test(line) && !isAnswer(line))
  const gift = count(
    (line) => GIFT_ANSWERS.test(line) || (!CARD.test(line) && ANY_ANSWERS.test(line)),
  )
  const options = count((line) => OPTION_LINE.test(withoutDirection(line)))
  const isAiken = aiken > 0 || options > 1
  if (isAiken && aiken + options >= Math.max(cards, gift)) return readAiken(lines)
  if (gift > 0 && gift >= cards) return (await import('./read-gift.ts')).readGift(lines, language)
  const found = cards > 0 ? readFlashcards(rowsOf(text, '\t', MOST_LINES)) : undefined
  return found ?? new Findings().refuse('unknown-form', say('no-question-headings'))
}

function withoutEmptyEnd(text: string): string {
  let last = text.length - 1
  while (last >= 0 && '\n\t ,;،؛'.includes(text[last]!)) last--
  if (last < 0) return ''
  const end = text.indexOf('\n', last)
  return end < 0 ? text : text.slice(0, end)
}

function conclude(found: Findings, sheets: Pick<FoundQuestions, 'sheet' | 'sheets'> = {}): Read {
  const { form, entries, notes } = found
  const invalid = (faults: readonly QuestionFileFault[], kept: typeof entries = []) =>
    refuse({
      code: 'invalid-question-file',
      ...listFaults(faults),
      ...(form && { form }),
      entries: kept,
      notes,
      ...sheets,
    })
  if (found.refusal) return invalid([found.refusal])
  if (found.isFull) {
    return invalid([fault('too-large', say('file-over-set', { most: QUESTION_LIMITS.questions }))])
  }
  if (!form || entries.length === 0) return invalid([fault('empty', say('no-question-found'))])
  const playable = entries.filter(({ faults }) => faults.length === 0)
  if (playable.length === 0)
    return invalid(
      entries.flatMap(({ faults }) => faults),
      entries,
    )
  const set = parseQuestions(playable.map(({ question }) => question))
  if (set.ok) return ok({ form, questions: set.value, entries, notes, ...sheets })
  const { reason, message, params } = set.error
  return invalid([fault('too-large', { reason: reason!, message, params })])
}
