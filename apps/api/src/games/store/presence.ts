import type { PrismaClient } from '../../generated/client.ts'

/** A sign of a player in a game. */
export interface LeaseRenewal {
  readonly gameId: number
  readonly userId: string
  readonly seenAt: number
}

/** A game whose time for a look has come. */
export interface DueGame {
  readonly code: string
  /** The people who count as here, but of whom there has been no sign for the whole grace. */
  readonly lapsed: readonly string[]
  /** The server may have to act in it unasked. */
  readonly timed: boolean
}

/** What a heartbeat learns. */
export interface Beat {
  readonly now: number
  /** When a server that has fallen silent was last heard. */
  readonly silentSince: number | null
  /** No other server is alive. */
  readonly alone: boolean
}

/** Says that this server is alive. */
export async function beat(
  prisma: PrismaClient,
  serverId: string,
  silentMs: number,
): Promise<Beat> {
  const [row] = await prisma.$queryRaw<[Beat]>`-- prepare beat
    WITH own AS (
      INSERT INTO "Heartbeat" VALUES (${serverId}, now())
      ON CONFLICT ("serverId") DO UPDATE SET "seenAt" = now()
    )
    SELECT (extract(epoch FROM clock_timestamp()) * 1000)::float8 AS now,
      (extract(epoch FROM max("seenAt") FILTER (WHERE silent)) * 1000)::float8 AS "silentSince",
      bool_and(silent OR "serverId" = ${serverId}) IS NOT FALSE AS alone
    FROM (SELECT *, "seenAt" < now() - ${silentMs} * interval '1 ms' AS silent FROM "Heartbeat") beats`
  return row
}

/** Rows are locked in the order of their keys, so that two servers cannot deadlock. */
export async function renewLeases(prisma: PrismaClient, renewals: LeaseRenewal[]): Promise<void> {
  await prisma.$executeRaw`-- prepare renew_leases
    INSERT INTO "Lease" AS lease ("gameId", "userId", "seenAt")
    SELECT "gameId", "userId", to_timestamp("seenAt" / 1000)
    FROM json_to_recordset(${JSON.stringify(renewals)}::json)
      AS s("gameId" int, "userId" text, "seenAt" float8)
    ORDER BY "gameId", "userId"
    ON CONFLICT ("gameId", "userId")
      DO UPDATE SET "seenAt" = greatest(lease."seenAt", excluded."seenAt")`
}

/**
 * Takes games that are due for a look, and moves each one's next to when its oldest lease runs out.
 * Leases count from `outageEnd` at the earliest, up to `now`, which a jump of the database's clock
 * reaches only as an outage. If this server dies, another gets the next look. A race has no leases.
 */
export function claimDueGames(
  prisma: PrismaClient,
  claim: { now: number; outageEnd: number; graceMs: number; retryMs: number; limit: number },
): Promise<DueGame[]> {
  return prisma.$queryRaw`-- prepare claim_due_games
    WITH looks AS (
      SELECT due.id, seats.*
      FROM (
        SELECT id, "isRace" FROM "Game" WHERE "checkAt" <= now()
        ORDER BY "checkAt" LIMIT ${claim.limit} FOR NO KEY UPDATE SKIP LOCKED
      ) due, LATERAL (
        SELECT min(until) FILTER (WHERE attended) AS until,
          json_agg(DISTINCT "userId")
            FILTER (WHERE attended AND until <= to_timestamp(${claim.now}::float8 / 1000)) AS lapsed,
          bool_or(NOT attended) AS unattended
        FROM (
          SELECT "userId", "userId" IS NOT NULL AND presence = 'here' AS attended,
            greatest(
              "presenceAt",
              to_timestamp(${claim.outageEnd}::float8 / 1000),
              (SELECT "seenAt" FROM "Lease" WHERE "gameId" = due.id AND "userId" = s."userId")
            ) + ${claim.graceMs} * interval '1 ms' AS until
          FROM "Seat" s WHERE "gameId" = due.id AND NOT due."isRace"
        ) seat
      ) seats
    )
    UPDATE "Game" g SET "checkAt" = greatest(until, now() + ${claim.retryMs} * interval '1 ms')
    FROM looks WHERE g.id = looks.id
    RETURNING code, coalesce(lapsed, '[]') AS lapsed,
      status <> 'playing' OR "isRace" OR "clockSeconds" IS NOT NULL OR unattended AS timed`
}

/**
 * After the clock has been put back, the times that games wait from lie in the future. This moves
 * those that are more than `slackMs` ahead to now. Locks are taken in the order that writes take them.
 */
export async function bringBackFutureTimes(
  prisma: PrismaClient,
  { slackMs, graceMs }: { slackMs: number; graceMs: number },
): Promise<void> {
  await prisma.$executeRaw`
    WITH ahead AS (
      SELECT id FROM "Game" g
      WHERE "checkAt" IS NOT NULL AND NOT "isRace" AND (status = 'starting' OR EXISTS (
          SELECT FROM "Seat" WHERE "gameId" = g.id AND "userId" IS NOT NULL AND presence = 'here'))
        AND greatest("waitingSince", "checkAt" - ${graceMs} * interval '1 ms',
          (SELECT max("presenceAt") FROM "Seat" WHERE "gameId" = g.id)
        ) > now() + ${slackMs} * interval '1 ms'
      ORDER BY id FOR NO KEY UPDATE
    ), seats AS (
      UPDATE "Seat" SET "presenceAt" = now()
      WHERE "gameId" = ANY (ARRAY(SELECT id FROM ahead)) AND "presenceAt" > now()
    )
    UPDATE "Game" SET "waitingSince" = least("waitingSince", now()), "checkAt" = now()
    WHERE id = ANY (ARRAY(SELECT id FROM ahead))`
  await prisma.$executeRaw`
    WITH beats AS (
      DELETE FROM "Heartbeat" WHERE "seenAt" > now() + ${slackMs} * interval '1 ms'
    )
    DELETE FROM "Lease" WHERE ("gameId", "userId") IN (
      SELECT "gameId", "userId" FROM "Lease" WHERE "seenAt" > now() + ${slackMs} * interval '1 ms'
      ORDER BY "gameId", "userId" FOR UPDATE)`
}

/** Deletes leases and heartbeats too old to matter. */
export async function forgetOldLeases(prisma: PrismaClient): Promise<void> {
  await prisma.$executeRaw`
    WITH beats AS (
      DELETE FROM "Heartbeat" WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM "Heartbeat" WHERE "seenAt" < now() - interval '10 minutes'
        FOR UPDATE SKIP LOCKED))
    )
    DELETE FROM "Lease" WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM "Lease" WHERE "seenAt" < now() - interval '10 minutes'
      FOR UPDATE SKIP LOCKED))`
}
