import { Boards } from './boards/boards.ts'
import type { Platform } from './platform.ts'

/** Limits and timings that tests set differently. Operators use settings. */
export type Tuning = Record<string, unknown>

/** Builds each feature's service. */
export async function createServices(platform: Platform, _tuning: Tuning) {
  return { boards: new Boards(platform) }
}

export type Services = Awaited<ReturnType<typeof createServices>>
