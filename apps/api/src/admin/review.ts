import { ok } from '@ladders/engine'
import { hasEnded } from '../games/contract/game.ts'
import type { Games } from '../games/games.ts'
import { type Answer, refused } from '../games/refusals.ts'
import { readRecordedTurns } from '../games/store/lookups.ts'
import type { PrismaClient } from '../generated/client.ts'
import type { Dossier, Evidence, SearchPage } from './contract/games.ts'
import type { Filter } from './contract/inputs.ts'
import { readHead, readHolders } from './store/review.ts'
import { prepareSearch } from './store/search.ts'

const PAGE_SIZE = 25

/** Finding games and looking into them. */
export interface Review {
  search(filter: Filter, cursor?: string | null): Promise<SearchPage>
  dossier(code: string): Promise<Answer<Dossier>>
  evidence(code: string): Promise<Answer<Evidence>>
}

export function createReview(prisma: PrismaClient, games: Games): Review {
  return {
    search: async (filter, cursor) => (await prepareSearch(prisma, filter))(cursor, PAGE_SIZE),

    async dossier(code) {
      const timeline = await games.timeline(code)
      if (!timeline.ok) return timeline
      return ok({ ...timeline.value, holders: await readHolders(prisma, code) })
    },

    async evidence(code) {
      const head = await readHead(prisma, code)
      if (!head) return refused('game-not-found')
      const { id, status, rolls, winner, startedAt } = head
      if (startedAt === null) return refused('not-started')
      if (hasEnded(status)) {
        const file = await games.exportGame(code)
        return file.ok ? ok({ rolls, winner, file: file.value }) : file
      }
      // The game may have gone on since its row was read.
      const turns = (await readRecordedTurns(prisma, id)).slice(0, rolls)
      return ok({ rolls, winner, file: null, turns })
    },
  }
}
