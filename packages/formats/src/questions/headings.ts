import { inEvery } from '../languages/index.ts'
import type { QuestionKind } from '../languages/language.ts'
import { vocabulary, withPlainNumbers } from '../spelling.ts'
import type { QuestionForm, RightBy } from './file.ts'
import { inEnglish } from './words.ts'

export type Role =
  | 'question'
  | 'option'
  /** A wrong option. Beside one, the right answer is an option too. */
  | 'wrong'
  | 'right'
  /** One more right answer. */
  | 'also'
  | 'explanation'
  | 'tolerance'
  | 'type'
  | 'picture'
  /** What has no part in a game. */
  | 'unused'

export interface Heading {
  readonly role: Role
  /** An option's letter or number, from 1. */
  readonly place?: number
  /** The one way in which the column names the right option, if the heading says. */
  readonly by?: RightBy
}

const PLACE = '(?<place>[a-j]|[1-9]|10)'
const OPTION = '(?:option|choice|answer|alternative|opt|ans)'
const RIGHT = '(?:correct|right)'

/** Every heading that is known, as {@link plain} leaves it. The first to match holds. */
const HEADINGS: readonly (readonly [pattern: string, role: Role, by?: RightBy])[] = [
  ['question text|question title|question stem', 'question'],
  ['questions?|prompt|stem', 'question'],
  ['q|term|word|front', 'question'],
  [`(?:${RIGHT}|${OPTION}|${RIGHT} ${OPTION}) letters?`, 'right', 'letter'],
  [`${RIGHT}(?: ${OPTION})? (?:numbers?|no)|answer number`, 'right', 'number'],
  [`(?:${RIGHT}|answer|${RIGHT} ${OPTION}) text`, 'right', 'text'],
  [
    `${RIGHT}(?: ?${OPTION}s?)?|answers?|ans|(?:answer )?key|solution|definition|meaning|back`,
    'right',
  ],
  [`${RIGHT}(?: ${OPTION})? ?1`, 'right'],
  [String.raw`(?:also ${RIGHT}|${RIGHT}(?: ${OPTION})?|(?:alternative|other) answer) ?\d*`, 'also'],
  [`(?:${OPTION} ?){0,2}${PLACE}|option|choice`, 'option'],
  [`(?:wrong|incorrect|distractor)(?: ?${OPTION})? ?${PLACE}?`, 'wrong'],
  ['(?:answer )?explanation|(?:general )?feedback|rationale|reason|why', 'explanation'],
  ['tolerance|margin', 'tolerance'],
  ['(?:question )?type', 'type'],
  ['(?:question )?(?:image|picture|photo|audio|video)(?: link| url)?', 'picture'],
  ['(?:question |q ?)?(?:#|no|nr|number|id)|time(?: limit| in seconds)?|typing answer', 'unused'],
]
const PATTERNS = HEADINGS.map(([pattern]) => new RegExp(`^(?:${pattern})$`))
const ALL_OPTIONS = new RegExp(`^(?:(?:answer|possible|multiple) )?${OPTION}s$`)
const LONGEST_HEADING = 200

/** Without case, punctuation, or the advice that follows a dash or stands in brackets. */
function plain(cell: string): string {
  return withPlainNumbers(cell)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(([a-j\d]|[^\p{ASCII}\s]{1,2})\)/gu, ' $1')
    .replace(/\([^()]*\)|\s[-–—]\s.*/gs, ' ')
    .replace(/[\s_.:*)\p{Cf}-]+/gu, ' ')
    .trim()
}

/** A heading as it is written, and then in English. */
export function wordingsOf(cell: string): string[] {
  if (!cell || cell.length > LONGEST_HEADING) return []
  const words = plain(cell)
  return [words, ...inEnglish(words)]
}

/** A lower `rank` is a surer heading for its role. */
export function headingOf(cell: string): (Heading & { readonly rank: number }) | undefined {
  const rankOf = (words: string) => PATTERNS.findIndex((pattern) => pattern.test(words))
  const words = wordingsOf(cell).find((wording) => rankOf(wording) >= 0)
  if (words === undefined) return undefined
  const rank = rankOf(words)
  const [, role, by] = HEADINGS[rank]!
  const label = PATTERNS[rank]!.exec(words)!.groups?.place
  const place = label && (Number(label) || label.charCodeAt(0) - 96)
  return { role, rank, ...(by && { by }), ...(place && { place }) }
}

/** Whether a heading has the very word, and is not just a near one such as "term". */
export function namesQuestions(cell: string): boolean {
  return (
    /^\s*question/i.test(cell) ||
    inEnglish(cell).some((words) => /^question(?: text| number)?$/.test(words))
  )
}

/** Whether a heading could stand over all of the options, in a cell merged across their columns. */
export function namesAllOptions(cell: string): boolean {
  return wordingsOf(cell).some(
    // Indonesian and Hindi have one word for an option and for several.
    (words, at) => ALL_OPTIONS.test(words) || (at > 0 && /^(?:answer )?option$/.test(words)),
  )
}

/** Each quiz site's template has all of its headings. */
const TEMPLATES: readonly (readonly [QuestionForm, ...RegExp[]])[] = [
  ['kahoot', /^question\s+[-–]\s+max \d+/i, /^correct answer/i],
  [
    'blooket',
    /^question text$/i,
    /^correct answer\(s\)\s*(?:\(only include answer|$)/i,
    /^time limit/i,
  ],
  [
    'quizizz',
    /^question text$/i,
    /^question type$/i,
    /^option 1$/i,
    /^time in seconds|^image link/i,
  ],
]

export function formOf(headings: readonly string[]): QuestionForm {
  const isThere = (pattern: RegExp) =>
    headings.some((heading) => pattern.test(heading.normalize('NFKC').trim()))
  return TEMPLATES.find(([, ...patterns]) => patterns.every(isThere))?.[0] ?? 'sheet'
}

/** The question in the row of help under Quizizz's headings. */
export const HELP_ROW: RegExp = /^text of the question\s+\(required\)/i

export type Kind = QuestionKind

/** What a column of types may say, in letters alone. */
const KINDS: readonly (readonly [RegExp, Kind])[] = [
  [/^(?:multiplechoice|multichoice|singlechoice|choice|mcq?|quiz|dropdown)$/, 'choice'],
  [/^(?:checkbox(?:es)?|multiselect|multipleselect|multipleresponse)$/, 'several'],
  [/^(?:true(?:or)?false|tf)$/, 'trueOrFalse'],
  [/^(?:typing|typed|typeanswer|fillin(?:the)?blanks?|shortanswer|numeric(?:al)?)$/, 'typed'],
  [/^(?:openended|essay|poll|draw|survey|wordcloud|(?:video|audio)response)$/, 'open'],
  [/^match(?:ing)?$/, 'matching'],
]

const kindInOtherLanguage = vocabulary<Kind>(
  Object.fromEntries(
    KINDS.map(([, kind]) => [kind, inEvery(({ questions }) => questions.kinds[kind])]),
  ),
)

export function kindOf(cell: string): Kind | undefined {
  const letters = lettersOf(cell)
  return KINDS.find(([pattern]) => pattern.test(letters))?.[1] ?? kindInOtherLanguage(cell)
}

/** Blooket's mark of a typed question. Under a heading such as "Topic" the word is no mark. */
export function marksTyping(cell: string, heading: string): boolean {
  return cell !== '' && lettersOf(cell) === 'typing' && /^$|typ/.test(lettersOf(heading))
}

function lettersOf(cell: string): string {
  return cell.slice(0, LONGEST_HEADING).normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '')
}
