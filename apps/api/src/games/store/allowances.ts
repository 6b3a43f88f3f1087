import { GAME_LIMITS } from '@ladders/protocol'
import type { PrismaClient } from '../../generated/client.ts'

/** Adds bytes to a person's day, and gives 0; or if they do not fit, the seconds until the next. */
export async function spendAllowance(
  prisma: PrismaClient,
  userId: string,
  bytes: number,
): Promise<number> {
  const spent = await prisma.$executeRaw`-- prepare spend_allowance
    INSERT INTO "Allowance" AS a ("userId", bytes, "renewsAt")
    VALUES (${userId}, ${bytes}, now() + interval '1 day')
    ON CONFLICT ("userId") DO UPDATE SET
      bytes = excluded.bytes + CASE WHEN a."renewsAt" > now() THEN a.bytes ELSE 0 END,
      "renewsAt" = CASE WHEN a."renewsAt" > now() THEN a."renewsAt" ELSE excluded."renewsAt" END
    WHERE a."renewsAt" <= now() OR a.bytes + excluded.bytes <= ${GAME_LIMITS.bytesADay}`
  if (spent > 0) return 0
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
