import type { LengthDistribution } from '@ladders/analysis'
import type { ObservedFaces, ObservedLengths } from '@ladders/api/admin'
import { facesOf, type HouseRules, makeRules } from '@ladders/engine'
import { classicRules } from '@ladders/text'
import type { ReactNode } from 'react'
import { Notice } from '../../design/notice.tsx'

/**
 * How far some observations stray from what is expected. `rare` is under 1 in 100, `suspect` under
 * 1 in 10,000. What is `chosen` or `answered` depends on the players, so chance cannot judge it.
 */
export type Fit = 'too-few' | 'chosen' | 'answered' | 'usual' | 'rare' | 'suspect'

export interface FaceShare {
  readonly face: number
  readonly observed: number
  readonly expected: number
}

/** Each face's share of the throws, and Pearson's chi-squared test of them. */
export function fitFaces({ die, counts }: ObservedFaces): {
  throws: number
  shares: FaceShare[]
  fit: Fit
} {
  const seen = new Map(counts)
  const throws = counts.reduce((sum, [, count]) => sum + count, 0)
  const chances = new Map([...facesOf(die), ...seen.keys()].map((face) => [face, 0]))
  for (const { faces, probability } of makeRules({ ...classicRules, dice: die }).dice.outcomes!(
    false,
  )) {
    chances.set(faces[0]!, chances.get(faces[0]!)! + probability)
  }
  const shares = Array.from(chances, ([face, expected]) => ({
    face,
    expected,
    observed: (seen.get(face) ?? 0) / throws,
  })).sort((a, b) => a.face - b.face)
  return { throws, shares, fit: testShares(shares, throws) }
}

function testShares(shares: FaceShare[], throws: number): Fit {
  if (shares.some(({ expected }) => expected === 0)) return 'suspect'
  if (shares.some(({ expected }) => expected * throws < 5)) return 'too-few'
  const freedom = shares.length - 1
  if (freedom === 0) return 'usual'
  const statistic =
    throws *
    shares.reduce((sum, { observed, expected }) => sum + (observed - expected) ** 2 / expected, 0)
  // Wilson and Hilferty: the cube root of the statistic over its freedom is close to normal.
  const variance = 2 / (9 * freedom)
  const score = (Math.cbrt(statistic / freedom) - 1 + variance) / Math.sqrt(variance)
  return score > 3.719 ? 'suspect' : score > 2.326 ? 'rare' : 'usual'
}

/**
 * The mean of the observed lengths, and a two-sided test of it. With choices neither side can be
 * tested: mistakes make games longer, and playing to win can make them shorter than best play's.
 */
export function fitLengths(
  lengths: ObservedLengths['lengths'],
  { probabilities, mean: expected, simulated }: LengthDistribution,
  { choose, ask }: Pick<HouseRules, 'choose' | 'ask'> = {},
): { games: number; mean: number; fit: Fit } {
  const games = lengths.reduce((sum, [, count]) => sum + count, 0)
  const mean = lengths.reduce((sum, [rolls, count]) => sum + rolls * count, 0) / games
  if (choose) return { games, mean, fit: 'chosen' }
  if (ask) return { games, mean, fit: 'answered' }
  if (games < 30) return { games, mean, fit: 'too-few' }
  const variance = probabilities.reduce(
    (sum, share, rolls) => sum + share * (rolls - expected) ** 2,
    0,
  )
  const error = Math.sqrt(variance * (1 / games + (simulated ? 1 / simulated.games : 0)))
  const gap = Math.abs(mean - expected) - 1e-9
  return {
    games,
    mean,
    fit: gap > 3.891 * error ? 'suspect' : gap > 2.576 * error ? 'rare' : 'usual',
  }
}

const VERDICTS = {
  'too-few': { tone: 'info', words: 'That is too few to judge by.' },
  chosen: {
    tone: 'info',
    words: 'Players choose their moves, so a difference says nothing of the dice.',
  },
  answered: {
    tone: 'info',
    words: 'Length depends on how well players answer, so a difference says nothing of the dice.',
  },
  usual: { tone: 'good', words: 'The difference is within chance.' },
  rare: { tone: 'warning', words: 'Chance gives such a difference less than once in 100.' },
  suspect: { tone: 'error', words: 'Chance gives such a difference less than once in 10,000.' },
} as const

export function FitNotice({ fit, children }: { fit: Fit; children: ReactNode }): ReactNode {
  return (
    <Notice tone={VERDICTS[fit].tone}>
      {children} {VERDICTS[fit].words}
    </Notice>
  )
}
