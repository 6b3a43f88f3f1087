import type { RaceDecisionStep, RaceTurnStep } from '@ladders/protocol/race/commands'
import type { PrismaClient } from '../../generated/client.ts'

/** Pupils' rolls, choices and answers that take one race's next versions. */
export type RacePlays = readonly (RaceTurnStep | RaceDecisionStep)[]

/**
 * Stores the plays of many races in one statement. Gives for each race whether all of its plays were
 * stored; otherwise it has moved on, and none was. Games are locked by id, as `writeTurns` does.
 */
export async function writeRacePlays(prisma: PrismaClient, races: RacePlays[]): Promise<boolean[]> {
  const heads = races.map(headOf).sort((a, b) => a.id - b.id)
  const plays = races.flatMap((steps) => steps.map(rowOf))
  const [row] = await prisma.$queryRaw<[{ stored: number[] | null }]>`-- prepare write_race_plays
    WITH advanced AS (
      UPDATE "Game" g
      SET version = r.version, rolls = r.rolls, "waitingSince" = to_timestamp(r.at / 1000)
      FROM json_to_recordset(${JSON.stringify(heads)}::json)
          AS r(id int, after int, version int, rolls int, at float8),
        LATERAL (SELECT id FROM "Game" WHERE id = r.id AND version = r.after FOR NO KEY UPDATE) locked
      WHERE g.id = locked.id
      RETURNING g.id
    ), plays AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(plays)}::json) AS p(
        id int, version int, index int, at float8, by "RolledBy", seat smallint, faces smallint[],
        step smallint, "chosenBy" "ChosenBy", kind "DecisionKind", drawn smallint,
        "from" smallint, landed smallint, "to" smallint, "right" boolean, "answeredBy" "ChosenBy",
        question smallint, given text)
      WHERE id = ANY (ARRAY(SELECT id FROM advanced))
    ), decisions AS (
      INSERT INTO "Decision" ("gameId", index, kind, version, at, by, seat, faces, step,
        "chosenBy", question)
      SELECT id, index, kind, version, to_timestamp(at / 1000), by, seat, faces, step, "chosenBy",
        drawn
      FROM plays WHERE kind IS NOT NULL
    ), turns AS (
      INSERT INTO "Turn" ("gameId", index, version, at, by, seat, "from", landed, "to", faces, step,
        "chosenBy", "right", "answeredBy")
      SELECT id, index, version, to_timestamp(at / 1000), by, seat, "from", landed, "to", faces,
        step, "chosenBy", "right", "answeredBy"
      FROM plays WHERE kind IS NULL
    ), answers AS (
      INSERT INTO "Answer" ("gameId", version, seat, question, "right", given)
      SELECT id, version, seat, question, "right", given FROM plays WHERE question IS NOT NULL
    )
    SELECT json_agg(id) AS stored FROM advanced`
  const stored = new Set(row.stored)
  return races.map(([first]) => stored.has(first!.game.id!))
}

function headOf(steps: RacePlays) {
  const { id, version, race, waitingSince } = steps.at(-1)!.game
  return { id: id!, after: version - steps.length, version, rolls: race.rolls, at: waitingSince }
}

function rowOf(step: RacePlays[number]) {
  const { id } = step.game
  if ('decision' in step) return { id, ...step.decision }
  const { answer, ...record } = step.record
  const { from, landed, to } = step.turn
  return { id, ...record, ...answer, from, landed, to }
}
