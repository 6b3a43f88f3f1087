import { Prisma, type PrismaClient } from '../../generated/client.ts'
import type { AuditAction, AuditPage, Mention } from '../contract/audit.ts'
import type { AuditInput } from '../contract/inputs.ts'
import { readPeople } from './people.ts'

const PAGE_SIZE = 50

/** Who did what to which thing, in ids alone. */
export interface Deed {
  readonly actorId: string | null
  readonly action: AuditAction
  readonly code?: string
  readonly seatId?: number
  readonly userId?: string
  readonly boardId?: string
}

/** Logs what is done in the same transaction. */
export async function logDone(database: Prisma.TransactionClient, deed: Deed): Promise<void> {
  await database.auditEntry.create({ data: { ...deed, outcome: 'done' } })
}

/** Logs what is about to be done, with all that it takes to do it, and gives the entry's id. */
export async function logPending(
  database: Prisma.TransactionClient,
  deed: Deed,
  pending: object,
): Promise<number> {
  return (await database.auditEntry.create({ data: { ...deed, pending } })).id
}

/** The first outcome stands. */
export async function settle(prisma: PrismaClient, id: number, outcome: string): Promise<void> {
  await prisma.auditEntry.updateMany({
    where: { id, outcome: null },
    data: { outcome, pending: Prisma.DbNull },
  })
}

/** Entries that have had no outcome for some time, oldest first. */
export function readUnsettled<Pending>(prisma: PrismaClient, forMs: number) {
  return prisma.$queryRaw<{ id: number; pending: Pending }[]>`
    SELECT id, pending FROM "AuditEntry"
    WHERE outcome IS NULL AND at <= now() - ${forMs} * interval '1 millisecond' ORDER BY id`
}

/** Newest first. */
export async function readAudit(
  prisma: PrismaClient,
  { code, person, cursor }: AuditInput,
): Promise<AuditPage> {
  const rows = await prisma.auditEntry.findMany({
    where: { code, userId: person, id: { lt: cursor ?? undefined } },
    omit: { pending: true },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
  })
  const page = rows.slice(0, PAGE_SIZE)
  const people = await readPeople(
    prisma,
    page.flatMap(({ actorId, userId }) => [actorId, userId]),
  )
  const mention = (id: string | null): Mention | null =>
    id === null ? null : { id, person: people.get(id) ?? null }
  return {
    entries: page.map(({ at, action, actorId, userId, ...row }) => ({
      ...row,
      at: at.getTime(),
      action: action as AuditAction,
      actor: mention(actorId),
      subject: mention(userId),
    })),
    nextCursor: rows.length > PAGE_SIZE ? page.at(-1)!.id : null,
  }
}
