/** Something to ask a player. It is plain JSON. */
export interface Question {
  readonly text: string
  /** With these the player picks one; without, they type. */
  readonly options?: readonly string[]
  /** Any one is right. Where there are options, each is one of them. */
  readonly answers: readonly string[]
  /** Shown once the question is answered. */
  readonly explanation?: string
  /** How far a typed number may be from an answer, either way. */
  readonly tolerance?: number
}

/** Lengths are in UTF-16 units, as `length` and an input's `maxLength` count them. */
export const QUESTION_LIMITS = {
  /** In a set. */
  questions: 2000,
  /** Of a set as JSON, in UTF-8. */
  bytes: 2_000_000,
  /** The length of a question's text. */
  text: 1000,
  /** The length of an option. */
  option: 300,
  /** The length of an answer: a right one, or one that a player picks or types. */
  answer: 300,
  /** The length of an explanation. */
  explanation: 1000,
  fewestOptions: 2,
  /** In a question. */
  options: 6,
  /** Right answers to a question. */
  answers: 20,
} as const
