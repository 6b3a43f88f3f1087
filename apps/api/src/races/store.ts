import type { GameStatus } from '@ladders/protocol'
import type { RaceListing, RacePage } from '@ladders/protocol/race'
import type { RaceSettings, StoredAnswer, StoredRaceTurn } from '@ladders/protocol/race/commands'
import type { GameCounts } from '../games/store/lookups.ts'
import type { PrismaClient } from '../generated/client.ts'

const PAGE_SIZE = 20

/** What decides whether a person may create a race. */
export async function readRaceCounts(
  prisma: PrismaClient,
  userId: string,
  requestKey: string,
): Promise<GameCounts> {
  const [counts] = await prisma.$queryRaw<[GameCounts]>`
    SELECT (SELECT code FROM "Game" WHERE "requestKey" = ${requestKey}) AS existing,
      count(*) FILTER (WHERE "endedAt" IS NULL)::int AS active,
      count(*) FILTER (WHERE "createdAt" > now() - interval '1 day')::int AS today
    FROM "Game" WHERE "isRace" AND "hostId" = ${userId}`
  return counts
}

interface ListedRow {
  readonly id: number
  readonly code: string
  readonly status: GameStatus
  readonly createdAt: Date
  readonly endedAt: Date | null
  readonly settings: RaceSettings
  readonly questionsName: string
  readonly pupils: number
}

/** A page of a teacher's races, newest first, without lobbies that closed. A cursor is a race's id. */
export async function listRaces(
  prisma: PrismaClient,
  userId: string,
  cursor: number | null,
): Promise<RacePage> {
  const rows = await prisma.$queryRaw<ListedRow[]>`
    SELECT id, code, status::text, "createdAt", "endedAt",
      (SELECT settings FROM "Race" WHERE "gameId" = g.id),
      (SELECT questions ->> 'name' FROM "GameSetup" WHERE "gameId" = g.id) AS "questionsName",
      (SELECT count(*)::int FROM "Seat" WHERE "gameId" = g.id AND presence <> 'left') AS pupils
    FROM "Game" g
    WHERE "isRace" AND "hostId" = ${userId} AND status <> 'expired'
      AND (${cursor}::int IS NULL OR id < ${cursor}::int)
    ORDER BY id DESC LIMIT ${PAGE_SIZE + 1}`
  const shown = rows.slice(0, PAGE_SIZE)
  return { races: shown.map(listingOf), nextCursor: rows[PAGE_SIZE] ? shown.at(-1)!.id : null }
}

function listingOf({ id, settings, createdAt, endedAt, ...row }: ListedRow): RaceListing {
  const { minutes, clock, questionCount, reportDeleted } = settings
  const times = { createdAt: createdAt.getTime(), endedAt: endedAt?.getTime() ?? null }
  return { ...row, minutes, clock, questionCount, reportDeleted, ...times }
}

/** The answers of the versions after `after` and up to `until`, with the text of the wrong ones. */
export async function readAnswers(
  prisma: PrismaClient,
  gameId: number,
  after: number,
  until: number,
): Promise<StoredAnswer[]> {
  const [{ rows }] = await prisma.$queryRaw<[{ rows: string | null }]>`-- prepare read_answers
    SELECT json_agg(a)::text AS rows FROM (
      SELECT seat, question, "right", CASE WHEN NOT "right" THEN given END AS given
      FROM "Answer" WHERE "gameId" = ${gameId} AND version > ${after} AND version <= ${until}
    ) a`
  return JSON.parse(rows ?? '[]')
}

/** Among the rolls with an index from `from` and below `to`, those of some seats, in order. */
export async function readTurns(
  prisma: PrismaClient,
  gameId: number,
  seats: readonly number[],
  from: number,
  to: number,
): Promise<StoredRaceTurn[]> {
  const [{ rows }] = await prisma.$queryRaw<[{ rows: string | null }]>`
    SELECT json_agg(t)::text AS rows FROM (
      SELECT seat, faces, step, "right", "from", landed, "to" FROM "Turn"
      WHERE "gameId" = ${gameId} AND index >= ${from} AND index < ${to}
        AND seat = ANY (${`{${seats}}`}::text::smallint[])
      ORDER BY index
    ) t`
  return JSON.parse(rows ?? '[]')
}

/** The codes of some races that ended some days ago, and still hold their pupils' names. */
export async function someNamedRaces(prisma: PrismaClient, days: number): Promise<string[]> {
  const races = await prisma.$queryRaw<{ code: string }[]>`
    SELECT code FROM "Race" JOIN "Game" ON id = "gameId"
    WHERE settings ->> 'namesErased' = 'false' AND "endedAt" < now() - ${days} * interval '1 day'
    LIMIT 100`
  return races.map(({ code }) => code)
}

/** Erases the names in a race that cannot be loaded, and so is in no server's memory. */
export async function eraseNamesInRows(prisma: PrismaClient, code: string): Promise<void> {
  await prisma.$executeRaw`
    WITH game AS (
      SELECT id FROM "Game" WHERE code = ${code}
    ), seats AS (
      UPDATE "Seat" SET "userId" = NULL, name = '', "searchName" = ''
      WHERE "gameId" = (TABLE game)
    ), departures AS (
      DELETE FROM "Departure" WHERE "gameId" = (TABLE game)
    ), answers AS (
      UPDATE "Answer" SET given = NULL WHERE "gameId" = (TABLE game)
    )
    UPDATE "Race" SET settings = (settings::jsonb || '{"namesErased": true}')::json
    WHERE "gameId" = (TABLE game)`
}
