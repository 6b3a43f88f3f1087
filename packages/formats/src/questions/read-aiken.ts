import { QUESTION_LIMITS } from '@ladders/engine/questions'
import { quote } from '../faults.ts'
import { withoutDirection } from '../spelling.ts'
import type { QuestionFileFault } from './file.ts'
import { type Draft, Findings, fault } from './findings.ts'
import { readRight } from './right-option.ts'
import { say } from './sentences.ts'
import { inEnglish, OTHER_LETTER, placeOf } from './words.ts'

const LETTER = `(?:[a-j]|${OTHER_LETTER})`
/** `A. text`, `b) text`, `(C) text` or `أ- text`, but not `e.g.` or `B.C.` */
export const OPTION_LINE: RegExp = new RegExp(
  String.raw`^\(?(${LETTER})(?:\)|\.(?!${LETTER}\.)|(?<![a-j]) ?[-–])\s*`,
  'i',
)
/** Hindi is often typed with a visarga for the colon, or with a dash. */
const LABELLED = /^([^:：ः\t]{1,30}?)\s{0,8}(?::-\s|[:：ः]|[-–]\s)\s*/
const ANSWER = /^(?:(?:correct|right) answer|answer|correct|ans|(?:answer )?key)$/
const EXPLANATION = /^(?:explanation|feedback)$/
/** As text copied from a chat has it: `**Answer:** B`. */
const BOLD_START = /^\*\*([^*]+)\*\*/
/** The gap before an option that shares its line with another. */
const WIDE_GAP = new RegExp(String.raw`(?<=\t|\s\s)(?=\(?${LETTER}[.)-]\s)`, 'i')
const ANY_GAP = new RegExp(String.raw`(?<=\s)(?=\(?${LETTER}[.)-]\s)`, 'i')
/** `B`, `b.` or `B) dog`, but not `C. S. Lewis`. */
const NAMES_OPTION = new RegExp(String.raw`^(?:${LETTER}\.?$|\(?${LETTER}\)(?:\s|$))`, 'i')
/** Options longer than this together cannot be played, however they are parted. */
const MOST_CHARACTERS = 2 * QUESTION_LIMITS.options * QUESTION_LIMITS.option

interface Block {
  readonly line: number
  readonly text: string[]
  /** The lines of each, from its letter on. */
  readonly options: string[][]
  answer?: string
  explanation?: string
}

/** A question, its lettered options and `ANSWER: B`, each on its own line. */
export function readAiken(lines: readonly string[]): Findings {
  const found = new Findings()
  found.form = 'aiken'
  for (const block of blocksOf(
    lines.map((line) => withoutDirection(line).trim().replace(BOLD_START, '$1')),
  )) {
    if (found.isFull) break
    found.add(block.line, draftOf(block))
  }
  return found
}

/** What follows `Answer:` in any language, if a line starts so. */
export function answerOn(line: string): string | undefined {
  return after(ANSWER, line)
}

function after(word: RegExp, line: string): string | undefined {
  const [start, label] = LABELLED.exec(line) ?? []
  if (!start) return undefined
  const wordings = [withoutDirection(label!).toLowerCase(), ...inEnglish(label!)]
  return wordings.some((words) => word.test(words)) ? line.slice(start.length) : undefined
}

function* blocksOf(lines: readonly string[]): Iterable<Block> {
  let block: Block | undefined
  for (const [at, line] of lines.entries()) {
    if (!line) continue
    const option = OPTION_LINE.exec(line)
    const answer = answerOn(line)
    const explanation = after(EXPLANATION, line)
    const isOpen = block && block.answer === undefined
    if (block && explanation !== undefined && block.explanation === undefined) {
      block.explanation = explanation
    } else if (block && isOpen && answer !== undefined) {
      block.answer = answer
    } else if (block && isOpen && option) {
      block.options.push([line])
    } else if (
      block &&
      isOpen &&
      lines[at - 1] &&
      !(block.options[0] && startsOptions(lines[at + 1]))
    ) {
      const continued = block.options.at(-1) ?? block.text
      continued.push(line)
    } else {
      if (block) yield block
      block = { line: at + 1, text: [line], options: [] }
    }
  }
  if (block) yield block
}

function startsOptions(line = ''): boolean {
  return placeOf(letterOf(line) ?? '') === 1
}

function letterOf(option: string): string | undefined {
  return OPTION_LINE.exec(option)?.[1]?.toUpperCase()
}

/** One space parts options only if letters are otherwise missing, since `A. John B. Watson` is one. */
function apart(lines: readonly string[]): readonly string[] {
  if (lines.join('').length > MOST_CHARACTERS) return lines
  const split = (gap: RegExp) =>
    lines.flatMap((line) => {
      const [first = '', ...rest] = line.split(gap)
      // In `A.  B. Watson`, the first gap is the option's own.
      return first.replace(OPTION_LINE, '') ? [first, ...rest] : line
    })
  const isWhole = (options: readonly string[]) => {
    const places = options.map((option) => placeOf(letterOf(option) ?? '') ?? 0)
    return places.length > 1 && places.sort((a, b) => a - b).every((place, at) => place === at + 1)
  }
  return [split(WIDE_GAP), lines, split(ANY_GAP)].find(isWhole) ?? lines
}

function draftOf({ text, options: written, answer, explanation }: Block): Draft {
  const options = apart(written.map((lines) => lines.join(' ')))
  const question = { text: text.join('\n'), ...(explanation && { explanation }) }
  // A lone letter names an option, though the options were not found.
  if (options.length === 0 && !NAMES_OPTION.test(answer ?? '')) {
    return { ...question, answers: answer ? [answer] : [] }
  }
  const texts = options.map((option) => option.replace(OPTION_LINE, '').trim())
  const places = new Map<number, string>()
  const faults: QuestionFileFault[] = []
  for (const [at, option] of options.entries()) {
    const letter = letterOf(option)!
    const place = placeOf(letter)!
    if (places.has(place) && faults.length === 0) {
      faults.push(
        fault('not-understood', say('option-letter-twice', { text: quote(letter) }), 'options'),
      )
    }
    places.set(place, texts[at]!)
  }
  const right = answer ? readRight(answer, places, ['letter', 'text'], 'letter') : { answers: [] }
  return {
    ...question,
    ...(texts.length > 0 && { options: texts }),
    answers: right.answers,
    faults: [...faults, ...(right.faults ?? [])],
  }
}
