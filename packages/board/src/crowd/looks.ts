import { ALL_LOOKS, type TokenLook } from '../art/tokens.ts'

/** Each ten seats have all ten shapes, with the colours moved on by one, so a hundred all differ. */
export function lookOf(seat: number): TokenLook {
  const { length } = ALL_LOOKS
  const { colour } = ALL_LOOKS[(seat + Math.floor(seat / length)) % length]!
  return { ...ALL_LOOKS[seat % length]!, colour }
}
