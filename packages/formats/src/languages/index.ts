import { ar } from './ar.ts'
import { es } from './es.ts'
import { hi } from './hi.ts'
import { id } from './id.ts'
import type { Language } from './language.ts'

/** By language tag. All are read at once, since a file need not be in its reader's language. */
export const LANGUAGES: Readonly<Record<string, Language>> = { id, hi, es, ar }

/** One entry of every language, as one list. */
export function inEvery(entry: (language: Language) => string): string {
  return Object.values(LANGUAGES).map(entry).join(', ')
}
