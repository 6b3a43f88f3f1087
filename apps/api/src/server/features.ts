import { createAdminService, UPKEEP_MS } from '../admin/admin.ts'
import { createAdminRouter, createInvitationsRouter } from '../admin/router.ts'
import { Boards } from '../boards/boards.ts'
import { createBoardsRouter } from '../boards/router.ts'
import { findBoard } from '../boards/store.ts'
import { Allowance } from '../games/allowance.ts'
import { createGamesService } from '../games/games.ts'
import type { Timings } from '../games/live/clock.ts'
import { createGamesRouter } from '../games/router.ts'
import { type Platform, repeat } from '../platform.ts'
import { createRetention, PRUNE_MS } from '../privacy/retention.ts'
import { Questions } from '../questions/questions.ts'
import { Races } from '../races/races.ts'
import { createRacesRouter } from '../races/router.ts'
import type { Caller, PrivacyInfo, ServerInfo } from '../requests/contract.ts'
import { publicProcedure, router } from '../requests/procedures.ts'
import { createSetsRouter } from '../sets/router.ts'
import { Sets } from '../sets/sets.ts'
import { SetStore } from '../sets/store.ts'

/** Limits and timings that tests set differently. Operators use settings. */
export interface Tuning {
  readonly games?: Partial<Timings>
  /** With `false`, the console's upkeep and pruning run only when they are called. */
  readonly upkeep?: boolean
}

/** Builds each feature's service. */
export async function createServices(platform: Platform, tuning: Tuning) {
  const { prisma } = platform.database
  const allowance = new Allowance(platform.database)
  const questions = new Questions({
    prisma,
    findSet: (id, userId) => new SetStore(prisma).readAs(id, userId),
    pay: (userId, bytes) => allowance.forQuestions(userId, bytes),
  })
  const games = await createGamesService(
    platform,
    (id) => findBoard(prisma, id),
    questions,
    tuning.games,
  )
  const races = new Races(platform, games.dependencies)
  const boards = new Boards(platform, games)
  const sets = new Sets(platform, allowance)
  const admin = createAdminService(platform, games, boards, sets)
  const retention = createRetention(platform, races)
  if (tuning.upkeep !== false) {
    repeat(platform, UPKEEP_MS, 'upkeep of the admin console', admin.upkeep)
    repeat(platform, PRUNE_MS, 'pruning', retention.prune)
  }
  return { questions, games, races, boards, sets, admin, retention }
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
    sets: createSetsRouter(services.sets),
    games: createGamesRouter(services.games),
    races: createRacesRouter(services.races),
    admin: createAdminRouter(services.admin),
    invitations: createInvitationsRouter(services.admin),
  })
}
