import { searchNameOf } from '@ladders/protocol'
import type { Prisma } from '../../generated/client.ts'
import type { Filter } from '../contract/inputs.ts'

type Database = Prisma.TransactionClient

/**
 * Keeps what was typed for a logged search beside one game that it found. It goes when that game
 * does, or no longer holds the name, so the log knows no name that the games have forgotten.
 */
export async function keepSearchedText(
  database: Database,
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
export async function forgetSearchedNames(database: Database): Promise<void> {
  await database.$executeRaw`
    UPDATE "SearchedText" t SET name = '' WHERE name <> '' AND NOT EXISTS (
      SELECT FROM "Seat" WHERE "gameId" = t."gameId" AND strpos("searchName", t.name) > 0 OFFSET 0)`
}
