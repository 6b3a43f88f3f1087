/** At 60 frames a second, a longer gap means that a frame was dropped. */
const DROPPED_MS = 25

/** How smoothly a page moved. */
export interface Frames {
  readonly count: number
  readonly perSecond: number
  readonly droppedPercent: number
  readonly p99Ms: number
}

/** From the milliseconds between one frame and the next. */
export function framesOf(gaps: readonly number[]): Frames {
  const round = (value: number) => Math.round(value * 10) / 10
  return {
    count: gaps.length,
    perSecond: round((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)),
    droppedPercent: round((100 * gaps.filter((gap) => gap > DROPPED_MS).length) / gaps.length),
    p99Ms: round(gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length * 0.99)]!),
  }
}
