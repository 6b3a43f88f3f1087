import type { BoardJson } from '@ladders/engine'
import type { RecordedTurn } from '@ladders/fair-dice'
import { GAME_LIMITS, type GamePage, tokensOf } from '@ladders/protocol'
import type { FullTurnRecord } from '@ladders/protocol/commands'
import type { PrismaClient } from '../../generated/client.ts'
import { fillPage } from '../board-sizes.ts'
import { TURN_RECORD } from './history-reads.ts'

const PAGE_SIZE = 20

/** What decides whether a person may create a game. */
export interface GameCounts {
  /** The code of the game that this same request has already made. */
  readonly existing: string | null
  readonly active: number
  readonly today: number
}

export interface GameCountsRequest {
  readonly userId: string
  readonly requestKey: string
}

/** Gives the counts for each request, in order. A game still counts for the day once it is left. */
export function readGameCounts(
  prisma: PrismaClient,
  requests: GameCountsRequest[],
): Promise<GameCounts[]> {
  const batch = JSON.stringify(requests.map((request, at) => ({ ...request, at })))
  return prisma.$queryRaw`-- prepare read_standings
    SELECT (SELECT code FROM "Game" WHERE "requestKey" = r."requestKey") AS existing, counts.*
    FROM json_to_recordset(${batch}::json) AS r(at int, "userId" text, "requestKey" text), LATERAL (
      SELECT count(*) FILTER (WHERE presence = 'here' AND "endedAt" IS NULL)::int AS active,
        count(*) FILTER (WHERE "createdAt" > now() - interval '1 day')::int AS today
      FROM (
        SELECT DISTINCT ON ("gameId") "gameId", presence FROM (
          SELECT "gameId", presence FROM "Seat" WHERE "userId" = r."userId"
          UNION ALL SELECT "gameId", NULL FROM "Departure" WHERE "userId" = r."userId"
        ) own
        ORDER BY "gameId" DESC, presence LIMIT ${GAME_LIMITS.gamesADay}
      ) latest, LATERAL (
        SELECT "createdAt", "endedAt" FROM "Game" WHERE id = "gameId" AND NOT "isRace" LIMIT 1
      ) game
    ) counts
    ORDER BY at`
}

/**
 * A page of a person's tables, without the lobbies that expired: the unfinished ones and then the
 * rest, each newest first. A cursor is the last game's id, negated if that game is unfinished.
 */
export async function listGames(
  prisma: PrismaClient,
  userId: string,
  cursor: number | null,
): Promise<GamePage> {
  const listed = await prisma.$queryRaw<{ id: number; ended: boolean; bytes: number }[]>`
    SELECT id, ended,
      (SELECT octet_length(board::text) FROM "GameSetup" WHERE "gameId" = own.id) AS bytes
    FROM (
      SELECT id, "endedAt" IS NOT NULL AS ended FROM "Game"
      WHERE id = ANY (ARRAY(SELECT "gameId" FROM "Seat" WHERE "userId" = ${userId}))
        AND status <> 'expired' AND NOT "isRace"
    ) own
    WHERE ${cursor}::bigint IS NULL OR (ended, -id) > (${cursor}::bigint > 0, -abs(${cursor}::bigint))
    ORDER BY ended, id DESC LIMIT ${PAGE_SIZE + 1}`
  const shown = fillPage(listed, PAGE_SIZE)
  const rows = await prisma.game.findMany({
    where: { id: { in: shown.map(({ id }) => id) } },
    include: { seats: { orderBy: { position: 'asc' } }, setup: { select: { board: true } } },
  })
  const page = shown.flatMap(({ id }) => rows.filter((row) => row.id === id))
  const last = listed.length > shown.length ? shown.at(-1) : undefined
  return {
    games: page.map((game) => ({
      code: game.code,
      status: game.status,
      board: game.setup!.board as unknown as BoardJson,
      seats: game.seats.map(({ name, bot, ...seat }, index) => ({
        name,
        bot,
        token: tokensOf(game.seats)[index]!,
        mine: seat.userId === userId,
      })),
      rolls: game.rolls,
      winner: game.winner,
      createdAt: game.createdAt.getTime(),
      endedAt: game.endedAt?.getTime() ?? null,
    })),
    nextCursor: last ? (last.ended ? last.id : -last.id) : null,
  }
}

/** The codes of some of the games in which a person has or had a seat, wrote the board, or teaches. */
export async function someGamesOf(prisma: PrismaClient, userId: string): Promise<string[]> {
  const games = await prisma.$queryRaw<{ code: string }[]>`
    SELECT code FROM "Game" WHERE id = ANY (ARRAY(
      SELECT "gameId" FROM "Seat" WHERE "userId" = ${userId}
      UNION ALL SELECT "gameId" FROM "Departure" WHERE "userId" = ${userId}
      UNION ALL SELECT id FROM "Game" WHERE "boardAuthorId" = ${userId}
      UNION ALL SELECT id FROM "Game" WHERE "isRace" AND "hostId" = ${userId}
      LIMIT 100))`
  return games.map(({ code }) => code)
}

/** The codes of the games that are not over in which a person has a seat, or teaches. */
export async function unfinishedGamesOf(prisma: PrismaClient, userId: string): Promise<string[]> {
  const games = await prisma.$queryRaw<{ code: string }[]>`
    SELECT code FROM "Game" WHERE "endedAt" IS NULL AND id = ANY (ARRAY(
      SELECT "gameId" FROM "Seat" WHERE "userId" = ${userId}
      UNION ALL SELECT id FROM "Game" WHERE "isRace" AND "hostId" = ${userId}))`
  return games.map(({ code }) => code)
}

export async function readVersions(
  prisma: PrismaClient,
  ids: number[],
): Promise<[code: string, version: number][]> {
  const [{ versions }] = await prisma.$queryRaw<[{ versions: string | null }]>`-- prepare versions
    SELECT json_agg(json_build_array(code, version))::text AS versions
    FROM "Game" WHERE id = ANY (${`{${ids}}`}::text::int[])`
  return JSON.parse(versions ?? '[]')
}

/** A roll as it is stored. */
export interface TurnRow
  extends FullTurnRecord,
    Pick<RecordedTurn, 'seat' | 'from' | 'landed' | 'to'> {}

/** Some rolls from an index on, by default as many as a reply holds, and none newer than `version`. */
export async function readTurnPage(
  prisma: PrismaClient,
  { id, version }: { readonly id: number | null; readonly version: number },
  from: number,
  count: number = GAME_LIMITS.rollsInReply,
): Promise<TurnRow[]> {
  const [{ turns }] = await prisma.$queryRaw<[{ turns: string | null }]>`-- prepare read_turn_page
    SELECT json_strip_nulls(json_agg(t ORDER BY index))::text AS turns FROM (
      SELECT ${TURN_RECORD}, seat, "from", landed, "to"
      FROM "Turn" WHERE "gameId" = ${id} AND index >= ${from} AND version <= ${version}
      ORDER BY index LIMIT ${count}
    ) t`
  return JSON.parse(turns ?? '[]')
}

/** A row without the squares, which are there for audits. */
export function recordOf({ seat, from, landed, to, ...record }: TurnRow): FullTurnRecord {
  return record
}
