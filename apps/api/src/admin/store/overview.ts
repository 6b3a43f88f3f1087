import type { BoardJson, HouseRules } from '@ladders/engine'
import type { PrismaClient } from '../../generated/client.ts'
import type {
  Activity,
  ObservedFaces,
  ObservedLengths,
  Period,
  PlayedSetup,
} from '../contract/overview.ts'
import { boardNamesLike } from './names.ts'

const MOST_SETUPS = 50
const MOST_DICE = 20

type Counts = Omit<Period, 'start' | 'live'>
const NOTHING: Counts = { started: 0, finished: 0, abandoned: 0, stopped: 0 }

/** Reads the tallies, and the games not yet in them, as of one moment. */
export async function readActivity(prisma: PrismaClient, starts: number[]): Promise<Activity> {
  const dates = starts.map((start) => new Date(start).toISOString())
  const [row] = await prisma.$queryRaw<
    [{ counts: Record<number, Counts> | null; open: Partial<Activity['open']> | null }]
  >`
    WITH untallied AS (
      SELECT status::text, "startedAt", "endedAt" FROM "Game" WHERE NOT tallied
    ), events AS (
      SELECT at, started, finished, abandoned, stopped FROM "ActivityTally"
      UNION ALL
      SELECT "startedAt", 1, 0, 0, 0 FROM untallied
      UNION ALL
      SELECT "endedAt", 0, (status = 'finished')::int, (status = 'abandoned')::int,
        (status = 'stopped')::int
      FROM untallied WHERE "startedAt" IS NOT NULL
    )
    SELECT
      (SELECT json_object_agg(period, to_jsonb(sums) - 'period') FROM (
        SELECT width_bucket(at, ${dates}::timestamptz[]) - 1 AS period, sum(started) AS started,
          sum(finished) AS finished, sum(abandoned) AS abandoned, sum(stopped) AS stopped
        FROM events WHERE at >= ${dates[0]}::timestamptz GROUP BY 1
      ) sums) AS counts,
      (SELECT json_object_agg(status, count) FROM (
        SELECT status, count(*) FROM untallied WHERE "endedAt" IS NULL GROUP BY 1
      ) open) AS open`
  const open = { lobby: 0, starting: 0, playing: 0, paused: 0, ...row.open }
  const periods: Period[] = []
  // From now backwards, each period's starts and endings say how many games were live before it.
  let live = open.starting + open.playing + open.paused
  for (let at = starts.length - 1; at >= 0; at--) {
    const counts = row.counts?.[at] ?? NOTHING
    periods.unshift({ start: starts[at]!, ...counts, live })
    live += counts.finished + counts.abandoned + counts.stopped - counts.started
  }
  return { periods, open }
}

/** The most played first. */
export async function readSetups(prisma: PrismaClient, board = ''): Promise<PlayedSetup[]> {
  const names = board.trim() ? await boardNamesLike(prisma, board) : null
  return prisma.$queryRaw<PlayedSetup[]>`
    SELECT "setupKey", "seatCount" AS players, "boardName", games,
      (SELECT rules FROM "GameSetup" s WHERE s."gameId" = t."gameId")
    FROM (
      SELECT * FROM "SetupTally" WHERE ${names}::text[] IS NULL OR "boardName" = ANY (${names})
      ORDER BY games DESC, "gameId" LIMIT ${MOST_SETUPS}
    ) t ORDER BY games DESC, "gameId"`
}

export async function readLengths(
  prisma: PrismaClient,
  setupKey: string,
  seatCount: number,
): Promise<ObservedLengths | null> {
  const [row] = await prisma.$queryRaw<
    { board: BoardJson; rules: HouseRules; lengths: ObservedLengths['lengths'] }[]
  >`
    SELECT board, rules, (
      SELECT json_agg(json_build_array(length, games) ORDER BY length) FROM "LengthTally"
      WHERE "setupKey" = ${setupKey} AND "seatCount" = ${seatCount}
    ) AS lengths
    FROM "SetupTally" JOIN "GameSetup" USING ("gameId")
    WHERE "setupKey" = ${setupKey} AND "seatCount" = ${seatCount}`
  return row ?? null
}

/** The most thrown kinds of die first. */
export function readFaces(prisma: PrismaClient): Promise<ObservedFaces[]> {
  return prisma.$queryRaw<ObservedFaces[]>`
    SELECT min(die)::jsonb || '{"count": 1}' AS die,
      json_agg(json_build_array(face, count) ORDER BY face) AS counts
    FROM "FaceTally" GROUP BY "dieKey" ORDER BY sum(count) DESC LIMIT ${MOST_DICE}`
}
