/** The chance that an interval holds the true figure. */
export const CONFIDENCE = 0.95
/** Standard errors either side of an estimate that give that confidence. */
const Z = 1.959963984540054

/** A low and a high end. */
export type Interval = readonly [low: number, high: number]

/** Marks figures that come from simulated games. */
export interface Sampling {
  readonly games: number
  /** The chance that an interval holds the true figure. */
  readonly confidence: number
}

/** What a histogram says of the mean. */
export interface MeanEstimate {
  readonly mean: number
  readonly stdDev: number
  readonly interval: Interval
}

/** `histogram[n]` games took n rolls. It takes two games to give a deviation and an interval. */
export function estimateMean(histogram: readonly number[], games: number): MeanEstimate {
  const mean = histogram.reduce((sum, count, rolls) => sum + count * rolls, 0) / games
  const squares = histogram.reduce((sum, count, rolls) => sum + count * (rolls - mean) ** 2, 0)
  const stdDev = Math.sqrt(squares / (games - 1))
  const margin = (Z * stdDev) / Math.sqrt(games)
  return { mean, stdDev, interval: [mean - margin, mean + margin] }
}

/** Wilson's interval for a chance, which stays sound when it is near 0 or 1. */
export function chanceInterval(hits: number, games: number): Interval {
  const centre = (hits + Z ** 2 / 2) / (games + Z ** 2)
  const margin = (Z * Math.sqrt((hits * (games - hits)) / games + Z ** 2 / 4)) / (games + Z ** 2)
  return [hits === 0 ? 0 : centre - margin, hits === games ? 1 : centre + margin]
}
