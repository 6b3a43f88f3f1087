/** What a player can be on the board. Unless they choose, seats have the first six in order. */
export const TOKENS = [
  'circle',
  'square',
  'star',
  'triangle',
  'diamond',
  'heart',
  'cat',
  'ghost',
  'flower',
  'drop',
] as const

export type TokenName = (typeof TOKENS)[number]

/**
 * By seat, a different token for each: the one that it chose unless an earlier seat did too, or else
 * the one for its place, or else the first that is free.
 */
export function tokensOf(seats: readonly { readonly token: string | null }[]): TokenName[] {
  const free = new Set<string | null | undefined>(TOKENS)
  const take = (token: string | null | undefined) => (free.delete(token) ? token : null)
  return seats
    .map(({ token }) => take(token))
    .map((token, seat) => token ?? take(TOKENS[seat]))
    .map((token) => (token ?? take([...free][0]) ?? TOKENS[0]) as TokenName)
}
