import { ok, type Result } from '@ladders/engine'
import type { Database } from '../database/database.ts'
import type { Activity, ObservedFaces, ObservedLengths, PlayedSetup } from './contract/overview.ts'
import { givingWay } from './give-way.ts'
import { type AdminRefusal, refused } from './refusals.ts'
import { readActivity, readFaces, readLengths, readSetups } from './store/overview.ts'
import { tallyGames } from './store/tallies.ts'

/** Figures over all games. They come from tallies of summaries, and never from turns. */
export interface Overview {
  activity(starts: number[]): Promise<Activity>
  setups(board?: string): Promise<PlayedSetup[]>
  lengths(setupKey: string, players: number): Promise<Result<ObservedLengths, AdminRefusal>>
  faces(): Promise<ObservedFaces[]>
  /** Brings the tallies up to date, in steps short enough that no roll waits long for one. */
  tally(signal?: AbortSignal): Promise<void>
}

export function createOverview({ prisma, embedded }: Database): Overview {
  const step = embedded ? 25 : 500
  return {
    activity: (starts) => readActivity(prisma, starts),
    setups: (board) => readSetups(prisma, board),
    faces: () => readFaces(prisma),
    async lengths(setupKey, players) {
      const lengths = await readLengths(prisma, setupKey, players)
      return lengths ? ok(lengths) : refused('setup-not-found')
    },
    async tally(signal) {
      let tallied = step
      while (tallied === step && !signal?.aborted) {
        tallied = await givingWay(embedded, () => tallyGames(prisma, step))
      }
    },
  }
}
