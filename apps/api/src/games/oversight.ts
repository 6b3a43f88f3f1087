import { ok } from '@ladders/engine'
import type { GameInfo } from './contract/game.ts'
import type { Timeline } from './contract/timeline.ts'
import { ban, erase, replaceName, stop, transfer } from './decisions/moderation.ts'
import type { Decide } from './decisions/step.ts'
import type { Parts } from './parts.ts'
import { type Answer, refused } from './refusals.ts'
import { someGamesOf, unfinishedGamesOf } from './store/lookups.ts'
import { readTimeline } from './store/timeline.ts'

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
  timeline(code: string): Promise<Answer<Timeline>>
}

export function createOversight({ prisma, live: { rooms, infoOf } }: Parts): Oversight {
  async function inGame(code: string, decide: Decide): Promise<Answer<GameInfo>> {
    const outcome = await rooms.get(code).change(decide)
    return outcome.ok ? ok(infoOf(outcome.value.table, null)) : outcome
  }

  /** `decide` must take the person out of the game. */
  async function inEveryGameOf(userId: string, decide: Decide): Promise<void> {
    for (;;) {
      const codes = await someGamesOf(prisma, userId)
      if (codes.length === 0) return
      await Promise.all(codes.map((code) => rooms.get(code).change(decide)))
    }
  }

  return {
    stop: (code) => inGame(code, stop),
    replaceName: (code, seatId, name) => inGame(code, replaceName(seatId, name)),
    async ban(userId) {
      const codes = await unfinishedGamesOf(prisma, userId)
      await Promise.all(codes.map((code) => rooms.get(code).change(ban(userId))))
    },
    erase: (userId) => inEveryGameOf(userId, erase(userId)),
    async transfer(guestId, userId) {
      if (guestId !== userId) await inEveryGameOf(guestId, transfer(guestId, userId))
    },
    async timeline(code) {
      const timeline = await readTimeline(prisma, code)
      return timeline ? ok(timeline) : refused('game-not-found')
    },
  }
}
