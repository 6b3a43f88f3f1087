import { type Dice, rollOf, type Turn } from '@ladders/engine'

/** How often a player threw some totals, and how often fair dice would have. */
export interface Tally {
  readonly least: number
  readonly most: number
  readonly thrown: number
  readonly expected: number
}

/** One player's dice against what is expected of them. */
export interface Luck {
  readonly rolls: number
  readonly mean: number
  readonly expectedMean: number
  /** How many standard errors the mean lies above what is expected. */
  readonly score: number
  readonly tallies: readonly Tally[]
}

/** More columns than this do not fit a phone, so neighbouring totals then share one. */
const MOST_TALLIES = 12

/** `turns` are one player's, and there is at least one. */
export function luckOf(turns: readonly Turn[], dice: Dice): Luck {
  const chances = new Map<number, number>()
  for (const { faces, probability } of dice.outcomes!(true)) {
    const { total } = rollOf(faces)
    chances.set(total, (chances.get(total) ?? 0) + probability)
  }
  const possible = [...chances.keys()].sort((a, b) => a - b)
  const average = (of: (total: number) => number, totals = possible) =>
    totals.reduce((sum, total) => sum + of(total) * chances.get(total)!, 0)
  const expectedMean = average((total) => total)
  const variance = average((total) => (total - expectedMean) ** 2)

  const thrown = turns.map(({ faces }) => rollOf(faces).total)
  const rolls = thrown.length
  const mean = thrown.reduce((sum, total) => sum + total) / rolls
  const width = Math.ceil(possible.length / MOST_TALLIES)
  const tallies = Array.from({ length: Math.ceil(possible.length / width) }, (_, column) => {
    const totals = possible.slice(column * width, (column + 1) * width)
    return {
      least: totals[0]!,
      most: totals.at(-1)!,
      thrown: thrown.filter((total) => totals.includes(total)).length,
      expected: average(() => rolls, totals),
    }
  })
  const score = possible.length > 1 ? (mean - expectedMean) / Math.sqrt(variance / rolls) : 0
  return { rolls, mean, expectedMean, score, tallies }
}

/** High is not the same as lucky here: a six can land on a snake. */
export function luckWords({ score }: Luck): string {
  const way = score > 0 ? 'high' : 'low'
  if (Math.abs(score) < 1) return 'About average'
  return Math.abs(score) < 2 ? `A little ${way}` : `Unusually ${way}`
}
