import {
  type FaultList,
  type Fields,
  isFields,
  isFull,
  listFaults,
  show,
  unknownFields,
} from '../input.ts'
import { ok, type Refusal, type Result, refuse } from '../result.ts'
import { isNumber, normalAnswer } from './marking.ts'
import { QUESTION_LIMITS as LIMITS, type Question } from './question.ts'

export type QuestionFaultCode =
  | 'question-not-an-object'
  | 'question-unknown-field'
  | 'question-not-a-list'
  | 'question-not-text'
  | 'question-blank'
  | 'question-too-long'
  | 'question-unprintable'
  | 'option-count'
  | 'option-repeated'
  | 'no-right-answer'
  | 'too-many-answers'
  | 'right-answer-not-an-option'
  | 'wrong-tolerance'
  | 'tolerance-without-number'

type Part = 'text' | 'option' | 'answer' | 'explanation'

const PARTS = {
  text: 'The question',
  option: 'An option',
  answer: 'An answer',
  explanation: 'The explanation',
}

const SENTENCES: Record<QuestionFaultCode, (params: Fields) => string> = {
  'question-not-an-object': () => 'A question must be an object, with "text" and "answers".',
  'question-unknown-field': ({ name }) => `A question has no field ${name}.`,
  'question-not-a-list': ({ name }) => `${name} must be a list.`,
  'question-not-text': ({ part }) => `${PARTS[part as Part]} must be text.`,
  'question-blank': ({ part }) => `${PARTS[part as Part]} is blank.`,
  'question-too-long': ({ part, length, most }) =>
    `${PARTS[part as Part]} has ${length} characters. Shorten it to ${most}.`,
  'question-unprintable': ({ part }) =>
    `${PARTS[part as Part]} holds a character that cannot be printed.`,
  'option-count': ({ fewest, most, count }) =>
    `Give ${fewest} to ${most} options, not ${count}, or none for a typed answer.`,
  'option-repeated': ({ text }) => `The option ${text} is there twice.`,
  'no-right-answer': () => 'There is no right answer.',
  'too-many-answers': ({ most }) => `Give at most ${most} right answers.`,
  'right-answer-not-an-option': ({ text }) => `The right answer ${text} is not an option.`,
  'wrong-tolerance': () => 'The tolerance must be a number, 0 or more.',
  'tolerance-without-number': () => 'A tolerance needs a typed answer that is a number.',
}

/** One thing wrong with a question. Its message does not say which question. */
export interface QuestionFault extends Refusal<QuestionFaultCode> {
  /** Absent if the fault is in the question as a whole. */
  readonly field?: keyof Question
  /** Which of the options or answers, from 0. */
  readonly item?: number
}

/** Why a set cannot be used. `faults` is empty if that is its shape or its size. */
export interface InvalidQuestions
  extends Refusal<'invalid-questions'>,
    FaultList<QuestionFault & { readonly index: number }> {}

type Place = Pick<QuestionFault, 'field' | 'item'>
type Report = (code: QuestionFaultCode, place: Place, params?: Fields) => void

const FIELDS = ['text', 'options', 'answers', 'explanation', 'tolerance']
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}]/u

/**
 * Checks a list of questions, or `{ questions }`. It gives copies with their fields in one order,
 * without outer spaces, and without a blank explanation or a tolerance of 0.
 */
export function parseQuestions(input: unknown): Result<readonly Question[], InvalidQuestions> {
  const list = isFields(input) ? input.questions : input
  if (!Array.isArray(list)) return refuseSet('not-questions', 'The questions must be a list.')
  if (list.length === 0) return refuseSet('no-questions', 'There are no questions.')
  if (list.length > LIMITS.questions) {
    const most = LIMITS.questions
    return refuseSet('too-many-questions', `A set holds at most ${most} questions.`, { most })
  }

  const faults: InvalidQuestions['faults'][number][] = []
  const questions: Question[] = []
  for (let index = 0; index < list.length && !isFull(faults); index++) {
    const read = readQuestion(list[index])
    questions.push(read.question)
    faults.push(...read.faults.map((fault) => ({ ...fault, index })))
  }
  const [fault] = faults
  if (fault) {
    const number = fault.index + 1
    const message = `Question ${number}: ${fault.message}`
    return refuse({
      ...listFaults(faults),
      code: 'invalid-questions',
      message,
      params: { number, fault },
    })
  }
  if (utf8Length(JSON.stringify(questions)) <= LIMITS.bytes) return ok(questions)
  const megabytes = LIMITS.bytes / 1e6
  const message = `A set holds at most ${megabytes} MB of text. Split it in two.`
  return refuseSet('questions-too-large', message, { megabytes })
}

