import { searchNameOf } from '@ladders/protocol'
import { Prisma, type PrismaClient } from '../../generated/client.ts'

/** How much of each suffix `name_suffixes` indexes. */
const SUFFIX_LENGTH = 12

/**
 * The condition that a player's name in a game `g` holds some text, as `searchNameOf` gives it.
 * It is tested game by game: OFFSET keeps it from becoming a join that reads every seat.
 */
export function hasPlayerNamed(text: string): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "Seat" WHERE "gameId" = g.id AND strpos("searchName", ${text}) > 0 OFFSET 0)`
}

/** All such games, from the index of names. OFFSET has them fetched by id, whatever the order. */
export async function listGamesNamed(prisma: PrismaClient, text: string): Promise<Prisma.Sql> {
  const start = [...text].slice(0, SUFFIX_LENGTH).join('')
  const query = `'${start.replace(/['\\]/g, '\\$&')}':*`
  const [{ ids }] = await prisma.$queryRaw<[{ ids: string }]>`
    SELECT ARRAY(
      SELECT "gameId" FROM "Seat"
      WHERE name_suffixes("searchName") @@ ${query}::tsquery AND strpos("searchName", ${text}) > 0
    )::text AS ids`
  return Prisma.sql`(SELECT * FROM "Game" WHERE id = ANY (${ids}::int[]) OFFSET 0) named`
}

/** The names of played boards that equal some text in any case or, failing that, hold it. */
export async function boardNamesLike(prisma: PrismaClient, text: string): Promise<string[]> {
  // Skips along the index from one name to the next, however many games have each.
  const [{ names }] = await prisma.$queryRaw<[{ names: string }]>`
    WITH RECURSIVE boards AS (
      SELECT min("boardName") AS name FROM "Game"
      UNION ALL
      SELECT (SELECT min("boardName") FROM "Game" WHERE "boardName" > name)
      FROM boards WHERE name IS NOT NULL
    )
    SELECT to_json(ARRAY(SELECT name FROM boards WHERE name IS NOT NULL))::text AS names`
  const wanted = searchNameOf(text)
  const holding = (JSON.parse(names) as string[]).filter((name) =>
    searchNameOf(name).includes(wanted),
  )
  const equal = holding.filter((name) => searchNameOf(name) === wanted)
  return equal.length > 0 ? equal : holding
}
