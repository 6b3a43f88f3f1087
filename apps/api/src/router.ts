import { createAdminRouter, createInvitationsRouter } from './admin/router.ts'
import { createBoardsRouter } from './boards/router.ts'
import { createGamesRouter } from './games/router.ts'
import { createServerRouter } from './operation/router.ts'
import type { Services } from './services.ts'
import type { ServerInfo } from './trpc/contract.ts'
import { router } from './trpc/procedures.ts'

export function createAppRouter(services: Services, info: () => ServerInfo) {
  return router({
    server: createServerRouter(info, services.retention.info),
    boards: createBoardsRouter(services.boards),
    games: createGamesRouter(services.games),
    admin: createAdminRouter(services),
    invitations: createInvitationsRouter(services.admin),
  })
}
