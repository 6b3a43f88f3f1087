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
