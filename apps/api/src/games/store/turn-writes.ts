import type { FullGame, TurnStep } from '@ladders/protocol/commands'
import { Prisma, type PrismaClient } from '../../generated/client.ts'

/** Two statements, so that rolls without answers do not pay for opening another table. */
const PLAIN = Prisma.raw('write_turns')
const WITH_ANSWERS = Prisma.raw('write_turns_and_answers')

/**
 * Stores one roll for each of many games, in one statement. Gives for each whether it was stored,
 * which it is not if its game has moved on. The lateral subquery locks games in the batch's order,
 * which is by id in every process and for every kind of change, so that batches cannot deadlock.
 */
export async function writeTurns(prisma: PrismaClient, steps: TurnStep[]): Promise<boolean[]> {
  const batch = steps.toSorted((a, b) => a.game.id! - b.game.id!)
  // Array literals, since reading JSON takes the database a hash table for each row.
  const column = (pick: (step: TurnStep) => string | number | boolean | undefined) =>
    `{${batch.map((step) => pick(step) ?? 'NULL')}}`
  const atEnd = (pick: (game: FullGame) => string | number | undefined) =>
    column(({ game }) => (game.status === 'finished' ? pick(game) : undefined))
  const answers = batch.flatMap(({ game, turn, record: { answer, right } }) =>
    answer ? { id: game.id, seat: turn.seat, right, ...answer } : [],
  )
  const [name, andAnswers] =
    answers.length > 0 ? [WITH_ANSWERS, insertAnswers(answers)] : [PLAIN, Prisma.empty]
  const [row] = await prisma.$queryRaw<[{ stored: number[] | null }]>`-- prepare ${name}
    WITH advanced AS (
      UPDATE "Game" g SET
        version = t.version,
        rolls = t.index + 1,
        "waitingSince" = to_timestamp(t.at / 1000::float8),
        status = CASE WHEN t.winner IS NULL THEN g.status ELSE 'finished' END,
        "endedAt" = CASE WHEN t.winner IS NULL THEN g."endedAt" ELSE to_timestamp(t.at / 1000::float8) END,
        "checkAt" = CASE WHEN t.winner IS NULL THEN g."checkAt" END,
        length = CASE WHEN t.winner IS NULL THEN g.length ELSE t.index + 1 END,
        winner = t.winner,
        "faceCounts" = coalesce(t."faceCounts"::int[], g."faceCounts")
      FROM unnest(
          ${column(({ game }) => game.id!)}::text::int[],
          ${column(({ record }) => record.version)}::text::int[],
          ${column(({ record }) => record.index)}::text::int[],
          ${column(({ record }) => record.at)}::text::int8[],
          ${column(({ record }) => record.by)}::text::"RolledBy"[],
          ${column(({ turn }) => turn.seat)}::text::smallint[],
          ${column(({ turn }) => turn.from)}::text::smallint[],
          ${column(({ turn }) => turn.landed)}::text::smallint[],
          ${column(({ turn }) => turn.to)}::text::smallint[],
          ${column(({ turn }) => `"{${turn.faces}}"`)}::text::text[],
          ${column(({ record }) => record.step)}::text::smallint[],
          ${column(({ record }) => record.chosenBy)}::text::"ChosenBy"[],
          ${column(({ record }) => record.right)}::text::boolean[],
          ${column(({ record }) => record.answeredBy)}::text::"ChosenBy"[],
          ${atEnd(({ state }) => state!.finishOrder[0])}::text::smallint[],
          ${atEnd(({ faceCounts }) => `"{${faceCounts}}"`)}::text::text[]
        ) AS t(id, version, index, at, by, seat, "from", landed, "to", faces, step, "chosenBy",
          "right", "answeredBy", winner, "faceCounts"),
        LATERAL (
          SELECT id FROM "Game" WHERE id = t.id AND version = t.version - 1 FOR NO KEY UPDATE
        ) locked
      WHERE g.id = locked.id
      RETURNING t.*, g."waitingSince"
    ), inserted AS (
      INSERT INTO "Turn" ("gameId", index, version, at, by, seat, "from", landed, "to", faces, step,
        "chosenBy", "right", "answeredBy")
      SELECT id, index, version, "waitingSince", by, seat, "from", landed, "to",
        faces::smallint[], step, "chosenBy", "right", "answeredBy"
      FROM advanced
    )${andAnswers}
    SELECT json_agg(id) AS stored FROM advanced`
  const stored = new Set(row.stored)
  return steps.map(({ game }) => stored.has(game.id!))
}

function insertAnswers(answers: object[]): Prisma.Sql {
  return Prisma.sql`, answered AS (
    INSERT INTO "Answer" ("gameId", version, seat, question, "right", given)
    SELECT id, version, a.seat, question, a."right", given
    FROM advanced JOIN json_to_recordset(${JSON.stringify(answers)}::json)
      AS a(id int, seat smallint, question smallint, "right" boolean, given text) USING (id)
  )`
}
