import type { Refusal } from '@ladders/engine'
import type { Question, QuestionFaultCode } from '@ladders/engine/questions'

/** `sheet` is a table with headings of its own, in a workbook, CSV or pasted cells. */
export type QuestionForm =
  'json' | 'sheet' | 'kahoot' | 'blooket' | 'quizizz' | 'aiken' | 'gift' | 'flashcards'

/** How a cell names the right option. */
export type RightBy = 'letter' | 'number' | 'text'

export interface ReadQuestionsOptions {
  /** The sheet of a workbook to read. By default it is the first that holds questions. */
  readonly sheet?: string | undefined
  /** Settles every ambiguous row that can be read this way. */
  readonly rightBy?: RightBy | undefined
  /** The language of the options "True" and "False" in GIFT, such as `es`. By default English. */
  readonly language?: string | undefined
}

/** One thing that a cell naming the right option may mean. */
export interface Reading {
  readonly by: RightBy
  readonly answers: readonly string[]
}

export type QuestionFileFaultCode =
  | QuestionFaultCode
  // In one question.
  | 'ambiguous'
  | 'needs-picture'
  | 'unplayable-kind'
  | 'not-understood'
  // In a file as a whole.
  | 'too-large'
  | 'not-text'
  | 'empty'
  | 'syntax'
  | 'unknown-form'

/** One thing wrong with a question or a file. The message does not repeat the line. */
export interface QuestionFileFault extends Refusal<QuestionFileFaultCode> {
  /** Counted from 1. In a workbook it is the row. */
  readonly line?: number
  /** The part of the question at fault, and which of its options or answers, from 0. */
  readonly field?: keyof Question
  readonly item?: number
}

/** Something that the reader assumed or passed over. Show it to whoever gave the file. */
export interface QuestionNote extends Refusal<'not-read' | 'assumed'> {
  readonly line?: number
}

/** A question as the file has it. */
export interface QuestionEntry {
  /** Where it begins, counted from 1. In a workbook it is the row. */
  readonly line: number
  /** If there are faults, as much as could be read: the right shape, but perhaps blank or too long. */
  readonly question: Question
  /** Empty if it can be played. */
  readonly faults: readonly QuestionFileFault[]
  /** With the fault `ambiguous`: two or more to pick from. Until then `answers` is empty. */
  readonly readings?: readonly Reading[]
}

/** What was found in a file, whether or not any of it can be played. */
export interface FoundQuestions {
  /** Every question, playable or not, in the file's order. */
  readonly entries: readonly QuestionEntry[]
  readonly notes: readonly QuestionNote[]
  /** Of a workbook: the sheet that was read, and all that are filled. */
  readonly sheet?: string
  readonly sheets?: readonly string[]
}

export interface QuestionFile extends FoundQuestions {
  readonly form: QuestionForm
  /** Those that can be played: one or more, which `parseQuestions` accepts as a set. */
  readonly questions: readonly Question[]
}

/** Why a file gives no question to play. Its `entries`, if it has any, can still be mended. */
export interface InvalidQuestionFile extends Refusal<'invalid-question-file'>, FoundQuestions {
  readonly form?: QuestionForm
  /** What is wrong with the file or, if it has entries, with them: up to 500. */
  readonly faults: readonly QuestionFileFault[]
  readonly truncated?: true
}
