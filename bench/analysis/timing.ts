/** Something measured beside its baseline. Both are rates, so more is better. */
export interface Comparison {
  readonly work: string
  readonly unit: string
  readonly ours: number
  readonly baseline: number
  readonly ratio: number
  readonly target: number
}

const ROUNDS = 5

/** Measures two rates by turns, and compares their medians. */
export async function compare(
  row: Pick<Comparison, 'work' | 'unit' | 'target'>,
  measureOurs: () => number | Promise<number>,
  measureBaseline: () => number | Promise<number>,
): Promise<Comparison> {
  const ourRates: number[] = []
  const baselineRates: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    baselineRates.push(await measureBaseline())
    ourRates.push(await measureOurs())
  }
  const [ours, baseline] = [median(ourRates), median(baselineRates)]
  return { ...row, ours, baseline, ratio: ours / baseline }
}

/** What the work counts, for each second of this process's CPU time, compiler and collector included. */
export function perCpuSecond(work: () => number): number {
  const before = process.cpuUsage()
  const done = work()
  const { user, system } = process.cpuUsage(before)
  return (done * 1e6) / (user + system)
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!
}
