import { decodeHTML } from 'entities/decode'
import gift, { type GIFTQuestion, type NumericalFormat, type TextFormat } from 'gift-pegjs'
import { quote } from '../faults.ts'
import type { Sentence } from '../sentence.ts'
import { type Draft, Findings, fault } from './findings.ts'
import { inScript } from './scripts.ts'
import { say } from './sentences.ts'
import { trueOrFalse } from './words.ts'

type Answered = Omit<Draft, 'text'>
type Weighted = { readonly isCorrect: boolean; readonly weight: number | null }

const FORMAT = /^\s*\[(html|markdown|plain|moodle)\]/
const MEDIA = /<(?:img|audio|video|iframe|object|svg)\b|!\[[^[\]]*\]\(|@@PLUGINFILE@@/i
const TAG = /<[/!]?[a-z-][^<>]*>/gi
/** Far more than the marks, weights and numbers of any question that can be played. */
const LONGEST_OUTLINE = 600

/** Moodle's GIFT. Each question is parsed alone, so that one bad one costs no others. */
export function readGift(lines: readonly string[], language?: string): Findings {
  const found = new Findings()
  found.form = 'gift'
  const outlines = new Map<string, GIFTQuestion | undefined>()
  for (const { line, text } of blocksOf(lines)) {
    if (found.isFull) break
    const note = (sentence: Sentence) => found.noteOnce('assumed', sentence, line)
    found.add(line, readBlock(text, outlines, note, trueOrFalse(language)))
  }
  return found
}

/** Blank lines part questions. People leave them out between questions that end in their answers. */
function* blocksOf(lines: readonly string[]): Iterable<{ line: number; text: string }> {
  let block: string[] = []
  let first = 0
  for (const [at, line] of [...lines, ''].entries()) {
    if (line.startsWith('//') || line.startsWith('$CATEGORY:')) continue
    const startsNext = /^::|\{/.test(marksOf(line)) && marksOf(block.at(-1) ?? '').endsWith('}')
    if (block.length > 0 && (!line || startsNext)) {
      yield { line: first, text: block.join('\n') }
      block = []
    }
    if (line && block.push(line) === 1) first = at + 1
  }
}

/** The same length, with each escaped mark made harmless, so that marks can be looked for. */
function marksOf(text: string): string {
  return text.replace(/\\[\\:#={}~]/g, '__')
}

function readBlock(
  block: string,
  outlines: Map<string, GIFTQuestion | undefined>,
  note: (sentence: Sentence) => void,
  truths: readonly string[],
): Draft {
  const marks = marksOf(block)
  const titleEnd = marks.startsWith('::') ? marks.indexOf('::', 2) : -1
  const start = titleEnd < 0 ? 0 : titleEnd + 2
  const open = marks.indexOf('{', start)
  const close = marks.indexOf('}', open)
  const format = FORMAT.exec(block.slice(start))?.[1]
  const shown = (written: string) => plainText(written, format)
  const unread = (
    sentence: Sentence,
    code: 'not-understood' | 'unplayable-kind' = 'not-understood',
  ) => ({
    text: shown(block.slice(start)),
    answers: [],
    faults: [fault(code, sentence)],
  })
  if (open < 0 || close < 0) return unread(say('gift-no-answers'))
  const after = block.slice(close + 1).replace(/^\s*\/\/.*/, '')
  if (marksOf(after).includes('{')) return unread(say('several-gaps'), 'unplayable-kind')

  const { outline, texts } = outlineOf(block.slice(open + 1, close))
  if (!outlines.has(outline)) outlines.set(outline, parse(outline))
  const parsed = outlines.get(outline)
  if (!parsed || !('globalFeedback' in parsed)) return unread(say('gift-not-understood'))
  const textOf = ({ text }: TextFormat) => shown(texts.get(text) ?? text)
  const before = block.slice(start, open)
  const stem = shown(after) ? shown(`${before}_____${after}`) : shown(before)
  const explanation = parsed.globalFeedback && textOf(parsed.globalFeedback)
  const answered = answersOf(parsed, textOf, note, truths)
  if (!answered) return unread(say('gift-not-understood'))
  const hasMedia = format !== 'plain' && MEDIA.test(block)
  return {
    // Moodle asks the title of a question that has no text.
    text: stem || shown(block.slice(2, Math.max(titleEnd, 0))),
    ...answered,
    ...(explanation && { explanation }),
    faults: [
      ...(hasMedia ? [fault('needs-picture', say('needs-picture'))] : []),
      ...(answered.faults ?? []),
    ],
  }
}

/**
 * The answers with a short name in place of each text: `=t0 ~%50%t1`. The parser is slow over text,
 * and refuses colons in it that Moodle takes. Most of a file's questions share a few outlines.
 */
function outlineOf(answers: string): { outline: string; texts: Map<string, string> } {
  const texts = new Map<string, string>()
  const marks = marksOf(answers)
  const isNumeric = /^\s*#(?!###)/.test(marks)
  const mayMatch = /^\s*=/.test(marks) && !marks.includes('~')
  if (marks.split(/[=~#]/, LONGEST_OUTLINE).length === LONGEST_OUTLINE)
    return { outline: '}', texts }
  const outline = marks.replace(/[^=~#]+/g, (piece: string, at: number) => {
    const weight = /[=~]/.test(marks[at - 1] ?? '') ? (/^\s*%-?[\d.]+%/.exec(piece)?.[0] ?? '') : ''
    const text = answers.slice(at + weight.length, at + piece.length).trim()
    const isFeedback = marks[at - 1] === '#' && !(isNumeric && at - 1 === marks.indexOf('#'))
    if (!text || (isNumeric && !isFeedback)) return weight.trim() + text.replace(/\s/g, '')
    if (at === 0 && /^(?:t|f|true|false)$/i.test(text)) return text.toUpperCase()
    if (mayMatch && !isFeedback && text.includes('->')) return 'a->b'
    const name = `x${texts.size}`
    texts.set(name, text)
    return weight.trim() + name
  })
  // The parser takes feedback on a number only where that is one of a list.
  return { outline: outline.replace(/^#(?=[-+\d])/, '#='), texts }
}

function parse(outline: string): GIFTQuestion | undefined {
  if (outline.length > LONGEST_OUTLINE) return undefined
  try {
    return gift.parse(`Q{${outline}}`)[0]
  } catch (error) {
    if (error instanceof gift.SyntaxError) return undefined
    throw error
  }
}

function answersOf(
  parsed: GIFTQuestion,
  textOf: (text: TextFormat) => string,
  note: (sentence: Sentence) => void,
  truths: readonly string[],
): Answered | undefined {
  const unplayable = (sentence: Sentence) => [fault('unplayable-kind', sentence)]
  switch (parsed.type) {
    case 'TF':
      if (parsed.trueFeedback || parsed.falseFeedback) note(say('feedback-not-read'))
      return { options: truths, answers: [truths[parsed.isTrue ? 0 : 1]!] }
    case 'MC':
    case 'Short': {
      if (parsed.choices.some(({ feedback }) => feedback)) note(say('feedback-not-read'))
      const answers = rightOnes(parsed.choices, parsed.type === 'MC', note).map(({ text }) =>
        textOf(text),
      )
      if (parsed.type === 'MC')
        return { options: parsed.choices.map(({ text }) => textOf(text)), answers }
      const wild = answers.find((answer) => /(?<!\\)\*/.test(answer))
      return {
        answers: answers.map((answer) => answer.replaceAll('\\*', '*')),
        faults: wild ? unplayable(say('wildcard-answer', { text: quote(wild) })) : [],
      }
    }
    case 'Numerical': {
      const { choices } = parsed
      if (!Array.isArray(choices)) return undefined
      if (choices.some(({ feedback }) => feedback)) note(say('feedback-not-read'))
      return numbersOf(rightOnes(choices, false, note).map(({ text }) => text))
    }
    case 'Matching':
      return { answers: [], faults: unplayable(say('matching-question')) }
    default:
      return { answers: [], faults: unplayable(say('essay-question')) }
  }
}

/** Those with full marks or, where options share the marks out, each that has a share. */
function rightOnes<Choice extends Weighted>(
  choices: readonly Choice[],
  mayShare: boolean,
  note: (sentence: Sentence) => void,
): Choice[] {
  const marksFor = ({ weight, isCorrect }: Choice) => weight ?? (isCorrect ? 100 : 0)
  const earning = choices.filter((choice) => marksFor(choice) > 0)
  const full = earning.filter((choice) => marksFor(choice) === 100)
  if (full.length === earning.length) return full
  const isShared = mayShare && full.length === 0
  note(say(isShared ? 'any-one-right' : 'part-marks'))
  return isShared ? earning : full
}

function numbersOf(numbers: readonly NumericalFormat[]): Answered | undefined {
  const spans = numbers.map(
    ({ number, range = 0, numberLow: low = Number.NaN, numberHigh: high = Number.NaN }) => {
      if (number !== undefined) return { middle: number, reach: range }
      // Halving adds one decimal place. Any more come from binary fractions.
      const places =
        Math.max(...[low, high].map((end) => written(end).split('.')[1]?.length ?? 0)) + 1
      const half = (sum: number) => Number((sum / 2).toFixed(places))
      return { middle: half(low + high), reach: half(Math.abs(high - low)) }
    },
  )
  if (!spans.every(({ middle, reach }) => Number.isFinite(middle + reach))) return undefined
  const answers = spans.map(({ middle }) => written(middle))
  const tolerance = spans[0]?.reach ?? 0
  if (spans.every(({ reach }) => reach === tolerance)) return { answers, tolerance }
  return { answers, faults: [fault('unplayable-kind', say('tolerances-differ'), 'tolerance')] }
}

const DIGITS = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 20 })

/** With no exponent, which marking would not read as a number. */
function written(number: number): string {
  return DIGITS.format(number)
}

function plainText(written: string, inherited: string | undefined): string {
  const format = FORMAT.exec(written)?.[1] ?? inherited
  const text = written
    .replace(FORMAT, '')
    .replaceAll('\n', ' ')
    .replace(/\\([\\:#={}~n])/g, (_, mark: string) => (mark === 'n' ? '\n' : mark))
  return (format === 'html' ? textOfHtml(text) : text).trim()
}

function textOfHtml(html: string): string {
  const text = html
    .replace(/\s+/g, ' ')
    .replace(/<(su[pb])(?: [^<>]*)?>(.{0,200}?)<\/\1>/gi, (_, tag: string, inner: string) =>
      inScript(decodeHTML(inner.replace(TAG, '')), /p/i.test(tag) ? 'raised' : 'lowered'),
    )
    .replace(/<(?:br|\/p|\/div|\/li|\/tr|\/h\d)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(TAG, '')
  const lines = decodeHTML(text).split('\n')
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
}
