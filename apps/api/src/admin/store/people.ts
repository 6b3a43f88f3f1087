import type { Prisma, PrismaClient, User } from '../../generated/client.ts'
import type { OpenInvitation, PeoplePage, Person } from '../contract/people.ts'

const PAGE_SIZE = 50

/** The client, or a transaction of it. */
type Database = Prisma.TransactionClient

function personOf({ id, name, email, isAnonymous, banned, role, createdAt }: User): Person {
  return {
    id,
    name: isAnonymous ? null : name,
    email: isAnonymous ? null : email,
    banned,
    isAdmin: role === 'admin',
    createdAt: createdAt.getTime(),
  }
}

/**
 * Runs a change to who is an admin, who is invited or who is banned. Such changes take turns
 * across all servers, so that what one has checked still holds when it commits.
 */
export function withPeopleLock<Value>(
  prisma: PrismaClient,
  change: (transaction: Database) => Promise<Value>,
): Promise<Value> {
  return prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('ladders people'))`
    return change(transaction)
  })
}

export async function findPerson(database: Database, emailOrId: string): Promise<Person | null> {
  const where = emailOrId.includes('@') ? { email: emailOrId.toLowerCase() } : { id: emailOrId }
  const user = await database.user.findUnique({ where })
  return user && personOf(user)
}

export async function isAdmin(database: Database, id: string): Promise<boolean> {
  return (await database.user.count({ where: { id, role: 'admin', banned: false } })) > 0
}

/** By id, those who still exist. */
export async function readPeople(
  database: Database,
  ids: (string | null)[],
): Promise<Map<string, Person>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null)
  const users = await database.user.findMany({ where: { id: { in: wanted } } })
  return new Map(users.map((user) => [user.id, personOf(user)]))
}

export async function readAdmins(database: Database): Promise<Person[]> {
  const where = { role: 'admin' }
  return (await database.user.findMany({ where, orderBy: { createdAt: 'asc' } })).map(personOf)
}

export async function readBanned(database: Database, cursor?: string | null): Promise<PeoplePage> {
  const users = await database.user.findMany({
    where: { banned: true, id: { gt: cursor ?? undefined } },
    orderBy: { id: 'asc' },
    take: PAGE_SIZE + 1,
  })
  const people = users.slice(0, PAGE_SIZE).map(personOf)
  return { people, nextCursor: users.length > PAGE_SIZE ? people.at(-1)!.id : null }
}

export async function grantAdmin(database: Database, id: string): Promise<void> {
  await database.user.update({ where: { id }, data: { role: 'admin' } })
}

/** Their sessions end, and so do the invitations that they made. */
export async function revokeAdmin(database: Database, id: string): Promise<void> {
  await database.user.update({
    where: { id },
    data: { role: 'user', sessions: { deleteMany: {} } },
  })
  await database.invitation.deleteMany({ where: { inviterId: id } })
}

/** A ban ends their sessions. */
export async function setBanned(database: Database, id: string, banned: boolean): Promise<void> {
  const sessions = banned ? { deleteMany: {} } : undefined
  await database.user.update({ where: { id }, data: { banned, sessions } })
}

/** Their sessions end. */
export async function setPassword(database: Database, id: string, hash: string): Promise<void> {
  const accounts = { updateMany: { where: { providerId: 'credential' }, data: { password: hash } } }
  await database.user.update({ where: { id }, data: { accounts, sessions: { deleteMany: {} } } })
}

/** Their password, sessions and saved boards go with them. */
export async function deletePerson(database: Database, id: string): Promise<void> {
  await database.user.deleteMany({ where: { id } })
}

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
