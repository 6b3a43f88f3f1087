// What people type to name a game or a player, in the form in which it is compared.

import { asciiDigits } from '@ladders/engine/digits'
import { GAME_LIMITS } from './game.ts'
import type { GameRefusal } from './refusals.ts'

/** No vowels, so that no word is spelt, and none of 0, 1 and L, which are misread. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXYZ'

/** 28⁸ is 378 billion codes. */
export const CODE_LENGTH = 8

/** A code as the server holds it, from one typed in any case and any digits, with spaces or hyphens. */
export function normaliseCode(typed: string): string {
  return asciiDigits(typed)
    .replace(/[\s\p{Cf}-]/gu, '')
    .toUpperCase()
}

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu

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

/** Room for joined emoji and stacked marks, without letting one character fill a page. */
export const NAME_CODE_UNITS = 120

/** Controls, lone surrogates, and the marks that reverse the text around a name. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u

/** A typed name as it is kept. */
export function tidyName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim()
}

/** Why a tidy name cannot be a player's, if it cannot. `lengthOf` counts characters as a reader does. */
export function nameFaultOf(name: string, lengthOf: (text: string) => number): GameRefusal | null {
  const [code, most] = ['invalid-name' as const, GAME_LIMITS.nameLength]
  if (name.length > NAME_CODE_UNITS || (name.length > most && lengthOf(name) > most)) {
    return { code, reason: 'name-too-long', params: { characters: most } }
  }
  if (FORBIDDEN.test(name)) return { code, reason: 'unprintable-name' }
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(searchNameOf(name)) ? null : { code, reason: 'blank-name' }
}
