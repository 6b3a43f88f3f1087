import { z } from 'zod'
import { GAME_LIMITS } from './game.ts'

/** Room for joined emoji and stacked marks, without letting one character fill a page. */
const MAX_CODE_UNITS = 120

/** Controls, lone surrogates, and the marks that reverse the text around a name. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu
const TOO_LONG = `A name has at most ${GAME_LIMITS.nameLength} characters.`

const characters = new Intl.Segmenter('en')

/** A name in any script, with its spaces tidied. */
export const playerName = z
  .string()
  .max(MAX_CODE_UNITS, { error: TOO_LONG, abort: true })
  .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => !FORBIDDEN.test(name), 'A name cannot hold control characters.')
  .refine((name) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(searchNameOf(name)), 'Type a name.')
  .refine(isShortEnough, TOO_LONG)

/** A name in one width, with nothing invisible. */
export function visibleOf(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').trim()
}

/** The form in which names are compared and searched: one case, one width, nothing invisible. */
export function searchNameOf(name: string): string {
  // By way of capitals, ß meets ss and ı meets i.
  const folded = visibleOf(name).toLowerCase().toUpperCase().toLowerCase()
  return folded.replaceAll('i\u0307', 'i').replaceAll('ς', 'σ').normalize('NFC')
}

function isShortEnough(name: string): boolean {
  const { nameLength } = GAME_LIMITS
  return name.length <= nameLength || [...characters.segment(name)].length <= nameLength
}
