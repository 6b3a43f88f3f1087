import type { PrismaClient } from '../../generated/client.ts'

/** Deletes the text of the answers given from each seat that a person has, or had until some version. */
export async function eraseAnswers(prisma: PrismaClient, userId: string): Promise<void> {
  await prisma.$executeRaw`
    UPDATE "Answer" a SET given = NULL
    FROM (
      SELECT "gameId", position, NULL::int AS until FROM "Seat" WHERE "userId" = ${userId}
      UNION ALL
      SELECT s."gameId", s.position, d.version FROM "Departure" d
      JOIN "Seat" s ON s."gameId" = d."gameId" AND s.id = d."seatId" WHERE d."userId" = ${userId}
    ) own
    WHERE a."gameId" = own."gameId" AND a.seat = own.position AND a.given IS NOT NULL
      AND (own.until IS NULL OR a.version < own.until)`
}
