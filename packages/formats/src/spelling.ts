// Words and numbers, without the differences between one everyday spelling and another.
import { asciiDigits } from '@ladders/engine/digits'

/** Accents, Arabic vowels, hamza and tatweel, and Hindi nukta and nasals. Hindi vowels are kept. */
const OPTIONAL = /[^\P{M}\u093e-\u094d]|[\p{Cf}ـ]|[ङञणनम]्(?=[क-ह])/gu
const ALIKE: Readonly<Record<string, string>> = {
  ٱ: 'ا',
  ة: 'ه',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  'ी': 'ि',
  'ू': 'ु',
  'ॉ': 'ा',
}
const HAS_ALIKE = new RegExp(Object.keys(ALIKE).join('|'), 'g')
const ARTICLE = /(?<!\p{L})ال(?=\p{L}{2})/gu
const LONGEST_PHRASE = 40

/** `"Échelle_Start "` gives `echelle` and `start`, and `الإجابةُ ٢` gives `اجابه` and `2`. */
export function wordsOf(text: string): string[] {
  const lower = text.normalize('NFKD').toLowerCase()
  const folded = /\P{ASCII}/u.test(lower)
    ? asciiDigits(lower)
        .replace(OPTIONAL, '')
        .replace(HAS_ALIKE, (letter) => ALIKE[letter]!)
        .replace(ARTICLE, '')
    : lower
  return folded.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? []
}

export type Lookup<Meaning> = (text: string) => Meaning | undefined

/** Gives the meaning of a phrase in any spelling. Each meaning's phrases are parted by commas. */
export function vocabulary<Meaning extends string>(
  phrases: Readonly<Partial<Record<Meaning, string>>>,
): Lookup<Meaning> {
  const meanings = new Map<string, Meaning>()
  for (const [meaning, list] of Object.entries(phrases) as [Meaning, string][]) {
    for (const phrase of list.split(',')) meanings.set(wordsOf(phrase).join(''), meaning)
  }
  meanings.delete('')
  return (text) =>
    meanings.get(text) ??
    (text.length > LONGEST_PHRASE ? undefined : meanings.get(wordsOf(text).join('')))
}

/** Whether text is one of some phrases, in any spelling. */
export function oneOf(phrases: string): (text: string) => boolean {
  const lookUp = vocabulary({ listed: phrases })
  return (text) => lookUp(text) !== undefined
}

/** Without the unseen marks that programs put around right-to-left text. */
export function withoutDirection(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '')
}

/** With numbers in ASCII, Arabic decimal and thousands marks included. */
export function withPlainNumbers(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text
  return asciiDigits(withoutDirection(text)).replaceAll('٫', '.').replaceAll('٬', "'")
}
