import { randomBytes } from 'node:crypto'
import type { PrismaClient } from '../generated/client.ts'
import type { Caller } from '../requests/contract.ts'

/** The key that signs session cookies. The first process to start makes it. */
export async function signingSecret(prisma: PrismaClient): Promise<string> {
  const name = 'session-signing'
  const value = randomBytes(32).toString('base64url')
  await prisma.secret.createMany({ data: { name, value }, skipDuplicates: true })
  return (await prisma.secret.findUniqueOrThrow({ where: { name } })).value
}

/** A session ends when it has not been used for this long. */
export const SESSION_DAYS = 365

/** A session has an admin's powers for this long after its password was typed. */
const ADMIN_HOURS = 12

/** A session that holds. */
export interface Session {
  readonly token: string
  readonly caller: Caller
  /** This look-up moved its end. */
  readonly renewed: boolean
}

interface SessionRow extends Caller {
  readonly token: string
  readonly recent: boolean
  readonly due: boolean
}

export async function deleteSessions(
  prisma: PrismaClient,
  where: { userId: string } | { token: string },
): Promise<void> {
  await prisma.session.deleteMany({ where })
}

/**
 * The sessions with these tokens, leaving out expired ones and those of banned users. Being asked
 * for renews a session, once a day. Every request and socket asks this, and better-auth's own
 * look-up costs several times as much.
 */
export async function useSessions(
  prisma: PrismaClient,
  tokens: string[],
): Promise<Map<string, Session>> {
  const rows = await prisma.$queryRaw<SessionRow[]>`-- prepare sessions_by_token
    SELECT token, u.id, name, "isAnonymous" AS "isGuest", coalesce(role = 'admin', false) AS "isAdmin",
      s."createdAt" > now() - ${ADMIN_HOURS} * interval '1 hour' AS recent,
      "expiresAt" < now() + ${SESSION_DAYS - 1} * interval '1 day' AS due
    FROM "Session" s JOIN "User" u ON u.id = "userId"
    WHERE token = ANY(${tokens}::text[]) AND "expiresAt" > now() AND NOT banned`
  const due = rows.filter((row) => row.due).map(({ token }) => token)
  if (due.length > 0) {
    await prisma.$executeRaw`
      UPDATE "Session" SET "expiresAt" = now() + ${SESSION_DAYS} * interval '1 day', "updatedAt" = now()
      WHERE id = ANY (ARRAY(
        SELECT id FROM "Session" WHERE token = ANY(${due}::text[]) FOR UPDATE SKIP LOCKED))`
  }
  return new Map(rows.map((row) => [row.token, sessionOf(row)]))
}

function sessionOf({ token, recent, due, ...user }: SessionRow): Session {
  const caller = user.isAdmin && !recent ? { ...user, isAdmin: false, needsPassword: true } : user
  return { token, caller, renewed: due }
}

/** The hash of an account's password. A guest has none. */
export async function passwordHashOf(prisma: PrismaClient, userId: string): Promise<string | null> {
  const account = await prisma.account.findFirst({ where: { userId, providerId: 'credential' } })
  return account?.password ?? null
}
