import { MAX_PLAYERS } from '@ladders/engine'
import { searchNameOf } from '@ladders/protocol'
import { Prisma, type PrismaClient } from '../../generated/client.ts'
import { type GameSummary, OPEN_STATUSES, type SearchPage } from '../contract/games.ts'
import type { Filter } from '../contract/inputs.ts'
import { boardNamesLike, hasPlayerNamed, listGamesNamed } from './names.ts'

const { sql, join, raw, empty } = Prisma

type Cursor = string | null | undefined

/** Reads the page after a cursor. */
export type Search = (cursor: Cursor, size: number) => Promise<SearchPage>

const IS_OPEN = raw(`status IN (${OPEN_STATUSES.map((status) => `'${status}'`)})`)

/**
 * A game's length is indexed once it has ended, since an index on `rolls` would cost every roll a
 * write. So a search by length looks at ended games and at the few open ones apart.
 */
const BY_LENGTH = [
  { games: sql`"endedAt" IS NOT NULL`, rolls: sql`length` },
  { games: IS_OPEN, rolls: sql`rolls` },
]
const AT_ONCE = [{ games: sql`true`, rolls: sql`rolls` }]

/** The condition of an index. A lobby's rules may have choices before it has a limit on them. */
const MAY_HAVE_CHOICES = sql`("choiceLimit" IS NOT NULL OR "startedAt" IS NULL)`

/** A game's rule `choose`. The rules of most games need not be read for it. */
const CHOOSE = sql`CASE WHEN ${MAY_HAVE_CHOICES} THEN (
  SELECT left(rules ->> 'choose', 40) FROM "GameSetup" WHERE "gameId" = id) END`

const ASK = sql`CASE WHEN "questionsKey" IS NOT NULL OR "isRace" THEN (
  SELECT left(rules ->> 'ask', 40) FROM "GameSetup" WHERE "gameId" = id) END`

const SUMMARY = sql`json_build_object(
  'code', code, 'status', status, 'boardName', "boardName",
  'players', ARRAY(
    SELECT json_build_object('name', name, 'bot', bot, 'token', token) FROM "Seat"
    WHERE "gameId" = page.id AND NOT "isRace" ORDER BY position LIMIT ${MAX_PLAYERS}),
  'rolls', rolls, 'winner', winner,
  'createdAt', (extract(epoch FROM "createdAt") * 1000)::bigint,
  'startedAt', (extract(epoch FROM "startedAt") * 1000)::bigint,
  'endedAt', (extract(epoch FROM "endedAt") * 1000)::bigint,
  'choose', ${CHOOSE}, 'ask', ${ASK}, 'pupils', CASE WHEN "isRace" THEN "seatCount" END)`

/** How many games are tried in order for a name before it counts as rare. */
const triesFor = (size: number) => Math.max(500, 8 * size)

/**
 * A common name has too many games to list and sort, but a page of them soon turns up among games
 * taken in order. A rare name is the other way round. The planner cannot tell which is which, so a
 * search tries the first way for a while, and failing that takes the second for all its pages.
 */
export async function prepareSearch(prisma: PrismaClient, filter: Filter): Promise<Search> {
  const conditions = await conditionsOf(prisma, filter)
  let source = sql`"Game"`
  let name = searchNameOf(filter.name ?? '').replace(/\s+/g, ' ')

  return async function search(cursor, size) {
    const tries = name ? triesFor(size) : size + 1
    // The candidates are read in their order, and only as far as it takes to fill the page.
    const [{ rows, tried }] = await prisma.$queryRaw<
      [{ rows: string | null; tried: number | null }]
    >`
      WITH candidates AS (${inOrder(filter, { source, conditions }, cursor, tries)})
      SELECT json_agg(json_build_array(id, ${SUMMARY}) ORDER BY ${orderOf(filter)})::text AS rows,
        CASE WHEN count(*) <= ${size} THEN (SELECT count(*)::int FROM candidates) END AS tried
      FROM (
        SELECT * FROM candidates g WHERE ${name ? hasPlayerNamed(name) : sql`true`} LIMIT ${size + 1}
      ) page`
    if (tried === tries) {
      source = await listGamesNamed(prisma, name)
      name = ''
      return search(cursor, size)
    }
    const found: [id: number, game: GameSummary][] = JSON.parse(rows ?? '[]')
    const games = found.slice(0, size).map(([, game]) => game)
    if (found.length <= size) return { games, nextCursor: null }
    const [id, last] = found[size - 1]!
    return { games, nextCursor: `${filter.sort === 'longest' ? last.rolls : last.createdAt}_${id}` }
  }
}

