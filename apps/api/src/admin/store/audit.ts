import { searchNameOf } from '@ladders/protocol'
import { Prisma, type PrismaClient } from '../../generated/client.ts'
import type { AuditAction, AuditPage, LoggedSearch, Mention } from '../contract/audit.ts'
import type { AuditInput, Filter } from '../contract/inputs.ts'
import { readPeople } from './people.ts'

const PAGE_SIZE = 50

/** Who did what to which thing, in ids alone. */
export interface NewEntry {
  readonly actorId: string | null
  readonly action: AuditAction
  readonly code?: string
  readonly seatId?: number
  readonly userId?: string
  readonly boardId?: string
  readonly setId?: string
}

/** Logs what is done in the same transaction. */
export async function logDone(database: Prisma.TransactionClient, entry: NewEntry): Promise<void> {
  await database.auditEntry.create({ data: { ...entry, outcome: 'done' } })
}

/** A search as an entry stores it. */
type StoredSearch = Omit<LoggedSearch, 'person'> & Pick<Filter, 'person'>

/** `foundCode` is one game that the search finds, if any. */
export async function logExport(
  prisma: PrismaClient,
  actorId: string,
  filter: Filter & { format: string },
  foundCode: string | undefined,
): Promise<void> {
  const { name, board, code, ...rest } = filter
  const search: StoredSearch = {
    ...rest,
    ...(name?.trim() && { name: null }),
    ...(board?.trim() && { board: null }),
    // What begins no game's code may be anything that was typed in the wrong box.
    ...(code && { code: foundCode ? code : 'of no game' }),
  }
  await prisma.$transaction(async (transaction) => {
    const data = { actorId, action: 'export-games', outcome: 'done', search }
    const { id } = await transaction.auditEntry.create({ data })
    if (foundCode) await keepSearchedText(transaction, id, filter, foundCode)
  })
}

/** Logs what is about to be done, with all that it takes to do it, and gives the entry's id. */
export async function logPending(
  database: Prisma.TransactionClient,
  entry: NewEntry,
  pending: object,
): Promise<number> {
  return (await database.auditEntry.create({ data: { ...entry, pending } })).id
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
  const page = rows
    .slice(0, PAGE_SIZE)
    .map((row) => ({ ...row, search: row.search as StoredSearch | null }))
  const people = await readPeople(
    prisma,
    page.flatMap(({ actorId, userId, search }) => [actorId, userId, search?.person ?? null]),
  )
  const { games, boards, sets, texts } = await readNames(prisma, page)
  const mention = (id: string): Mention => ({ id, person: people.get(id) ?? null })

  function searchOf(entryId: number, { person, ...search }: StoredSearch): LoggedSearch {
    const { name, board } = texts.find((text) => text.entryId === entryId) ?? {}
    return {
      ...search,
      ...(name && { name }),
      ...(board && { board }),
      ...(person && { person: mention(person) }),
    }
  }

  return {
    entries: page.map(({ at, action, actorId, userId, search, ...row }) => {
      const game = games.find(({ code }) => code === row.code)
      const seat = game?.seats.find(({ id }) => id === row.seatId)
      const board = boards.find(({ id }) => id === row.boardId)?.board as
        | { name?: string }
        | undefined
      const set = sets.find(({ id }) => id === row.setId)
      return {
        ...row,
        at: at.getTime(),
        action: action as AuditAction,
        actor: actorId === null ? null : mention(actorId),
        subject: userId === null ? null : mention(userId),
        hasGame: game !== undefined,
        seat: seat ? { position: seat.position, name: seat.name } : null,
        board: board ? { name: board.name ?? null } : null,
        set: set ? { name: set.name } : null,
        search: search && searchOf(row.id, search),
      }
    }),
    nextCursor: rows.length > PAGE_SIZE ? page.at(-1)!.id : null,
  }
}

/** What the seats, boards, sets and searches of some entries are called now. */
async function readNames(
  prisma: PrismaClient,
  entries: { id: number; code: string | null; boardId: string | null; setId: string | null }[],
) {
  return {
    games: await prisma.game.findMany({
      where: { code: { in: entries.flatMap(({ code }) => code ?? []) } },
      select: { code: true, seats: { select: { id: true, position: true, name: true } } },
    }),
    boards: await prisma.savedBoard.findMany({
      where: { id: { in: entries.flatMap(({ boardId }) => boardId ?? []) } },
      select: { id: true, board: true },
    }),
    sets: await prisma.questionSet.findMany({
      where: { id: { in: entries.flatMap(({ setId }) => setId ?? []) } },
      select: { id: true, name: true },
    }),
    texts: await prisma.searchedText.findMany({
      where: { entryId: { in: entries.map(({ id }) => id) } },
    }),
  }
}

/**
 * Keeps what was typed for a logged search beside one game that it found. It goes when that game
 * does, or no longer holds the name, so the log knows no name that the games have forgotten.
 */
async function keepSearchedText(
  database: Prisma.TransactionClient,
  entryId: number,
  { name = '', board = '' }: Filter,
  foundCode: string,
): Promise<void> {
  if (!name.trim() && !board.trim()) return
  await database.$executeRaw`
    INSERT INTO "SearchedText" ("entryId", "gameId", name, board)
    SELECT ${entryId}, id, ${searchNameOf(name).replace(/\s+/g, ' ')}, ${board.trim()}
    FROM "Game" WHERE code = ${foundCode}`
}

/** Forgets each searched name that has since been erased or replaced in its game. */
export async function forgetSearchedNames(database: Prisma.TransactionClient): Promise<void> {
  await database.$executeRaw`
    UPDATE "SearchedText" t SET name = '' WHERE name <> '' AND NOT EXISTS (
      SELECT FROM "Seat" WHERE "gameId" = t."gameId" AND strpos("searchName", t.name) > 0 OFFSET 0)`
}
