import { ok, parseBoard, parseHouseRules, type Result } from '@ladders/engine'
import { type Database, runThenPause } from '../database/database.ts'
import type { Activity, ObservedFaces, ObservedLengths, PlayedSetup } from './contract/overview.ts'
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
    // One damaged game must not take the charts of all the others with it.
    setups: async (board) =>
      (await readSetups(prisma, board)).filter(({ rules }) => parseHouseRules(rules).ok),
    faces: async () =>
      (await readFaces(prisma)).filter(({ die }) => parseHouseRules({ dice: die }).ok),
    async lengths(setupKey, players) {
      const lengths = await readLengths(prisma, setupKey, players)
      if (!lengths) return refused('setup-not-found')
      const isSound = parseBoard(lengths.board).ok && parseHouseRules(lengths.rules).ok
      return isSound ? ok(lengths) : refused('setup-damaged')
    },
    async tally(signal) {
      let tallied = step
      while (tallied === step && !signal?.aborted) {
        tallied = await runThenPause(embedded, () => tallyGames(prisma, step))
      }
    },
  }
}
