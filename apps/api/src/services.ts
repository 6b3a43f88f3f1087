import { createAdminService } from './admin/admin.ts'
import { Boards } from './boards/boards.ts'
import { findBoard } from './boards/store.ts'
import { createGamesService } from './games/games.ts'
import type { Timings } from './games/live/clock.ts'
import type { Platform } from './platform.ts'
import { startRetention } from './privacy/retention.ts'

/** Limits and timings that tests set differently. Operators use settings. */
export interface Tuning {
  readonly games?: Partial<Timings>
}

/** Builds each feature's service. */
export async function createServices(platform: Platform, tuning: Tuning) {
  const { prisma } = platform.database
  const games = await createGamesService(platform, (id) => findBoard(prisma, id), tuning.games)
  const boards = new Boards(platform, games)
  const admin = createAdminService(platform, games, boards)
  return { games, boards, admin, retention: startRetention(platform) }
}

export type Services = Awaited<ReturnType<typeof createServices>>