/** All that is wrong with one question: nothing if it can be played. */
export function questionFaults(question: unknown): readonly QuestionFault[] {
  return readQuestion(question).faults
}

function refuseSet(reason: string, message: string, params?: Fields) {
  return refuse({ code: 'invalid-questions', reason, message, params, faults: [] })
}

/** The question means something only if there are no faults. */
function readQuestion(input: unknown): { question: Question; faults: QuestionFault[] } {
  const faults: QuestionFault[] = []
  const report: Report = (code, place, params = {}) => {
    faults.push({ code, message: SENTENCES[code](params), params, ...place })
  }
  if (!isFields(input)) {
    report('question-not-an-object', {})
    return { question: { text: '', answers: [] }, faults }
  }
  for (const [key] of unknownFields(input, FIELDS)) {
    report('question-unknown-field', {}, { name: show(key) })
  }
  const text = readText(input.text ?? '', 'text', { field: 'text' }, report)
  const options = input.options === undefined ? undefined : readOptions(input.options, report)
  const answers = readAnswers(input.answers ?? [], options, report)
  const explanation = readText(
    input.explanation ?? '',
    'explanation',
    { field: 'explanation' },
    report,
  )
  const tolerance = readTolerance(input.tolerance ?? 0, options ? undefined : answers, report)
  const question = {
    text,
    ...(options && { options }),
    answers,
    ...(explanation && { explanation }),
    ...(tolerance > 0 && { tolerance }),
  }
  return { question, faults }
}

function readText(value: unknown, part: Part, place: Place, report: Report): string {
  if (typeof value !== 'string') {
    report('question-not-text', place, { part })
    return ''
  }
  const text = value.replace(/\r\n?/g, '\n').trim()
  if (text.length > LIMITS[part]) {
    report('question-too-long', place, { part, length: text.length, most: LIMITS[part] })
  } else if (UNPRINTABLE.test(text)) report('question-unprintable', place, { part })
  else if (part !== 'explanation' && isBlank(text)) report('question-blank', place, { part })
  return text
}

function isBlank(text: string): boolean {
  return !/[!-~]/.test(text) && normalAnswer(text) === ''
}

function readOptions(value: unknown, report: Report): string[] {
  const field = 'options'
  if (!Array.isArray(value)) {
    report('question-not-a-list', { field }, { name: show(field) })
    return []
  }
  const { fewestOptions: fewest, options: most } = LIMITS
  if (value.length < fewest || value.length > most) {
    report('option-count', { field }, { fewest, most, count: value.length })
  }
  if (value.length > most) return []
  const seen = new Set<string>()
  return Array.from(value, (entry, item) => {
    const option = readText(entry, 'option', { field, item }, report)
    const shown = option.normalize()
    if (option && seen.has(shown))
      report('option-repeated', { field, item }, { text: show(option) })
    seen.add(shown)
    return option
  })
}

function readAnswers(value: unknown, options: string[] | undefined, report: Report): string[] {
  const field = 'answers'
  if (!Array.isArray(value)) report('question-not-a-list', { field }, { name: show(field) })
  else if (value.length === 0) report('no-right-answer', { field })
  else if (value.length > LIMITS.answers) {
    report('too-many-answers', { field }, { most: LIMITS.answers })
  } else {
    const answers = Array.from(value, (entry, item) => {
      const answer = readText(entry, 'answer', { field, item }, report)
      if (answer && options?.length && !options.includes(answer)) {
        report('right-answer-not-an-option', { field, item }, { text: show(answer) })
      }
      return answer
    })
    return [...new Set(answers)]
  }
  return []
}

function readTolerance(value: unknown, typed: string[] | undefined, report: Report): number {
  const field = 'tolerance'
  if (typeof value !== 'number' || !Number.isFinite(value) || value < 0) {
    report('wrong-tolerance', { field })
    return 0
  }
  if (value > 0 && !typed?.some(isNumber)) report('tolerance-without-number', { field })
  return value
}

function utf8Length(text: string): number {
  let bytes = text.length
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index)
    // Each half of a surrogate pair stands for two of its four bytes.
    if (unit >= 0x80) bytes += unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 1 : 2
  }
  return bytes
}
