import { GAME_LIMITS } from '@ladders/protocol'
import type { PrismaClient } from '../../generated/client.ts'

/** Bytes to add to a person's day. */
export interface Spending {
  readonly userId: string
  readonly bytes: number
}

/**
 * Gives for each spending whether it fitted, and so was added. Give each person once.
 * Rows are locked in the order of their keys, so that two servers cannot deadlock.
 */
export async function spendAllowances(
  prisma: PrismaClient,
  spendings: Spending[],
): Promise<boolean[]> {
  const spent = await prisma.$queryRaw<{ userId: string }[]>`-- prepare spend_allowances
    INSERT INTO "Allowance" AS a ("userId", bytes, "renewsAt")
    SELECT "userId", bytes, now() + interval '1 day'
    FROM json_to_recordset(${JSON.stringify(spendings)}::json) AS s("userId" text, bytes int)
    ORDER BY "userId"
    ON CONFLICT ("userId") DO UPDATE SET
      bytes = excluded.bytes + CASE WHEN a."renewsAt" > now() THEN a.bytes ELSE 0 END,
      "renewsAt" = CASE WHEN a."renewsAt" > now() THEN a."renewsAt" ELSE excluded."renewsAt" END
    WHERE a."renewsAt" <= now() OR a.bytes + excluded.bytes <= ${GAME_LIMITS.bytesADay}
    RETURNING "userId"`
  const fitted = new Set(spent.map(({ userId }) => userId))
  return spendings.map(({ userId }) => fitted.has(userId))
}

/** The seconds until a person's next day. */
export async function secondsToRenewal(prisma: PrismaClient, userId: string): Promise<number> {
  const [{ seconds }] = await prisma.$queryRaw<[{ seconds: number }]>`
    SELECT greatest(1, ceil(extract(epoch FROM max("renewsAt") - now())))::int AS seconds
    FROM "Allowance" WHERE "userId" = ${userId}`
  return seconds
}

/** Deletes the allowances whose day is over, which are the same as none. */
export async function forgetOldAllowances(prisma: PrismaClient): Promise<void> {
  await prisma.$executeRaw`DELETE FROM "Allowance" WHERE "renewsAt" <= now()`
}

/** Deletes a person's allowance, and with it their id. */
export async function forgetAllowance(prisma: PrismaClient, userId: string): Promise<void> {
  await prisma.allowance.deleteMany({ where: { userId } })
}
