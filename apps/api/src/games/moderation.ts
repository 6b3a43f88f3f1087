import { ok } from '@ladders/engine'
import type { GameInfo } from '@ladders/protocol'
import { ban, type Command, erase, replaceName, stop, transfer } from '@ladders/protocol/commands'
import type { Dependencies } from './dependencies.ts'
import type { Reply } from './refusals.ts'
import { forgetAllowance } from './store/allowances.ts'
import { eraseAnswers } from './store/answers.ts'
import { replaceInRows } from './store/damaged-games.ts'
import { DamagedGameError } from './store/history-reads.ts'
import { someGamesOf, unfinishedGamesOf } from './store/lookups.ts'

/** What admins and accounts do to games. Each is a change like any other, and is safe to repeat. */
export interface Moderation {
  stop(code: string): Promise<Reply<GameInfo>>
  replaceName(code: string, seatId: number, name: string): Promise<Reply<GameInfo>>
  /** Stops every unfinished game from waiting for a person. End their sessions first. */
  ban(userId: string): Promise<void>
  /** Takes a person's id, names and answers out of every game. End their sessions first. */
  erase(userId: string): Promise<void>
  /** Gives a guest's seats to their account. */
  transfer(guestId: string, userId: string): Promise<void>
}

export function createModeration({ prisma, live: { rooms, infoOf } }: Dependencies): Moderation {
  async function inGame(code: string, command: Command): Promise<Reply<GameInfo>> {
    const outcome = await rooms.get(code).change(command)
    return outcome.ok ? ok(infoOf(outcome.value.game, null)) : outcome
  }

  /** Whether a change could be made, which it cannot in a game that is damaged. */
  async function tryIn(code: string, command: Command): Promise<boolean> {
    try {
      await rooms.get(code).change(command)
      return true
    } catch (error) {
      if (error instanceof DamagedGameError) return false
      throw error
    }
  }

  /** Gives all of a person's part in games to a successor, or with `null` erases it. */
  async function replace(userId: string, successorId: string | null): Promise<void> {
    const command = successorId === null ? erase(userId) : transfer(userId, successorId)
    const replaceIn = async (code: string) => {
      if (!(await tryIn(code, command))) await replaceInRows(prisma, code, userId, successorId)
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
    async erase(userId) {
      // First, while the seats still say whose they are.
      await eraseAnswers(prisma, userId)
      await replace(userId, null)
    },
    async transfer(guestId, userId) {
      if (guestId !== userId) await replace(guestId, userId)
    },
  }
}
