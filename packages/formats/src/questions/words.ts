// The words of question files in other languages, by the English that each stands for.
import { inEvery, LANGUAGES } from '../languages/index.ts'
import { oneOf, vocabulary, withoutDirection, wordsOf } from '../spelling.ts'

const EVERY = Object.values(LANGUAGES)
const LATIN = 'a b c d e f g h i j'
const LONGEST = { heading: 60, phrase: 3 }

/** The place of each entry in runs such as `أ/ا ب ج`, from 1. */
function placesIn(runs: readonly string[]): [string, number][] {
  return runs.flatMap((run) =>
    run
      .split(' ')
      .flatMap((ways, at) => ways.split('/').map((way): [string, number] => [way, at + 1])),
  )
}

const OTHER_LETTERS = placesIn(EVERY.flatMap(({ questions }) => questions.letters))
const PLACES = new Map([...placesIn([LATIN]), ...OTHER_LETTERS])

/** A pattern for an option's letter in a script other than Latin. */
export const OTHER_LETTER: string = OTHER_LETTERS.map(([letter]) => letter).join('|')

/** The place of the option that a letter of any script stands for, from 1. */
export function placeOf(letter: string): number | undefined {
  return PLACES.get(letter.toLowerCase())
}

const ENGLISH = new Map(
  [
    ...EVERY.flatMap(({ questions }) => Object.entries(questions.headings)).flatMap(
      ([english, phrases]) => phrases.split(',').map((phrase) => [phrase, english] as const),
    ),
    ...placesIn(EVERY.map(({ questions }) => questions.ordinals)),
    ...OTHER_LETTERS.map(([letter, place]) => [letter, LATIN.split(' ')[place - 1]!] as const),
  ].map(([phrase, english]) => [wordsOf(phrase).join(' '), String(english)]),
)
const isParticle = oneOf(inEvery(({ particles }) => particles))

/**
 * The ways to put a heading into English word for word: `Jawaban salah 1` gives `answer wrong 1`
 * and `wrong answer 1`. None, if no word of it is of another language.
 */
export function inEnglish(heading: string): string[] {
  if (heading.length > LONGEST.heading) return []
  const words = wordsOf(heading)
  const english: string[] = []
  let isTranslated = false
  for (let at = 0, length = 0; at < words.length; at += length) {
    const phrase = () => ENGLISH.get(words.slice(at, at + length).join(' '))
    length = Math.min(LONGEST.phrase, words.length - at)
    while (length > 1 && !phrase()) length--
    const meaning = phrase()
    isTranslated ||= meaning !== undefined
    if (meaning || !isParticle(words[at]!)) english.push(meaning ?? words[at]!)
  }
  if (!isTranslated) return []
  const places = english.filter((word) => /^(?:[a-j]|\d+)$/.test(word))
  const rest = english.filter((word) => !places.includes(word))
  return [rest, rest.toReversed()].map((order) => [...order, ...places].join(' '))
}

/** Whether a word is "and" or "or". */
export const joinsList: (word: string) => boolean = oneOf(
  `and, or, ${inEvery((language) => language.and)}`,
)

const TRUTHS = Object.entries({
  en: { true: 'True, t', false: 'False, f' },
  ...Object.fromEntries(Object.entries(LANGUAGES).map(([tag, { questions }]) => [tag, questions])),
}).map(([tag, words]) => ({
  tag,
  options: [words.true, words.false].map((list) => list.split(',')[0]!),
  truthOf: vocabulary({ true: words.true, false: words.false }),
}))

/** The options of a statement that is true or false, in a language or else in English. */
export function trueOrFalse(language = 'en'): readonly string[] {
  return (TRUTHS.find(({ tag }) => tag === language.split('-')[0]) ?? TRUTHS[0]!).options
}

/** Whether two texts are "true" and "false" in one language, in either order. */
export function areTrueAndFalse(texts: readonly string[]): boolean {
  return truthsOf(texts) !== undefined
}

function truthsOf(texts: readonly string[]) {
  if (texts.length !== 2 || texts.some((text) => text.trim().length < 2)) return undefined
  return TRUTHS.find(({ truthOf }) => texts.map(truthOf).sort().join() === 'false,true')
}

/** Of the options "true" and "false": the one that a cell names by its initial, or in other words. */
export function optionByTruth(cell: string, options: readonly string[]): string | undefined {
  const own = truthsOf(options)
  if (!own) return undefined
  const isInitial = withoutDirection(cell).replace(/[().]/g, '').length < 2
  const truth = (isInitial ? [own] : TRUTHS).map(({ truthOf }) => truthOf(cell)).find(Boolean)
  return options.find((option) => own.truthOf(option) === truth)
}

const languageOfWord = vocabulary(
  Object.fromEntries(
    Object.entries(LANGUAGES).map(([tag, { questions }]) => [
      tag,
      `${questions.kinds.trueOrFalse}, ${questions.headings.question}`,
    ]),
  ),
)

/** The language of the first of these that is "True/False" or "Question" in one other than English. */
export function languageOf(...cells: readonly string[]): string | undefined {
  return cells.map(languageOfWord).find(Boolean)
}
