import { MAX_FAULTS } from '@ladders/engine'
import { parseQuestions, QUESTION_LIMITS, type Question } from '@ladders/engine/questions'
import type { FileFault } from '../faults.ts'
import type { Sentence } from '../sentence.ts'
import type { QuestionEntry, QuestionFileFault, QuestionForm, QuestionNote } from './file.ts'

/** A question as a reader hands it over, with the faults that only that reader can see. */
export type Draft = Question & Partial<Pick<QuestionEntry, 'faults' | 'readings'>>

/** After one of these, to add that there is no right answer would mislead. */
const EXPLAIN_NO_ANSWER = [
  'ambiguous',
  'unplayable-kind',
  'not-understood',
  'right-answer-not-an-option',
]

export function fault(
  code: QuestionFileFault['code'],
  sentence: Sentence,
  field?: keyof Question,
): QuestionFileFault {
  return { code, ...sentence, ...(field && { field }) }
}

/** What a reader has found so far. */
export class Findings {
  form: QuestionForm | undefined
  readonly entries: QuestionEntry[] = []
  readonly notes: QuestionNote[] = []
  /** Why the file as a whole cannot be read. */
  refusal: QuestionFileFault | undefined

  /** Whether there are too many questions for a set, so that reading on is wasted work. */
  get isFull(): boolean {
    return this.entries.length > QUESTION_LIMITS.questions
  }

  add(line: number, { faults: seen = [], readings, ...question }: Draft): void {
    const parsed = parseQuestions([question])
    const isExplained = seen.some(({ code }) => EXPLAIN_NO_ANSWER.includes(code))
    const others = (parsed.ok ? [] : parsed.error.faults)
      .filter(({ code }) => !(isExplained && code === 'no-right-answer'))
      .map(({ index: _, ...other }) => other)
    this.entries.push({
      line,
      question: parsed.ok ? parsed.value[0]! : question,
      faults: [...seen, ...others].map((each) => ({ ...each, line })),
      ...(readings && { readings }),
    })
  }

  note(code: QuestionNote['code'], sentence: Sentence, line?: number): void {
    if (this.notes.length < MAX_FAULTS)
      this.notes.push({ code, ...sentence, ...(line && { line }) })
  }

  /** For what may hold on many lines. The note has the first. */
  noteOnce(code: QuestionNote['code'], sentence: Sentence, line?: number): void {
    if (!this.notes.some(({ reason }) => reason === sentence.reason))
      this.note(code, sentence, line)
  }

  refuse(code: QuestionFileFault['code'], sentence: Sentence, line?: number): this {
    this.refusal = { code, ...sentence, ...(line && { line }) }
    return this
  }

  /** Takes over a refusal from the code that board files share. */
  refuseAs({ code, reason, message, params, line }: FileFault): this {
    const sentence = { reason: reason!, message, ...(params && { params }) }
    return this.refuse(code as QuestionFileFault['code'], sentence, line)
  }
}
