/** Words or phrases, parted by commas. One spelling of each is enough: see `spelling.ts`. */
type Words = string

/** What files in a language other than English say. */
export interface Language {
  /** Articles and "of", which a heading means the same without. */
  readonly particles: Words
  readonly and: Words
  readonly board: BoardWords
  readonly questions: QuestionWords
}

export type BoardWords = Readonly<
  Record<
    // Kinds of jump. A word that is the same for one and for several is in both lists.
    | ('snake' | 'snakes' | 'ladder' | 'ladders' | 'portal' | 'jump')
    // Headings.
    | ('from' | 'to' | 'head' | 'tail' | 'top' | 'bottom' | 'type' | 'label' | 'square')
    // Settings, and their values.
    | ('name' | 'size' | 'goal' | 'columns' | 'rows' | 'board' | 'effects' | 'rules')
    | ('skipTurn' | 'rollAgain' | 'plain')
    // The word between the numbers of a typed jump, and others that may stand around them.
    | ('between' | 'around'),
    Words
  >
>

export interface QuestionWords {
  /** By the English word that each stands for. A heading may join them in either order. */
  readonly headings: Readonly<Record<HeadingWord, Words>>
  /** What a column of types may say. */
  readonly kinds: Readonly<Record<QuestionKind, Words>>
  /** Each run of letters that options are given, in order. A slash parts ways to write one. */
  readonly letters: readonly string[]
  /** "First", "second" and so on, in the same way. */
  readonly ordinals: string
  /** The first of each is what players are offered. */
  readonly true: Words
  readonly false: Words
}

export type QuestionKind = 'choice' | 'several' | 'trueOrFalse' | 'typed' | 'open' | 'matching'

type HeadingWord =
  | ('question' | 'term' | 'definition' | 'answer' | 'key' | 'option' | 'options')
  | ('correct' | 'wrong' | 'also' | 'letter' | 'number' | 'text')
  | ('explanation' | 'tolerance' | 'type' | 'image' | 'time')
