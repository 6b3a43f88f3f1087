import type { PrismaClient } from '../../generated/client.ts'

/**
 * Adds the summaries of some ended games to the tallies, and gives how many. It is one statement,
 * so a game counts once whatever crashes. It waits for no lock: a game that is being changed is
 * left for next time, and so is everything while another server is at it.
 */
export async function tallyGames(prisma: PrismaClient, most: number): Promise<number> {
  const [{ games }] = await prisma.$queryRaw<[{ games: number }]>`
    WITH ended AS (
      UPDATE "Game" SET tallied = true
      WHERE id = ANY (ARRAY(
        SELECT id FROM "Game"
        WHERE NOT tallied AND "endedAt" IS NOT NULL
          AND (SELECT pg_try_advisory_xact_lock(hashtext('ladders tallies')))
        ORDER BY "endedAt" LIMIT ${most} FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING *
    ), activity AS (
      INSERT INTO "ActivityTally" AS t (at, started, finished, abandoned, stopped)
      SELECT date_bin('15 minutes', at, 'epoch'),
        count(*) FILTER (WHERE event = 'started'), count(*) FILTER (WHERE event = 'finished'),
        count(*) FILTER (WHERE event = 'abandoned'), count(*) FILTER (WHERE event = 'stopped')
      FROM ended, LATERAL (VALUES ("startedAt", 'started'), ("endedAt", status::text)) e(at, event)
      WHERE "startedAt" IS NOT NULL GROUP BY 1
      ON CONFLICT (at) DO UPDATE SET
        started = t.started + excluded.started, finished = t.finished + excluded.finished,
        abandoned = t.abandoned + excluded.abandoned, stopped = t.stopped + excluded.stopped
    ), tables AS (
      -- A race lasts for its minutes, so its length says nothing of its board.
      SELECT * FROM ended WHERE status = 'finished' AND NOT "isRace"
    ), setups AS (
      INSERT INTO "SetupTally" AS t ("setupKey", "seatCount", "boardName", "gameId", games)
      SELECT "setupKey", "seatCount", min("boardName"),
        (array_agg(id ORDER BY "endedAt" DESC))[1], count(*)
      FROM tables GROUP BY 1, 2
      ON CONFLICT ("setupKey", "seatCount") DO UPDATE SET
        games = t.games + excluded.games, "gameId" = excluded."gameId"
    ), lengths AS (
      INSERT INTO "LengthTally" AS t ("setupKey", "seatCount", length, games)
      SELECT "setupKey", "seatCount", length, count(*)
      FROM tables GROUP BY 1, 2, 3
      ON CONFLICT ("setupKey", "seatCount", length) DO UPDATE SET games = t.games + excluded.games
    ), faces AS (
      INSERT INTO "FaceTally" AS t ("dieKey", die, face, count)
      SELECT encode(sha256(convert_to(die, 'UTF8')), 'hex'), die, face, sum(count)
      FROM ended,
        LATERAL (
          SELECT ((rules -> 'dice')::jsonb - 'count')::text AS die
          FROM "GameSetup" WHERE "gameId" = ended.id AND json_typeof(rules -> 'dice') = 'object'
          LIMIT 1
        ) setup,
        LATERAL (
          SELECT * FROM unnest("faceCounts") WITH ORDINALITY AS played(count, face)
          UNION ALL
          -- A roll left open counts too, or those who leave on a bad one would skew the figures.
          SELECT 1, face
          FROM (
            (SELECT faces FROM "Decision"
              WHERE NOT ended."isRace" AND "gameId" = ended.id AND index = ended.rolls LIMIT 1)
            UNION ALL
            (SELECT DISTINCT ON (seat) faces FROM "Decision" LEFT JOIN (
                SELECT seat, max(version) AS played FROM "Turn" WHERE "gameId" = ended.id GROUP BY seat
              ) latest USING (seat)
              WHERE ended."isRace" AND "gameId" = ended.id AND version > coalesce(played, 0))
          ) open, unnest(faces) face
          WHERE face > 0
        ) f
      WHERE count > 0 GROUP BY die, face
      ON CONFLICT ("dieKey", face) DO UPDATE SET count = t.count + excluded.count
    )
    SELECT count(*)::int AS games FROM ended`
  return games
}