function orderOf({ sort }: Filter): Prisma.Sql {
  return sort === 'oldest' ? sql`key, id` : sql`key DESC, id DESC`
}

/** The first games after a cursor that have a filter's length and meet some conditions. */
function inOrder(
  filter: Filter,
  { source, conditions }: { source: Prisma.Sql; conditions: Prisma.Sql[] },
  cursor: Cursor,
  most: number,
): Prisma.Sql {
  const { sort, minRolls, maxRolls } = filter
  const byLength = sort === 'longest' || minRolls !== undefined || maxRolls !== undefined
  const first = sql`ORDER BY ${orderOf(filter)} LIMIT ${most}`
  const branches = (byLength ? BY_LENGTH : AT_ONCE).map(({ games, rolls }) => {
    const key = sort === 'longest' ? rolls : sql`"createdAt"`
    return sql`(
      SELECT ${key} AS key, id, code, status, "boardName", rolls, winner, "createdAt",
        "startedAt", "endedAt", "choiceLimit", "questionsKey", "isRace", "seatCount"
      FROM ${source}
      WHERE ${join([games, ...conditions], ' AND ')}
        ${minRolls === undefined ? empty : sql`AND ${rolls} >= ${minRolls}`}
        ${maxRolls === undefined ? empty : sql`AND ${rolls} <= ${maxRolls}`}
        ${cursor ? sql`AND (${key}, id) ${beyond(cursor, sort)}` : empty}
      ${first})`
  })
  return sql`SELECT * FROM (${join(branches, ' UNION ALL ')}) found ${first}`
}

/** A cursor is the sort key and the id of the last game on a page. */
function beyond(cursor: string, sort: Filter['sort']): Prisma.Sql {
  const [key = 0, id] = cursor.split('_').map(Number)
  if (sort === 'longest') return sql`< (${key}::bigint, ${id}::bigint)`
  const position = sql`(${new Date(key)}::timestamptz, ${id}::bigint)`
  return sort === 'oldest' ? sql`> ${position}` : sql`< ${position}`
}

async function conditionsOf(prisma: PrismaClient, filter: Filter): Promise<Prisma.Sql[]> {
  const { code, person, board, status, kind, choose, from, before } = filter
  const conditions = [
    code && sql`code BETWEEN ${code} AND ${code.padEnd(8, 'Z')} AND starts_with(code, ${code})`,
    person && hasPerson(person),
    board?.trim() && isOnBoard(await boardNamesLike(prisma, board)),
    status && (status === 'open' ? IS_OPEN : sql`status = ${status}::"GameStatus"`),
    kind && (kind === 'race' ? sql`"isRace"` : sql`NOT "isRace"`),
    choose && hasChoices(choose),
    from !== undefined && sql`"createdAt" >= ${new Date(from)}`,
    before !== undefined && sql`"createdAt" < ${new Date(before)}`,
  ]
  return conditions.filter((condition) => typeof condition === 'object')
}

function hasPerson(userId: string): Prisma.Sql {
  return sql`id = ANY (ARRAY(
    SELECT "gameId" FROM "Seat" WHERE "userId" = ${userId}
    UNION ALL SELECT id FROM "Game" WHERE "isRace" AND "hostId" = ${userId}))`
}

function hasChoices(choose: NonNullable<Filter['choose']>): Prisma.Sql {
  if (choose === 'none') return sql`${CHOOSE} IS NULL`
  return sql`${MAY_HAVE_CHOICES} AND ${CHOOSE} ${choose === 'any' ? sql`IS NOT NULL` : sql`= ${choose}`}`
}

/** An index gives one board's games in order, and those of a list of boards it does not. */
function isOnBoard(names: string[]): Prisma.Sql {
  return names.length === 1 ? sql`"boardName" = ${names[0]}` : sql`"boardName" = ANY (${names})`
}
