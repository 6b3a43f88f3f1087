import { namesByLanguage } from './generated/names-by-language.ts'
import { createNames, englishNames, type Names } from './names.ts'

const NAMES = new Map(namesByLanguage.map(([language, words]) => [language, createNames(words)]))

/** The names of a language such as `es` or `es-MX`, or the English if Ladders has none in it. */
export function namesIn(language = 'en'): Names {
  return NAMES.get(language.split('-')[0]!.toLowerCase()) ?? englishNames
}
