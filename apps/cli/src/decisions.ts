import { DEFAULT_ACCURACY } from '@ladders/analysis'
import type { DecidedRoll, HouseRules } from '@ladders/engine'

/** What exact figures assume of the players, to follow a heading. Empty if they decide nothing. */
export function describePlay(
  { choose, ask }: HouseRules,
  accuracy: number = DEFAULT_ACCURACY,
): string {
  const answers = `, ${Number((100 * accuracy).toPrecision(12))}% of answers right`
  return `${choose ? ', best play' : ''}${ask ? answers : ''}`
}

/** A roll as `play --rolls` takes it, such as `3+5:5:right`. */
export function writeRoll({ faces, step, right }: DecidedRoll): string {
  const answer = typeof right === 'boolean' ? (right ? 'right' : 'wrong') : null
  return [faces.join('+'), step ?? [], answer ?? []].flat().join(':')
}
