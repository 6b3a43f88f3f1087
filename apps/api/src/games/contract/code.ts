/** No vowels, so that no word is spelt, and none of 0, 1 and L, which are misread. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRSTVWXYZ'

/** 28⁸ is 378 billion codes. */
export const CODE_LENGTH = 8

/** A code as the server holds it, from one typed in any case, with spaces or hyphens. */
export function normaliseCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase()
}
