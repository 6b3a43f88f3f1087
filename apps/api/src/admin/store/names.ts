import { searchNameOf } from '../../games/contract/name.ts'
import { Prisma, type PrismaClient } from '../../generated/client.ts'

/** How much of each suffix `name_suffixes` indexes. */
const SUFFIX_LENGTH = 12

/** A name is common if it has a seat for one in this many games. */
const COMMON = 16

/**
 * The condition on a game `g` that a player's name holds some text, as `searchNameOf` gives it.
 * A rare name's games are listed from the index. A common name's are too many to sort, but a page
 * of them soon turns up among games taken in order. The planner cannot tell which is which.
 */
export async function hasPlayerNamed(prisma: PrismaClient, text: string): Promise<Prisma.Sql> {
  const start = [...text].slice(0, SUFFIX_LENGTH).join('')
  const query = `'${start.replace(/['\\]/g, '\\$&')}':*`
  const { _max } = await prisma.game.aggregate({ _max: { id: true } })
  const most = Math.ceil((_max.id ?? 0) / COMMON)
  const [{ ids }] = await prisma.$queryRaw<[{ ids: string | null }]>`
    SELECT CASE WHEN count(*) <= ${most} THEN coalesce(array_agg("gameId"), '{}')::text END AS ids
    FROM (
      SELECT "gameId" FROM "Seat"
      WHERE name_suffixes("searchName") @@ ${query}::tsquery AND strpos("searchName", ${text}) > 0
      LIMIT ${most + 1}
    ) seats`
  // OFFSET keeps the test from becoming a join that reads every seat.
  return ids === null
    ? Prisma.sql`EXISTS (
        SELECT FROM "Seat" WHERE "gameId" = g.id AND strpos("searchName", ${text}) > 0 OFFSET 0)`
    : Prisma.sql`id = ANY (${ids}::int[])`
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
