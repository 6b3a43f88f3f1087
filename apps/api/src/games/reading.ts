import { setTimeout as sleep } from 'node:timers/promises'
import { ok } from '@ladders/engine'
import type { GameFile } from '@ladders/fair-dice'
import { isOutage } from '../database/outage.ts'
import { type GamePage, type GameRecord, hasEnded } from './contract/game.ts'
import { reconnect } from './decisions/attendance.ts'
import type { Player } from './doorway.ts'
import { advance } from './live/advance.ts'
import type { TrackedEvent } from './live/feed.ts'
import type { Parts } from './parts.ts'
import { type Answer, refused } from './refusals.ts'
import { readHistories } from './store/history-reads.ts'
import { listGames, readRecordedTurns } from './store/lookups.ts'
import { diceInputsOf, seatOf } from './table.ts'

const OUTAGE_RETRY_MS = 500

/** A game to follow, and the last version that the subscriber has. */
export interface WatchRequest {
  readonly code: string
  readonly lastEventId?: string | null
}

/** Looking at games. With `null` for the player, it is as an onlooker whose tries are not counted. */
export interface Reading {
  read(code: string, player: Player | null): Promise<Answer<GameRecord>>
  /** Waits out an outage of the database, so that a subscriber need not. */
  watch(
    request: WatchRequest,
    player: Player | null,
    signal: AbortSignal | undefined,
  ): Promise<Answer<AsyncIterable<TrackedEvent>>>
  /** An ended game from its rows alone, so that a check of the file is a check of them. */
  exportGame(code: string, player?: Player | null): Promise<Answer<GameFile>>
  gamesOf(userId: string, cursor?: number | null): Promise<GamePage>
}

export function createReading({ prisma, live, doorway }: Parts): Reading {
  async function openFeed({ code, lastEventId }: WatchRequest, player: Player | null) {
    const after = Number(lastEventId ?? 0)
    const userId = player?.userId ?? null
    return doorway.since(player, code, after, (table, missed, room) => {
      if (after > table.version) return refused('version-not-reached')
      if (userId && seatOf(table, userId)?.presence === 'away') {
        // If this fails, the next tick tries again.
        room.change(reconnect(userId)).catch(() => {})
      }
      return ok(room.audience.admit(userId, table, after, missed))
    })
  }

  return {
    read: (code, player) =>
      doorway.since(player, code, 0, (table, { turns }) =>
        ok({ ...live.infoOf(table, player?.userId ?? null), turns }),
      ),

    async watch(request, player, signal) {
      for (;;) {
        try {
          const feed = await openFeed(request, player)
          if (!feed.ok) return feed
          if (signal?.aborted) feed.value.end()
          else signal?.addEventListener('abort', () => feed.value.end(), { once: true })
          return feed
        } catch (error) {
          if (!isOutage(error) || !signal || signal.aborted) throw error
          await sleep(OUTAGE_RETRY_MS)
        }
      }
    },

    async exportGame(code, player = null) {
      const game = await doorway.current(player, code)
      if (!game.ok) return game
      if (!hasEnded(game.value.status)) return refused('game-not-over')
      const [history] = await readHistories(prisma, [{ code, after: 0 }])
      const table = advance(null, history!)
      if (!table.state) return refused('not-started')
      return ok({
        format: 'ladders-game',
        version: 1,
        code,
        status: table.status as GameFile['status'],
        commitment: table.commitment,
        ...diceInputsOf(table),
        players: table.seats.map(({ name }) => name),
        turns: await readRecordedTurns(prisma, table.id!),
        finishOrder: table.state.finishOrder,
      })
    },

    gamesOf: (userId, cursor) => listGames(prisma, userId, cursor ?? null),
  }
}
