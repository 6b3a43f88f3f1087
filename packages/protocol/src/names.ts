// What people type to name a game or a player, in the form in which it is compared.

/** No vowels, so that no word is spelt, and none of 0, 1 and L, which are misread. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXYZ'

/** 28⁸ is 378 billion codes. */
export const CODE_LENGTH = 8

/** A code as the server holds it, from one typed in any case, with spaces or hyphens. */
export function normaliseCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase()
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
