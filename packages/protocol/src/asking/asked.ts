// What a player is shown of a question, before and after answering it.

/** A question as it is put to a player. It holds no answer. */
export interface AskedQuestion {
  readonly text: string
  /** In the order shown. Without them, the answer is typed. */
  readonly options?: readonly string[]
  /** Digits are all that it takes to type the answer. */
  readonly numeric?: true
}

/** How a question went. It is sent only once the answer is stored. */
export interface Marking {
  readonly right: boolean
  /** `null` if the time ran out, or the text was abusive or has been erased. */
  readonly given: string | null
  /** A right answer. */
  readonly answer: string
  readonly explanation?: string
}
