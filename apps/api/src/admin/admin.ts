import { ok, type Result } from '@ladders/engine'
import type { Boards } from '../boards/boards.ts'
import type { BoardPage } from '../boards/contract.ts'
import type { Games } from '../games/games.ts'
import type { Platform } from '../platform.ts'
import type { ReviewSetsInput, SetPage } from '../sets/contract.ts'
import type { Sets } from '../sets/sets.ts'
import { type Actions, createActions } from './actions.ts'
import type { AuditPage } from './contract/audit.ts'
import type { EvidencePage } from './contract/evidence.ts'
import type { SearchPage } from './contract/games.ts'
import type { AuditInput, EvidenceInput, Filter } from './contract/inputs.ts'
import type { OwnedBoard, OwnedSet, PeoplePage, Person } from './contract/people.ts'
import { createOverview, type Overview } from './overview.ts'
import { type AdminRefusal, refused } from './refusals.ts'
import { createStaffing, type Staffing } from './staff.ts'
import { forgetSearchedNames, readAudit } from './store/audit.ts'
import { readEvidencePage } from './store/evidence.ts'
import { findPerson, readBanned, readPeople } from './store/people.ts'
import { prepareSearch } from './store/search.ts'

export const UPKEEP_MS = 10_000
const GAMES_A_PAGE = 25

/** All that the admin console does. */
export interface Admin {
  readonly overview: Overview
  readonly actions: Actions
  readonly staff: Staffing
  /** Finishes interrupted actions, forgets searched names that have gone, and tallies games. */
  upkeep(signal: AbortSignal): Promise<void>
  search(filter: Filter, cursor?: string | null): Promise<SearchPage>
  evidence(input: EvidenceInput): Promise<Result<EvidencePage, AdminRefusal>>
  boards(input: Parameters<Boards['review']>[0]): Promise<BoardPage<OwnedBoard>>
  sets(input: ReviewSetsInput): Promise<SetPage<OwnedSet>>
  audit(input: AuditInput): Promise<AuditPage>
  findPerson(emailOrId: string): Promise<Person | null>
  banned(cursor?: string | null): Promise<PeoplePage>
}

export function createAdminService(
  platform: Platform,
  games: Games,
  boards: Boards,
  sets: Sets,
): Admin {
  const { database } = platform
  const { prisma } = database
  const overview = createOverview(database)
  const actions = createActions(platform, games, boards, sets)

  async function withOwners<Saved extends { readonly ownerId: string }>(saved: readonly Saved[]) {
    const ids = saved.map(({ ownerId }) => ownerId)
    const owners = await readPeople(prisma, ids)
    return saved.map((one) => ({ ...one, owner: owners.get(one.ownerId) ?? null }))
  }

  return {
    overview,
    actions,
    staff: createStaffing(platform),
    async upkeep(signal) {
      await actions.resume(UPKEEP_MS)
      await forgetSearchedNames(prisma)
      await overview.tally(signal)
    },
    search: async (filter, cursor) => (await prepareSearch(prisma, filter))(cursor, GAMES_A_PAGE),
    async evidence(input) {
      const page = await readEvidencePage(prisma, input)
      return page ? ok(page) : refused('game-not-found')
    },
    async boards(input) {
      const page = await boards.review(input)
      return { ...page, boards: await withOwners(page.boards) }
    },
    async sets(input) {
      const page = await sets.review(input)
      return { ...page, sets: await withOwners(page.sets) }
    },
    audit: (input) => readAudit(prisma, input),
    findPerson: (emailOrId) => findPerson(prisma, emailOrId),
    banned: (cursor) => readBanned(prisma, cursor),
  }
}
