import { type Grid, tileOutline } from '../geometry.ts'
import { type Shape, shape } from '../shapes.ts'
import type { Theme } from '../themes.ts'

/** The values at the cold and the hot end of a heat map's scale. */
export interface HeatRange {
  readonly least: number
  readonly most: number
}

/** A few extreme squares would wash out the rest, so shades run from the 5th centile to the 95th. */
export function heatRange(heat: readonly number[]): HeatRange {
  const sorted = heat
    .slice(1)
    .filter((value) => value > 0 && Number.isFinite(value))
    .sort((a, b) => a - b)
  const [least = 0, most = 0] = [0.05, 0.95].map(
    (share) => sorted[Math.floor(sorted.length * share)],
  )
  return most > least * 1.05 ? { least, most } : { least: 0, most: most || 1 }
}

/** Each square, shaded by its value. One that has none is cold. */
export function drawHeat(grid: Grid, heat: readonly number[], { cold, hot }: Theme): Shape {
  const { least, most } = heatRange(heat)
  const outlines = Array.from({ length: grid.size }, (_, index) => tileOutline(grid, index + 1))
  const shades = outlines.map((d, index) => {
    const share = Math.min(1, ((heat[index + 1] ?? 0) - least) / (most - least))
    return share > 0 && shape('path', { d, fillOpacity: share.toFixed(2) })
  })
  return shape('g', { 'data-overlay': 'heat', fill: hot }, [
    shape('path', { d: outlines.join(''), fill: cold }),
    ...shades,
  ])
}
