import { setTimeout as sleep } from 'node:timers/promises'
import type { Boards } from '../boards/boards.ts'
import { isOutage } from '../database/outage.ts'
import type { Games } from '../games/games.ts'
import type { Platform } from '../platform.ts'
import { type Actions, createActions } from './actions.ts'
import type { AuditPage } from './contract/audit.ts'
import type { AuditInput } from './contract/inputs.ts'
import type { PeoplePage, Person } from './contract/people.ts'
import { createOverview, type Overview } from './overview.ts'
import { createReview, type Review } from './review.ts'
import { createStaffing, type Staffing } from './staff.ts'
import { readAudit } from './store/audit.ts'
import { findPerson, readBanned } from './store/people.ts'

const UPKEEP_MS = 10_000

/** All that the admin console does. */
export interface Admin {
  readonly review: Review
  readonly overview: Overview
  readonly actions: Actions
  readonly staff: Staffing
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
    review: createReview(prisma, games),
    staff: createStaffing(platform),
    audit: (input) => readAudit(prisma, input),
    findPerson: (emailOrId) => findPerson(prisma, emailOrId),
    banned: (cursor) => readBanned(prisma, cursor),
  }
}
