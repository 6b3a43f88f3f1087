import type { Platform } from './platform.ts'

/** Limits and timings that tests set differently. Operators use settings. */
export type Tuning = Record<string, unknown>

/** Builds each feature's service. */
export async function createServices(_platform: Platform, _tuning: Tuning) {
  return {}
}

export type Services = Awaited<ReturnType<typeof createServices>>
