import type { BoardJson } from '@ladders/engine'
import type { RecordedTurn } from '@ladders/fair-dice'
import type { PrismaClient } from '../../generated/client.ts'
import { GAME_LIMITS, type GamePage } from '../contract/game.ts'

const PAGE_SIZE = 20

/** What decides whether a person may create a game. */
export interface Standing {
  /** The code of the game that this same request has already made. */
  readonly existing: string | null
  readonly active: number
  readonly today: number
}

export interface StandingRequest {
  readonly userId: string
  readonly requestKey: string
}

/** Gives one standing for each request, in order. */
export function readStandings(
  prisma: PrismaClient,
  requests: StandingRequest[],
): Promise<Standing[]> {
  const batch = JSON.stringify(requests.map((request, at) => ({ ...request, at })))
  return prisma.$queryRaw`-- prepare read_standings
    SELECT (SELECT code FROM "Game" WHERE "requestKey" = r."requestKey") AS existing, counts.*
    FROM json_to_recordset(${batch}::json) AS r(at int, "userId" text, "requestKey" text), LATERAL (
      SELECT count(*) FILTER (WHERE presence = 'here' AND "endedAt" IS NULL)::int AS active,
        count(*) FILTER (WHERE "createdAt" > now() - interval '1 day')::int AS today
      FROM (
        SELECT DISTINCT ON ("gameId") "gameId", presence FROM "Seat" WHERE "userId" = r."userId"
        ORDER BY "gameId" DESC LIMIT ${GAME_LIMITS.gamesADay}
      ) latest, LATERAL (SELECT "createdAt", "endedAt" FROM "Game" WHERE id = "gameId" LIMIT 1) game
    ) counts
    ORDER BY at`
}

/** A page of a person's games, newest first, without the lobbies that expired. */
export async function listGames(
  prisma: PrismaClient,
  userId: string,
  before: number | undefined,
): Promise<GamePage> {
  const rows = await prisma.game.findMany({
    where: { id: { lt: before }, status: { not: 'expired' }, seats: { some: { userId } } },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
    include: { seats: { orderBy: { position: 'asc' } }, setup: { select: { board: true } } },
  })
  const page = rows.slice(0, PAGE_SIZE)
  return {
    games: page.map((game) => ({
      code: game.code,
      status: game.status,
      board: game.setup!.board as unknown as BoardJson,
      seats: game.seats.map(({ name, bot, ...seat }) => ({
        name,
        bot,
        mine: seat.userId === userId,
      })),
      rolls: game.rolls,
      winner: game.winner,
      createdAt: game.createdAt.getTime(),
      endedAt: game.endedAt?.getTime() ?? null,
    })),
    nextCursor: rows.length > PAGE_SIZE ? page.at(-1)!.id : null,
  }
}

/** The codes of some of the games in which a person has a seat. */
export async function someGamesOf(prisma: PrismaClient, userId: string): Promise<string[]> {
  const games = await prisma.game.findMany({
    where: { seats: { some: { userId } } },
    select: { code: true },
    take: 100,
  })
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

/** Turns exactly as they are stored, so that a check of them is a check of the rows. */
export async function readRecordedTurns(
  prisma: PrismaClient,
  gameId: number,
): Promise<RecordedTurn[]> {
  const rows = await prisma.turn.findMany({ where: { gameId }, orderBy: { index: 'asc' } })
  return rows.map(({ seat, faces, from, landed, to, by, at }) => ({
    seat,
    faces,
    from,
    landed,
    to,
    rolledBy: by,
    at: at.toISOString(),
  }))
}

export async function readTurn(prisma: PrismaClient, gameId: number, index: number) {
  const { version, faces, by, at, seat } = await prisma.turn.findUniqueOrThrow({
    where: { gameId_index: { gameId, index } },
  })
  return { seat, record: { version, index, faces, by, at: at.getTime() } }
}
