import type { PrismaClient } from '../generated/client.ts'

// Each deletes at most one page, waits for no lock, and so may run on every server at once.

const USERS_A_PAGE = 500

/** Gives how many went. */
export function deleteExpiredSessions(prisma: PrismaClient, most: number): Promise<number> {
  return prisma.$executeRaw`
    DELETE FROM "Session" WHERE id = ANY (ARRAY(
      SELECT id FROM "Session" WHERE "expiresAt" <= now() LIMIT ${most} FOR UPDATE SKIP LOCKED))`
}

/** Lobbies that closed some days ago without starting. Gives how many went. */
export function deleteOldLobbies(
  prisma: PrismaClient,
  days: number,
  most: number,
): Promise<number> {
  return prisma.$executeRaw`
    DELETE FROM "Game" WHERE id = ANY (ARRAY(
      SELECT id FROM "Game"
      WHERE status IN ('expired', 'stopped') AND "startedAt" IS NULL
        AND "endedAt" < now() - ${days} * interval '1 day'
      LIMIT ${most} FOR UPDATE SKIP LOCKED))`
}

/** Tables or races that ended some days ago, once the overview has counted them. Gives how many went. */
export function deleteOldGames(
  prisma: PrismaClient,
  days: number,
  { isRace, most }: { isRace: boolean; most: number },
): Promise<number> {
  // The condition on `createdAt` follows from the other, but has an index.
  return prisma.$executeRaw`
    DELETE FROM "Game" WHERE id = ANY (ARRAY(
      SELECT id FROM "Game"
      WHERE "createdAt" < now() - ${days} * interval '1 day'
        AND "endedAt" < now() - ${days} * interval '1 day' AND tallied AND "isRace" = ${isRace}
      LIMIT ${most} FOR UPDATE SKIP LOCKED))`
}

/** Lists of questions that no set or game has, nor a game is about to. Gives how many went. */
export function deleteUnusedQuestions(prisma: PrismaClient, most: number): Promise<number> {
  return prisma.$executeRaw`
    DELETE FROM "FrozenQuestions" WHERE key = ANY (ARRAY(
      SELECT key FROM "FrozenQuestions" q
      WHERE ("frozenAt" IS NULL OR "frozenAt" < now() - interval '1 hour')
        AND NOT EXISTS (SELECT FROM "QuestionSet" WHERE "questionsKey" = q.key OFFSET 0)
        AND NOT EXISTS (SELECT FROM "Game" WHERE "questionsKey" = q.key OFFSET 0)
      LIMIT ${most} FOR UPDATE SKIP LOCKED))`
}

/**
 * Goes through the users after some id, and deletes the guests who are in no game, own no board or
 * set and have not been seen for some days. Gives the id to go on from, or `null` at the end.
 */
export async function deleteIdleGuests(
  prisma: PrismaClient,
  days: number,
  after: string,
): Promise<string | null> {
  const [{ last }] = await prisma.$queryRaw<[{ last: string | null }]>`
    WITH page AS (
      SELECT id FROM "User" WHERE id > ${after} ORDER BY id LIMIT ${USERS_A_PAGE}
    ), deleted AS (
      DELETE FROM "User" WHERE id = ANY (ARRAY(
        SELECT id FROM "User" u
        WHERE id = ANY (ARRAY(SELECT id FROM page)) AND "isAnonymous"
          AND greatest("updatedAt", (SELECT max("updatedAt") FROM "Session" WHERE "userId" = u.id))
            < now() - ${days} * interval '1 day'
          AND NOT EXISTS (SELECT FROM "Seat" WHERE "userId" = u.id OFFSET 0)
          AND NOT EXISTS (SELECT FROM "Departure" WHERE "userId" = u.id OFFSET 0)
          AND NOT EXISTS (SELECT FROM "Game" WHERE "isRace" AND "hostId" = u.id OFFSET 0)
          AND NOT EXISTS (SELECT FROM "SavedBoard" WHERE "ownerId" = u.id OFFSET 0)
          AND NOT EXISTS (SELECT FROM "QuestionSet" WHERE "ownerId" = u.id OFFSET 0)
        FOR UPDATE SKIP LOCKED))
    )
    SELECT max(id) AS last FROM page`
  return last
}
