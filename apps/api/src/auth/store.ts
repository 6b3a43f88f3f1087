import { randomBytes } from 'node:crypto'
import type { PrismaClient } from '../generated/client.ts'
import type { Caller } from '../trpc/contract.ts'

/** The key that signs session cookies. The first process to start makes it. */
export async function signingSecret(prisma: PrismaClient): Promise<string> {
  const name = 'session-signing'
  const value = randomBytes(32).toString('base64url')
  await prisma.secret.createMany({ data: { name, value }, skipDuplicates: true })
  return (await prisma.secret.findUniqueOrThrow({ where: { name } })).value
}

export async function endSessions(prisma: PrismaClient, userId: string): Promise<void> {
  await prisma.session.deleteMany({ where: { userId } })
}

/**
 * Who holds each of these session tokens, leaving out expired sessions and banned users. Every
 * request and socket asks this, and better-auth's own look-up costs several times as much.
 */
export async function callersByToken(
  prisma: PrismaClient,
  tokens: string[],
): Promise<Map<string, Caller>> {
  const rows = await prisma.$queryRaw<(Caller & { token: string })[]>`-- prepare callers_by_token
    SELECT token, u.id, name, "isAnonymous" AS "isGuest", coalesce(role = 'admin', false) AS "isAdmin"
    FROM "Session" JOIN "User" u ON u.id = "userId"
    WHERE token = ANY(${tokens}::text[]) AND "expiresAt" > now() AND NOT banned`
  return new Map(rows.map(({ token, ...caller }) => [token, caller]))
}
