import { setTimeout as sleep } from 'node:timers/promises'
import type { Group } from './requests.ts'

/** In milliseconds. */
export interface Spread {
  readonly p50: number
  readonly p95: number
  readonly max: number
}

/** The server allows one user 100 calls a second. */
const LEAST_GAP_MS = 10
const SAMPLES = 60

export function spreadOf(times: number[]): Spread {
  const sorted = times.toSorted((a, b) => a - b)
  const at = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(1))
  return { p50: at(0.5), p95: at(0.95), max: at(1) }
}

/** Times a group's requests one after another, with no warm-up, and names the slowest. */
export async function timeGroup(group: Group): Promise<Spread & { slowest: string }> {
  const times: number[] = []
  while (times.length < SAMPLES) {
    for (const [, request] of group) {
      const start = performance.now()
      await request()
      times.push(performance.now() - start)
      if (times.at(-1)! < LEAST_GAP_MS) await sleep(LEAST_GAP_MS - times.at(-1)!)
    }
  }
  const [slowest] = group[times.indexOf(Math.max(...times)) % group.length]!
  return { ...spreadOf(times), slowest }
}
