import type { Prisma } from '../../generated/client.ts'
import type { OpenInvitation } from '../contract/people.ts'

type Database = Prisma.TransactionClient

/** Also clears out those that have expired. */
export async function addInvitation(database: Database, invitation: OpenInvitation): Promise<void> {
  await database.invitation.deleteMany({ where: { expiresAt: { lte: new Date() } } })
  const data = { ...invitation, expiresAt: new Date(invitation.expiresAt) }
  await database.invitation.create({ data })
}

/** Those that have not expired: all, or the one with an id. */
export async function readInvitations(database: Database, id?: string): Promise<OpenInvitation[]> {
  const rows = await database.invitation.findMany({
    where: { id, expiresAt: { gt: new Date() } },
    orderBy: { expiresAt: 'asc' },
  })
  return rows.map((row) => ({ ...row, expiresAt: row.expiresAt.getTime() }))
}

/** Gives whether there was one. Every link that was printed at start-up goes too. */
export async function removeInvitation(database: Database, id: string): Promise<boolean> {
  const where = { OR: [{ id }, { inviterId: null }] }
  return (await database.invitation.deleteMany({ where })).count > 0
}
