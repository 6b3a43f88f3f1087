import { setTimeout as sleep } from 'node:timers/promises'
import { ok, type Result } from '@ladders/engine'
import type { Boards } from '../boards/boards.ts'
import { isOutage } from '../database/outage.ts'
import type { Games } from '../games/games.ts'
import type { Platform } from '../platform.ts'
import { type Actions, createActions } from './actions.ts'
import type { AuditPage } from './contract/audit.ts'
import type { EvidencePage } from './contract/evidence.ts'
import type { SearchPage } from './contract/games.ts'
import type { AuditInput, EvidenceInput, Filter } from './contract/inputs.ts'
import type { PeoplePage, Person } from './contract/people.ts'
import { createOverview, type Overview } from './overview.ts'
import { type AdminRefusal, refused } from './refusals.ts'
import { createStaffing, type Staffing } from './staff.ts'
import { readAudit } from './store/audit.ts'
import { readEvidencePage } from './store/evidence.ts'
import { findPerson, readBanned } from './store/people.ts'
import { prepareSearch } from './store/search.ts'

const UPKEEP_MS = 10_000
const GAMES_A_PAGE = 25

/** All that the admin console does. */
export interface Admin {
  readonly overview: Overview
  readonly actions: Actions
  readonly staff: Staffing
  search(filter: Filter, cursor?: string | null): Promise<SearchPage>
  evidence(input: EvidenceInput): Promise<Result<EvidencePage, AdminRefusal>>
  audit(input: AuditInput): Promise<AuditPage>
  findPerson(emailOrId: string): Promise<Person | null>
  banned(cursor?: string | null): Promise<PeoplePage>
}

export function createAdminService(platform: Platform, games: Games, boards: Boards): Admin {
  const { database, log } = platform
  const { prisma } = database
  const overview = createOverview(database)
  const actions = createActions(platform, games, boards)
  const closing = new AbortController()

  async function keepUp(signal: AbortSignal): Promise<void> {
    while (await sleep(UPKEEP_MS, true, { signal }).catch(() => false)) {
      try {
        await actions.resume(UPKEEP_MS)
        await overview.tally(signal)
      } catch (err) {
        if (!isOutage(err)) log.error({ err }, 'upkeep of the admin console failed')
      }
    }
  }

  const upkeep = keepUp(closing.signal)
  platform.onClose(() => {
    closing.abort()
    return upkeep
  })

  return {
    overview,
    actions,
    staff: createStaffing(platform),
    search: async (filter, cursor) => (await prepareSearch(prisma, filter))(cursor, GAMES_A_PAGE),
    async evidence(input) {
      const page = await readEvidencePage(prisma, input)
      return page ? ok(page) : refused('game-not-found')
    },
    audit: (input) => readAudit(prisma, input),
    findPerson: (emailOrId) => findPerson(prisma, emailOrId),
    banned: (cursor) => readBanned(prisma, cursor),
  }
}
