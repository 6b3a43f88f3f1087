import { ok } from '@ladders/engine'
import type { GameFile } from '@ladders/fair-dice'
import { GAME_LIMITS, type GamePage, type GameRecord, hasEnded } from '@ladders/protocol'
import {
  type FullGame,
  gameFileOf,
  reconnect,
  seatOf,
  shownTurns,
} from '@ladders/protocol/commands'
import { answer } from '../requests/errors.ts'
import type { Player } from './access.ts'
import type { Dependencies } from './dependencies.ts'
import { backlogOf, isFarBehind } from './live/backlog.ts'
import { type Feed, outlastingOutages, type TrackedEvent } from './live/feed.ts'
import { type Reply, refused } from './refusals.ts'
import { readHistories } from './store/history-reads.ts'
import { listGames, readTurnPage, recordOf } from './store/lookups.ts'

/** A game to follow, and the last version that the subscriber has. */
export interface WatchRequest {
  readonly code: string
  readonly lastEventId?: string | null
}

/** Looking at games. */
export interface Reading {
  /** Without `from`, a game with more rolls than a reply holds is refused rather than cut short. */
  read(code: string, player: Player, from?: number): Promise<Reply<GameRecord>>
  /** Waits out an outage of the database, so that a subscriber need not. */
  watch(
    request: WatchRequest,
    player: Player,
    signal: AbortSignal | undefined,
  ): Promise<Reply<AsyncIterable<TrackedEvent>>>
  /** An ended game from its rows, so that a check of the file is a check of them. */
  exportGame(code: string, player: Player, from?: number): Promise<Reply<GameFile>>
  gamesOf(userId: string, cursor?: number | null): Promise<GamePage>
}

export function createReading({ prisma, live, access, questions }: Dependencies): Reading {
  async function openFeed({ code, lastEventId }: WatchRequest, player: Player) {
    const after = Number(lastEventId ?? 0)
    const { userId } = player
    return access.since(player, code, after, (game, missed, room): Reply<Feed | FullGame> => {
      if (after > game.version) return refused('version-not-reached')
      if (isFarBehind(game, after)) return ok(game)
      if (seatOf(game, userId)?.presence === 'away') {
        // If this fails, the next tick tries again.
        room.change(reconnect(userId)).catch(() => {})
      }
      return ok(room.subscribers.add(userId, game, after, missed))
    })
  }

  async function watch(
    request: WatchRequest,
    player: Player,
    signal: AbortSignal | undefined,
  ): ReturnType<Reading['watch']> {
    async function* inParts(game: FullGame): AsyncIterable<TrackedEvent> {
      const after = Number(request.lastEventId ?? 0)
      const near = yield* backlogOf({ prisma, describer: live }, game, player.userId, after)
      yield* answer(await watch({ ...request, lastEventId: String(near) }, player, signal))
    }

    const opened = await outlastingOutages(signal, () => openFeed(request, player))
    if (!opened.ok) return opened
    const feed = opened.value
    return ok('code' in feed ? inParts(feed) : feed.until(signal))
  }

  async function pageOf(game: FullGame, from: number | undefined) {
    const isCutShort = from === undefined && (game.state?.rolls ?? 0) > GAME_LIMITS.rollsInReply
    return isCutShort
      ? refused('game-too-long', { params: { rolls: GAME_LIMITS.rollsInReply } })
      : ok(await readTurnPage(prisma, game, from ?? 0))
  }

  return {
    watch,

    async read(code, player, from) {
      const found = await access.current(player, code)
      if (!found.ok) return found
      const page = await pageOf(found.value, from)
      if (!page.ok) return page
      const turns = shownTurns(found.value, page.value.map(recordOf))
      return ok({ ...live.infoOf(found.value, player.userId), turns })
    },

    async exportGame(code, player, from) {
      const found = await access.current(player, code)
      if (!found.ok) return found
      if (!hasEnded(found.value.status)) return refused('game-not-over')
      const [stored] = await readHistories(prisma, [{ code, after: 0, until: 1 }], (key) =>
        questions.frozen(key),
      )
      const game = { ...found.value, ...stored!.body }
      if (!game.state) return refused('not-started')
      const page = await pageOf(game, from)
      return page.ok ? ok(gameFileOf(game, page.value)) : page
    },

    gamesOf: (userId, cursor) => listGames(prisma, userId, cursor ?? null),
  }
}
