import { DEFAULT_ACCURACY } from '@ladders/analysis'
import type { HouseRules } from '@ladders/engine'

/** What exact figures assume of the players, to follow a heading. Empty if they decide nothing. */
export function describePlay(
  { choose, ask }: HouseRules,
  accuracy: number = DEFAULT_ACCURACY,
): string {
  const answers = `, ${Number((100 * accuracy).toPrecision(12))}% of answers right`
  return `${choose ? ', best play' : ''}${ask ? answers : ''}`
}
