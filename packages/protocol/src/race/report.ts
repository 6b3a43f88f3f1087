// What a teacher learns from a race.
import type { GameStatus } from '../game.ts'

/** A report cuts longer texts short with "…", so that its size has a bound. */
export const REPORT_TEXT_LENGTH = 200

/** Answers, and how many of them were right. */
export interface Score {
  readonly answered: number
  readonly right: number
}

/** How a class did on one question. */
export interface QuestionResult extends Score {
  /** Its place in the set, from 0. */
  readonly index: number
  readonly text: string
  /** A right answer. */
  readonly answer: string
  /** The pupils who answered it, and those of them who got it wrong at least once. */
  readonly pupils: number
  readonly missedBy: number
  /** `null` if there was none, or pupils' answers have been erased. */
  readonly commonestWrong: { readonly given: string; readonly count: number } | null
}

/** How one pupil did. */
export interface PupilResult extends Score {
  readonly seatId: number
  readonly name: string
  readonly laps: number
  readonly square: number
  /** They are no longer in the race. Their answers still count. */
  readonly removed: boolean
  /** Their row of the grid, a character for each of the report's `questions`. Read it with `markAt`. */
  readonly marks: string
}

/** A race's results so far. It is the teacher's alone. */
export interface RaceReport extends Score {
  readonly code: string
  readonly version: number
  readonly status: GameStatus
  readonly questionsName: string
  /** In the set. */
  readonly questionCount: number
  readonly minutes: number
  readonly startedAt: number | null
  readonly endedAt: number | null
  /** Pupils' names and answers have been erased, and their marks remain. */
  readonly namesErased: boolean
  /** Those that someone has answered, in the set's order. */
  readonly questions: readonly QuestionResult[]
  /** By `seatId`. */
  readonly pupils: readonly PupilResult[]
}

/** How a pupil did on a question: right each time, wrong each time, some of each, or not asked. */
export type Mark = 'right' | 'wrong' | 'mixed' | 'unasked'

/** The character that stands for each mark in a pupil's `marks`. */
export const MARK_CHARACTERS: Readonly<Record<Mark, string>> = {
  right: 'r',
  wrong: 'w',
  mixed: 'm',
  unasked: '.',
}

const MARKS = /* @__PURE__ */ Object.keys(MARK_CHARACTERS) as Mark[]

/** A cell of the grid. `column` is a position in the report's `questions`. */
export function markAt({ marks }: PupilResult, column: number): Mark {
  return MARKS.find((mark) => MARK_CHARACTERS[mark] === marks[column]) ?? 'unasked'
}

/** The questions that anyone got wrong: by how many pupils did, and then by the share wrong. */
export function mostMissed({ questions }: Pick<RaceReport, 'questions'>): QuestionResult[] {
  return questions
    .filter(({ missedBy }) => missedBy > 0)
    .sort((a, b) => b.missedBy - a.missedBy || a.right / a.answered - b.right / b.answered)
}
