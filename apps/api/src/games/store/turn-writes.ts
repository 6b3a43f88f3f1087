import type { TurnStep } from '@ladders/protocol/commands'
import type { PrismaClient } from '../../generated/client.ts'

/**
 * Stores one roll for each of many games, in one statement. Gives for each whether it was stored,
 * which it is not if its game has moved on. The lateral subquery locks games in the batch's order,
 * which is by id in every process and for every kind of change, so that batches cannot deadlock.
 */
export async function writeTurns(prisma: PrismaClient, steps: TurnStep[]): Promise<boolean[]> {
  const batch = JSON.stringify(steps.map(rowOf).sort((a, b) => a.id - b.id))
  const [row] = await prisma.$queryRaw<[{ stored: number[] | null }]>`-- prepare write_turns
    WITH advanced AS (
      UPDATE "Game" g SET
        version = t.version,
        rolls = t.index + 1,
        "waitingSince" = to_timestamp(t.at / 1000),
        status = CASE WHEN t.winner IS NULL THEN g.status ELSE 'finished' END,
        "endedAt" = CASE WHEN t.winner IS NULL THEN g."endedAt" ELSE to_timestamp(t.at / 1000) END,
        "checkAt" = CASE WHEN t.winner IS NULL THEN g."checkAt" END,
        length = CASE WHEN t.winner IS NULL THEN g.length ELSE t.index + 1 END,
        winner = t.winner,
        "faceCounts" = coalesce(t."faceCounts", g."faceCounts")
      FROM json_to_recordset(${batch}::json) AS t(
          id int, version int, index int, at float8, by "RolledBy", seat smallint,
          "from" smallint, landed smallint, "to" smallint, faces smallint[],
          step smallint, "chosenBy" "ChosenBy",
          winner smallint, "faceCounts" int[]),
        LATERAL (
          SELECT id FROM "Game" WHERE id = t.id AND version = t.version - 1 FOR NO KEY UPDATE
        ) locked
      WHERE g.id = locked.id
      RETURNING t.*, g."waitingSince"
    ), inserted AS (
      INSERT INTO "Turn" ("gameId", index, version, at, by, seat, "from", landed, "to", faces, step,
        "chosenBy")
      SELECT id, index, version, "waitingSince", by, seat, "from", landed, "to", faces, step, "chosenBy"
      FROM advanced
    )
    SELECT json_agg(id) AS stored FROM advanced`
  const stored = new Set(row.stored)
  return steps.map(({ game }) => stored.has(game.id!))
}

function rowOf({ game, turn, record }: TurnStep) {
  const last = game.status === 'finished'
  return {
    id: game.id!,
    version: record.version,
    index: turn.index,
    at: record.at,
    by: record.by,
    seat: turn.seat,
    from: turn.from,
    landed: turn.landed,
    to: turn.to,
    faces: turn.faces,
    step: record.step,
    chosenBy: record.chosenBy,
    winner: last ? game.state!.finishOrder[0] : undefined,
    faceCounts: last ? game.faceCounts : undefined,
  }
}
