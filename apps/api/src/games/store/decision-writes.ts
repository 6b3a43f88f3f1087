import type { DecisionStep } from '@ladders/protocol/commands'
import type { PrismaClient } from '../../generated/client.ts'

/**
 * Stores one roll that opens a decision for each of many games, in one statement. Gives for each
 * whether it was stored. Games are locked by id, as `writeTurns` does.
 */
export async function writeDecisions(
  prisma: PrismaClient,
  steps: DecisionStep[],
): Promise<boolean[]> {
  const rows = steps.map(({ game, decision }) => ({
    id: game.id!,
    seat: game.state!.seat,
    ...decision,
  }))
  const batch = JSON.stringify(rows.sort((a, b) => a.id - b.id))
  const [row] = await prisma.$queryRaw<[{ stored: number[] | null }]>`-- prepare write_decisions
    WITH advanced AS (
      UPDATE "Game" g SET version = d.version, "waitingSince" = to_timestamp(d.at / 1000)
      FROM json_to_recordset(${batch}::json) AS d(
          id int, version int, index int, kind "DecisionKind", at float8, by "RolledBy",
          seat smallint, faces smallint[], step smallint, "chosenBy" "ChosenBy", drawn smallint),
        LATERAL (
          SELECT id FROM "Game" WHERE id = d.id AND version = d.version - 1 FOR NO KEY UPDATE
        ) locked
      WHERE g.id = locked.id
      RETURNING d.*, g."waitingSince"
    ), inserted AS (
      INSERT INTO "Decision" ("gameId", index, kind, version, at, by, seat, faces, step,
        "chosenBy", question)
      SELECT id, index, kind, version, "waitingSince", by, seat, faces, step, "chosenBy", drawn
      FROM advanced
    )
    SELECT json_agg(id) AS stored FROM advanced`
  const stored = new Set(row.stored)
  return steps.map(({ game }) => stored.has(game.id!))
}
