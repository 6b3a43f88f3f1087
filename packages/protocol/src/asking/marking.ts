// Putting a question to a player, and marking what they give.
import { isRight, QUESTION_LIMITS, type Question } from '@ladders/engine/questions'
import { type Refused, refused } from '../refusals.ts'
import type { AskedQuestion, Marking } from './asked.ts'
import { randomFor, shuffled } from './chance.ts'

/** One putting of a question, which has an order of options of its own. */
export interface Asking {
  readonly secret: string
  readonly seat: number
  /** The number of the roll. */
  readonly roll: number
}

/** These go first and last whichever is right: a file's own order may give the answer away. */
const FIRST = /* @__PURE__ */ anyOf(
  'true|yes',
  'benar|betul|ya',
  'verdadero|cierto|sí',
  'सही|सत्य|हाँ|हां',
  'صح|صحيح|صواب|نعم',
)
const LAST = /* @__PURE__ */ anyOf(
  'false|no|both|neither|(all|none|both|neither) of (the above|these|them)',
  'salah|tidak|(semua|semuanya|keduanya)( jawaban| pilihan)?( di ?atas)?( benar| salah)?|tidak ada( jawaban)? yang benar',
  'falso|ambas|ambos|(tod[ao]s|ningun[ao] de) l[ao]s anteriores|(todas son|ninguna es) correctas?',
  'ग़?लत|असत्य|नहीं|दोनों|(उपरोक्त|उपर्युक्त|ये) (सभी|दोनों)|(इनमें|(उपरोक्त|उपर्युक्त) में) से कोई नहीं',
  'خط[أا]|لا|كلاهما|(جميع|كل) ما (سبق|ذكر)( صحيح)?|(لا ?شيء|ليس) مما (سبق|ذكر)',
)
const LETTER = '[a-fأابجدकखगघअबसद]'
/** Two lone letters and a short word of any language: "Both (a) & (c)", "A, B or D", "A और B". */
const NAMES_OTHERS = new RegExp(
  String.raw`(?:^|[\s,،(])${LETTER}\)?[,،]? (?:[\p{L}\p{M}&]{1,4} (?:option )?|و)\(?${LETTER}(?:$|[\s,،.)])`,
  'iu',
)

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(String.raw`^(?:${patterns.join('|')})[^\p{L}\p{N}]*$`, 'iu')
}

/** Controls, lone surrogates, and the marks that reverse the text around an answer. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u

/** What a player may see of a question before answering it. */
export function askedOf({ text, options, answers }: Question, asking: Asking): AskedQuestion {
  if (options) return { text, options: inOrderShown(options, asking) }
  return answers.every((answer) => /^\p{Nd}+$/u.test(answer)) ? { text, numeric: true } : { text }
}

function inOrderShown(options: readonly string[], { secret, seat, roll }: Asking): string[] {
  if (options.some((option) => NAMES_OTHERS.test(option))) return [...options]
  const rank = (option: string) => Number(LAST.test(option)) - Number(FIRST.test(option))
  const order = shuffled(options, randomFor(secret, `options ${seat} ${roll}`))
  return order.sort((a, b) => rank(a) - rank(b) || (rank(a) && a.localeCompare(b, 'en')))
}

/** A refusal, unless the text is one of a question's options, or could be its typed answer. */
export function unlessAnswer({ options }: Question, given: string): Refused | null {
  const invalid = (reason: string, params?: Record<string, number>) =>
    refused('invalid-answer', { reason, params })
  if (options) return options.includes(given) ? null : invalid('not-an-option')
  if (given.trim() === '') return invalid('blank-answer')
  const characters = QUESTION_LIMITS.answer
  if (given.length > characters) return invalid('answer-too-long', { characters })
  return UNPRINTABLE.test(given) ? invalid('unprintable-answer') : null
}

/** Marks an answer. To rebuild a stored marking, pass the stored `right`. */
export function markingOf(
  question: Question,
  given: string | null,
  right: boolean = given !== null && isRight(question, given),
): Marking {
  const { answers, explanation } = question
  const answer = given !== null && answers.includes(given) ? given : answers[0]!
  return { right, given, answer, ...(explanation && { explanation }) }
}
