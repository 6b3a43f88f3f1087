import chalk from 'chalk'
import { decimal, percent } from './numbers.ts'

const MOST_BARS = 14
const BAR_WIDTH = 40
const PART_BLOCKS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉']

/** Bars of equal ranges of rolls up to the 99th percentile, and one for the rest. */
export function drawHistogram(weights: readonly number[], p99: number): string[] {
  const total = sum(weights)
  const first = weights.findIndex((weight) => weight > total * 1e-6)
  const step = roundStep((p99 - first + 1) / MOST_BARS)
  const bars: { label: string; share: number }[] = []
  let end = Math.floor((first - 1) / step) * step
  for (let start = 0; end < p99; start = end + 1) {
    end += step
    const label = step === 1 ? decimal(end) : `${decimal(end - step + 1)}-${decimal(end)}`
    bars.push({ label, share: sum(weights.slice(start, end + 1)) / total })
  }
  const rest = sum(weights.slice(end + 1)) / total
  if (rest > 0) bars.push({ label: `over ${decimal(end)}`, share: rest })

  const tallest = Math.max(...bars.map(({ share }) => share))
  const labelWidth = Math.max(...bars.map(({ label }) => label.length))
  return bars.map(({ label, share }) => {
    const eighths = Math.round((share / tallest) * BAR_WIDTH * 8)
    const bar = '█'.repeat(eighths >> 3) + PART_BLOCKS[eighths & 7]
    return `  ${label.padStart(labelWidth)} ${percent(share, 1).padStart(6)} ${chalk.cyan(bar)}`.trimEnd()
  })
}

/** The least of 1, 2, 5, 10, 15, 20, 25, 50, 100 and so on that is at least so large. */
function roundStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)))
  const steps = [1, 1.5, 2, 2.5, 5, 10].map((factor) => factor * power)
  return steps.find((step) => step >= least && Number.isInteger(step))!
}

function sum(weights: readonly number[]): number {
  return weights.reduce((a, b) => a + b, 0)
}
