import { normalAnswer, QUESTION_LIMITS } from '@ladders/engine/questions'
import { quote } from '../faults.ts'
import { withoutDirection, withPlainNumbers } from '../spelling.ts'
import type { Reading, RightBy } from './file.ts'
import { type Draft, fault } from './findings.ts'
import { say } from './sentences.ts'
import { inEnglish, joinsList, OTHER_LETTER, optionByTruth, placeOf } from './words.ts'

/** Options by their letter or number, from 1. A blank one is left out, and keeps its place. */
export type Options = ReadonlyMap<number, string>

export type Right = Pick<Draft, 'answers' | 'faults' | 'readings'>

export const EVERY_WAY: readonly RightBy[] = ['letter', 'number', 'text']

const LONGEST_CELL = QUESTION_LIMITS.options * (QUESTION_LIMITS.option + 2)
/** `Option A, Option B` and so on, for every option. */
const LONGEST_LABELS = 100
const LIST_MARK = /[\s,;&،؛，、]+/
const LABEL = new RegExp(String.raw`^\(?([a-z]|${OTHER_LETTER}|\d{1,2}(?:\.0+)?)[.)]?$`)
/** `B) chat` */
const LABEL_AND_TEXT = new RegExp(
  String.raw`^\(?([a-z]|${OTHER_LETTER}|\p{Nd}{1,2})(?:[.):]| [-–]|- )\s*(\S.*)$`,
  'isu',
)

/** The options that a cell names, read in each of `ways`. `preferred` settles a difference. */
export function readRight(
  cell: string,
  options: Options,
  ways: readonly RightBy[],
  preferred?: RightBy,
): Right {
  const isPlausible = cell.length <= LONGEST_CELL
  const readings = ways.flatMap((by): Reading[] => {
    const answers = isPlausible && (by === 'text' ? byText : byLabel)(cell, options, by)
    return answers ? [{ by, answers: [...new Set(answers)] }] : []
  })
  const text = quote(cell)
  const [first] = readings
  if (!first) {
    const sentence = say('right-names-nothing', { text })
    return { answers: [], faults: [fault('right-answer-not-an-option', sentence, 'answers')] }
  }
  const agree = readings.every(({ answers }) => areSame(answers, first.answers))
  const settled = agree ? first : readings.find(({ by }) => by === preferred)
  if (settled) return { answers: settled.answers }

  const meanings = readings.map(({ by, answers }) =>
    say(`read-by-${by}`, { answers: answers.map(quote) }),
  )
  const sentence = say('right-ambiguous', { text, first: meanings[0]!, second: meanings[1]! })
  return { answers: [], readings, faults: [fault('ambiguous', sentence, 'answers')] }
}

export function areSame(some: readonly string[], others: readonly string[]): boolean {
  return some.length === others.length && some.every((answer) => others.includes(answer))
}

function byLabel(written: string, options: Options, by: RightBy): string[] | undefined {
  const cell = withoutDirection(written)
  const optionAt = (label = '') => {
    if (/^\d/.test(label) !== (by === 'number')) return undefined
    return options.get(by === 'number' ? Number(label) : (placeOf(label) ?? 0))
  }
  const [, label, text] = LABEL_AND_TEXT.exec(cell) ?? []
  const labelled = text && optionAt(withPlainNumbers(label!))
  if (labelled && byText(text, options)?.[0] === labelled) return [labelled]
  if (cell.length > LONGEST_LABELS) return undefined
  // Marking makes a number of `2,` and of `1,2`, so only letters and digits are folded here.
  const words = cell
    .replace(/[\p{L}\p{Nd}]+/gu, normalAnswer)
    .replace(/\b(?:option|choice|answer) ?/g, '')
  const labels = words
    .split(LIST_MARK)
    .filter(Boolean)
    // The Arabic "and" is also the sixth letter, which it can be only at an end of the list.
    .filter((word, at, every) => at === 0 || at === every.length - 1 || !joinsList(word))
    .filter((word) => !/^(?:option|answer)$/.test(inEnglish(word)[0] ?? ''))
  return all(labels, (word) =>
    optionAt(LABEL.exec(word)?.[1] ?? inEnglish(word)[0]?.match(/^\d$/)?.[0]),
  )
}

function byText(cell: string, options: Options): string[] | undefined {
  const texts = [...options.values()]
  if (texts.includes(cell)) return [cell]
  const folded = texts.map(fold)
  const optionFor = (text: string) => {
    if (texts.includes(text)) return text
    const wanted = fold(text)
    const at = folded.indexOf(wanted)
    return at === folded.lastIndexOf(wanted) ? texts[at] : undefined
  }
  const whole = optionFor(cell) ?? optionByTruth(cell, texts)
  if (whole) return [whole]
  const parts = cell.split(/[,;|\n،؛，、]/).map((part) => part.trim())
  return parts.length > texts.length ? undefined : all(parts, optionFor)
}

function fold(text: string): string {
  return text.length > QUESTION_LIMITS.option ? text : normalAnswer(text)
}

/** The option for each word, if there are words and every one has an option. */
function all(words: readonly string[], optionFor: (word: string) => string | undefined) {
  const named = words.map(optionFor)
  return named.length > 0 && !named.includes(undefined) ? (named as string[]) : undefined
}
