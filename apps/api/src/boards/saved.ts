// What saved boards and saved sets of questions have in common.
import { createHash } from 'node:crypto'
import type { Prisma } from '../generated/client.ts'
import type { Caller } from '../requests/contract.ts'

/** A retry comes to the same id. Its 64 bits keep an unlisted link from being guessed. */
export function idFor(owner: Caller, requestId: string): string {
  const hash = createHash('sha256').update(`${owner.id} ${requestId}`).digest()
  return hash.readBigUInt64BE().toString(36).padStart(13, '0')
}

/** Makes one owner's saves take turns, so that together they cannot pass a limit. */
export async function lockOwner(transaction: Prisma.TransactionClient, id: string): Promise<void> {
  await transaction.$executeRaw`SELECT 1 FROM "User" WHERE id = ${id} FOR NO KEY UPDATE`
}

/** A name as it is searched. PostgreSQL's text holds neither NUL nor half of a surrogate pair. */
export function searchable(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Cc}\p{Cs}]/gu, '')
}

/** The conditions of which one holds for a row with some id, or with some words in its name. */
export function matchesOf(
  search: string,
): ({ id: string } | { searchName: { contains: string } })[] {
  const words = searchable(search).trim()
  return [{ id: words }, { searchName: { contains: words.replace(/[\\%_]/g, '\\$&') } }]
}
