import { ok } from '@ladders/engine'
import type { GameInfo } from './contract/game.ts'
import { ban, erase, replaceName, stop, transfer } from './decisions/moderation.ts'
import type { Decide } from './decisions/step.ts'
import type { Parts } from './parts.ts'
import type { Answer } from './refusals.ts'
import { forgetAllowance } from './store/allowances.ts'
import { replaceInRows } from './store/damaged-games.ts'
import { DamagedGameError } from './store/history-reads.ts'
import { someGamesOf, unfinishedGamesOf } from './store/lookups.ts'

/** What admins and accounts do to games. Each is a change like any other, and is safe to repeat. */
export interface Oversight {
  stop(code: string): Promise<Answer<GameInfo>>
  replaceName(code: string, seatId: number, name: string): Promise<Answer<GameInfo>>
  /** Stops every unfinished game from waiting for a person. End their sessions first. */
  ban(userId: string): Promise<void>
  /** Takes a person's id and names out of every game. End their sessions first. */
  erase(userId: string): Promise<void>
  /** Gives a guest's seats to their account. */
  transfer(guestId: string, userId: string): Promise<void>
}

export function createOversight({ prisma, live: { rooms, infoOf } }: Parts): Oversight {
  async function inGame(code: string, decide: Decide): Promise<Answer<GameInfo>> {
    const outcome = await rooms.get(code).change(decide)
    return outcome.ok ? ok(infoOf(outcome.value.table, null)) : outcome
  }

  /** Whether a change could be made, which it cannot in a game that is damaged. */
  async function tryIn(code: string, decide: Decide): Promise<boolean> {
    try {
      await rooms.get(code).change(decide)
      return true
    } catch (error) {
      if (error instanceof DamagedGameError) return false
      throw error
    }
  }

  /** Gives all of a person's part in games to a successor, or with `null` erases it. */
  async function replace(userId: string, successorId: string | null): Promise<void> {
    const decide = successorId === null ? erase(userId) : transfer(userId, successorId)
    const replaceIn = async (code: string) => {
      if (!(await tryIn(code, decide))) await replaceInRows(prisma, code, userId, successorId)
    }
    for (;;) {
      const codes = await someGamesOf(prisma, userId)
      if (codes.length === 0) return forgetAllowance(prisma, userId)
      await Promise.all(codes.map(replaceIn))
    }
  }

  return {
    stop: (code) => inGame(code, stop),
    replaceName: (code, seatId, name) => inGame(code, replaceName(seatId, name)),
    async ban(userId) {
      const codes = await unfinishedGamesOf(prisma, userId)
      await Promise.all(codes.map((code) => tryIn(code, ban(userId))))
    },
    erase: (userId) => replace(userId, null),
    async transfer(guestId, userId) {
      if (guestId !== userId) await replace(guestId, userId)
    },
  }
}
