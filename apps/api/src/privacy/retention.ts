import { runThenPause } from '../database/database.ts'
import type { Platform } from '../platform.ts'
import type { Races } from '../races/races.ts'
import type { PrivacyInfo } from '../requests/contract.ts'
import {
  deleteExpiredSessions,
  deleteIdleGuests,
  deleteOldGames,
  deleteOldLobbies,
  deleteUnusedQuestions,
} from './store.ts'

export const PRUNE_MS = 60 * 60_000

/** Long enough for an admin to look into a complaint about a name. */
const KEEP_LOBBIES_DAYS = 7
const KEEP_GUESTS_DAYS = 30

/** How long things are kept. */
export interface Retention {
  readonly info: PrivacyInfo
  /** Deletes what is past its time, in steps short enough that no roll waits long for one. */
  prune(signal?: AbortSignal): Promise<void>
}

export function createRetention(platform: Platform, races: Races): Retention {
  const { prisma, embedded } = platform.database
  const { contact = null, keepGamesDays = null } = platform.settings
  const step = embedded ? 25 : 500
  const keepLobbiesDays = Math.min(KEEP_LOBBIES_DAYS, keepGamesDays ?? KEEP_LOBBIES_DAYS)

  const deleteOld = async (games: { isRace: boolean; most: number }) =>
    keepGamesDays === null ? 0 : deleteOldGames(prisma, keepGamesDays, games)

  async function prune(signal?: AbortSignal): Promise<void> {
    // Games go first, since a guest and a list of questions are kept while they have one.
    const deletions = [
      () => deleteOldLobbies(prisma, keepLobbiesDays, step),
      () => deleteOld({ isRace: false, most: step }),
      // A race has the rows of a hundred tables.
      () => deleteOld({ isRace: true, most: 1 }),
      () => deleteUnusedQuestions(prisma, step),
      () => deleteExpiredSessions(prisma, step),
    ]
    for (const deletion of deletions) {
      while (!signal?.aborted && (await runThenPause(embedded, deletion)) > 0);
    }
    await races.eraseOldNames(signal)
    for (let after: string | null = ''; after !== null && !signal?.aborted; ) {
      const page: string = after
      after = await runThenPause(embedded, () => deleteIdleGuests(prisma, KEEP_GUESTS_DAYS, page))
    }
  }

  return {
    info: { contact, keepGamesDays, keepLobbiesDays, keepGuestsDays: KEEP_GUESTS_DAYS },
    prune,
  }
}
