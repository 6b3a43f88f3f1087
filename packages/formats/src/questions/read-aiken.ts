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

interface Block {
  readonly line: number
  readonly text: string[]
  readonly options: { readonly letter: string; readonly lines: string[] }[]
  answer?: string
  explanation?: string
}

/** A question, its lettered options and `ANSWER: B`, each on its own line. */
export function readAiken(lines: readonly string[]): Findings {
  const found = new Findings()
  found.form = 'aiken'
  for (const block of blocksOf(lines)) {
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
      block.options.push({
        letter: option[1]!.toUpperCase(),
        lines: [line.slice(option[0].length)],
      })
    } else if (
      block &&
      isOpen &&
      lines[at - 1] &&
      !(block.options[0] && startsOptions(lines[at + 1]))
    ) {
      const continued = block.options.at(-1)?.lines ?? block.text
      continued.push(line)
    } else {
      if (block) yield block
      block = { line: at + 1, text: [line], options: [] }
    }
  }
  if (block) yield block
}

function startsOptions(line = ''): boolean {
  return OPTION_LINE.exec(line)?.[1]?.toUpperCase() === 'A'
}

function draftOf({ text, options, answer, explanation }: Block): Draft {
  const question = { text: text.join('\n'), ...(explanation && { explanation }) }
  // A lone letter names an option, though the options were not found.
  if (options.length === 0 && !/^[a-j]$/i.test(answer ?? '')) {
    return { ...question, answers: answer ? [answer] : [] }
  }
  const texts = options.map(({ lines }) => lines.join(' ').trim())
  const places = new Map<number, string>()
  const faults: QuestionFileFault[] = []
  for (const [at, { letter }] of options.entries()) {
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
