import { createAdminService } from '../admin/admin.ts'
import { createAdminRouter, createInvitationsRouter } from '../admin/router.ts'
import { Boards } from '../boards/boards.ts'
import { createBoardsRouter } from '../boards/router.ts'
import { findBoard } from '../boards/store.ts'
import { createGamesService } from '../games/games.ts'
import type { Timings } from '../games/live/clock.ts'
import { createGamesRouter } from '../games/router.ts'
import type { Platform } from '../platform.ts'
import { startRetention } from '../privacy/retention.ts'
import type { Caller, PrivacyInfo, ServerInfo } from '../requests/contract.ts'
import { publicProcedure, router } from '../requests/procedures.ts'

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

function createServerRouter(info: () => ServerInfo, privacy: PrivacyInfo) {
  return router({
    info: publicProcedure.query(info),
    privacy: publicProcedure.query(() => privacy),
    me: publicProcedure.query(({ ctx }): Caller | null => ctx.caller),
  })
}

export function createAppRouter(services: Services, info: () => ServerInfo) {
  return router({
    server: createServerRouter(info, services.retention.info),
    boards: createBoardsRouter(services.boards),
    games: createGamesRouter(services.games),
    admin: createAdminRouter(services.admin),
    invitations: createInvitationsRouter(services.admin),
  })
}
