import { randomBytes } from 'node:crypto'
import type { PrismaClient } from '../generated/client.ts'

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

/** Of these sessions, those that still hold, each with whether its user is an admin. */
export async function findValidSessions(
  prisma: PrismaClient,
  ids: string[],
): Promise<Map<string, { isAdmin: boolean }>> {
  const sessions = await prisma.session.findMany({
    where: { id: { in: ids }, expiresAt: { gt: new Date() }, user: { banned: false } },
    select: { id: true, user: { select: { role: true } } },
  })
  return new Map(sessions.map(({ id, user }) => [id, { isAdmin: user.role === 'admin' }]))
}
