import { setTimeout as sleep } from 'node:timers/promises'
import { ok } from '@ladders/engine'
import type { GameFile } from '@ladders/fair-dice'
import { isOutage } from '../database/outage.ts'
import { answer } from '../trpc/errors.ts'
import { GAME_LIMITS, type GamePage, type GameRecord, hasEnded } from './contract/game.ts'
import { reconnect } from './decisions/attendance.ts'
import type { Player } from './doorway.ts'
import { backlogOf, isFarBehind } from './live/backlog.ts'
import type { Feed, TrackedEvent } from './live/feed.ts'
import type { Parts } from './parts.ts'
import { type Answer, refused } from './refusals.ts'
import { readHistories } from './store/history-reads.ts'
import { listGames, readTurnPage } from './store/lookups.ts'
import { diceInputsOf, seatOf, type Table } from './table.ts'

const OUTAGE_RETRY_MS = 500

/** A game to follow, and the last version that the subscriber has. */
export interface WatchRequest {
  readonly code: string
  readonly lastEventId?: string | null
}

/** Looking at games. */
export interface Reading {
  /** Without `from`, a game with more rolls than a reply holds is refused rather than cut short. */
  read(code: string, player: Player, from?: number): Promise<Answer<GameRecord>>
  /** Waits out an outage of the database, so that a subscriber need not. */
  watch(
    request: WatchRequest,
    player: Player,
    signal: AbortSignal | undefined,
  ): Promise<Answer<AsyncIterable<TrackedEvent>>>
  /** An ended game from its rows, so that a check of the file is a check of them. */
  exportGame(code: string, player: Player, from?: number): Promise<Answer<GameFile>>
  gamesOf(userId: string, cursor?: number | null): Promise<GamePage>
}

export function createReading({ prisma, live, doorway }: Parts): Reading {
  async function openFeed({ code, lastEventId }: WatchRequest, player: Player) {
    const after = Number(lastEventId ?? 0)
    const { userId } = player
    return doorway.since(player, code, after, (table, missed, room): Answer<Feed | Table> => {
      if (after > table.version) return refused('version-not-reached')
      if (isFarBehind(table, after)) return ok(table)
      if (seatOf(table, userId)?.presence === 'away') {
        // If this fails, the next tick tries again.
        room.change(reconnect(userId)).catch(() => {})
      }
      return ok(room.audience.admit(userId, table, after, missed))
    })
  }

  async function watch(
    request: WatchRequest,
    player: Player,
    signal: AbortSignal | undefined,
  ): ReturnType<Reading['watch']> {
    async function* inParts(table: Table): AsyncIterable<TrackedEvent> {
      const after = Number(request.lastEventId ?? 0)
      const near = yield* backlogOf({ prisma, teller: live }, table, player.userId, after)
      yield* answer(await watch({ ...request, lastEventId: String(near) }, player, signal))
    }

    for (;;) {
      try {
        const opened = await openFeed(request, player)
        if (!opened.ok) return opened
        const feed = opened.value
        if ('code' in feed) return ok(inParts(feed))
        if (signal?.aborted) feed.end()
        else signal?.addEventListener('abort', () => feed.end(), { once: true })
        return ok(feed)
      } catch (error) {
        if (!isOutage(error) || !signal || signal.aborted) throw error
        await sleep(OUTAGE_RETRY_MS)
      }
    }
  }

  async function pageOf(table: Table, from: number | undefined) {
    const isCutShort = from === undefined && (table.state?.rolls ?? 0) > GAME_LIMITS.rollsInReply
    return isCutShort ? refused('game-too-long') : ok(await readTurnPage(prisma, table, from ?? 0))
  }

  return {
    watch,

    async read(code, player, from) {
      const game = await doorway.current(player, code)
      if (!game.ok) return game
      const page = await pageOf(game.value, from)
      if (!page.ok) return page
      const turns = page.value.map(({ version, index, faces, by, at }) => ({
        version,
        index,
        faces,
        by,
        at,
      }))
      return ok({ ...live.infoOf(game.value, player.userId), turns })
    },

    async exportGame(code, player, from) {
      const game = await doorway.current(player, code)
      if (!game.ok) return game
      if (!hasEnded(game.value.status)) return refused('game-not-over')
      const [stored] = await readHistories(prisma, [{ code, after: 0, until: 1 }])
      const table = { ...game.value, ...stored!.body }
      if (!table.state) return refused('not-started')
      const page = await pageOf(table, from)
      if (!page.ok) return page
      return ok({
        format: 'ladders-game',
        version: 1,
        code,
        status: table.status as GameFile['status'],
        commitment: table.commitment,
        ...diceInputsOf(table),
        players: table.seats.map(({ name }) => name),
        turns: page.value.map(({ seat, faces, from, landed, to, by, at }) => ({
          seat,
          faces,
          from,
          landed,
          to,
          rolledBy: by,
          at: new Date(at).toISOString(),
        })),
        finishOrder: table.state.finishOrder,
      })
    },

    gamesOf: (userId, cursor) => listGames(prisma, userId, cursor ?? null),
  }
}
