import { QUESTION_LIMITS } from '@ladders/engine/questions'
import { quote } from '../faults.ts'
import type { QuestionFileFault } from './file.ts'
import { type Draft, Findings, fault } from './findings.ts'
import { readRight } from './right-option.ts'
import { say } from './sentences.ts'

export const ANSWER_LINE: RegExp =
  /^(?:(?:correct|right) answer|answer|correct|ans)\s{0,8}[:：]\s*/i
/** `A. text`, `b) text` or `(C) text`, but not `e.g.` or `B.C.` */
export const OPTION_LINE: RegExp = /^\(?([a-j])(?:\)|\.(?![a-z]\.))\s*/i
const EXPLANATION_LINE = /^(?:explanation|feedback)\s{0,8}[:：]\s*/i
/** As text copied from a chat has it: `**Answer:** B`. */
const BOLD_START = /^\*\*([^*]+)\*\*/
/** The gap before an option that shares its line with another. */
const WIDE_GAP = /(?<=\t|\s\s)(?=\(?[a-j][.)]\s)/i
const ANY_GAP = /(?<=\s)(?=\(?[a-j][.)]\s)/i
/** `B`, `b.` or `B) dog`, but not `C. S. Lewis`. */
const NAMES_OPTION = /^(?:[a-j]\.?$|\(?[a-j]\)(?:\s|$))/i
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
  for (const block of blocksOf(lines.map((line) => line.replace(BOLD_START, '$1')))) {
    if (found.isFull) break
    found.add(block.line, draftOf(block))
  }
  return found
}

function* blocksOf(lines: readonly string[]): Iterable<Block> {
  let block: Block | undefined
  for (const [at, line] of lines.entries()) {
    if (!line) continue
    const option = OPTION_LINE.exec(line)
    const answer = ANSWER_LINE.exec(line)
    const explanation = EXPLANATION_LINE.exec(line)
    const isOpen = block && block.answer === undefined
    if (block && explanation && block.explanation === undefined) {
      block.explanation = line.slice(explanation[0].length)
    } else if (block && isOpen && answer) {
      block.answer = line.slice(answer[0].length)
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
  return letterOf(line) === 'A'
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
    const letters = options.map(letterOf).sort().join('')
    return letters.length > 1 && 'ABCDEFGHIJ'.startsWith(letters)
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
    const place = letter.charCodeAt(0) - 64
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
