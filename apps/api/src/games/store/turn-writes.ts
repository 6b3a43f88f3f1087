import type { FullGame, TurnStep } from '@ladders/protocol/commands'
import type { PrismaClient } from '../../generated/client.ts'

/**
 * Stores one roll for each of many games, in one statement. Gives for each whether it was stored,
 * which it is not if its game has moved on. The lateral subquery locks games in the batch's order,
 * which is by id in every process and for every kind of change, so that batches cannot deadlock.
 */
export async function writeTurns(prisma: PrismaClient, steps: TurnStep[]): Promise<boolean[]> {
  const batch = steps.toSorted((a, b) => a.game.id! - b.game.id!)
  // Array literals, since reading JSON takes the database a hash table for each row.
  const column = (pick: (step: TurnStep) => string | number | undefined) =>
    `{${batch.map((step) => pick(step) ?? 'NULL')}}`
  const atEnd = (pick: (game: FullGame) => string | number | undefined) =>
    column(({ game }) => (game.status === 'finished' ? pick(game) : undefined))
  const [row] = await prisma.$queryRaw<[{ stored: number[] | null }]>`-- prepare write_turns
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
          ${atEnd(({ state }) => state!.finishOrder[0])}::text::smallint[],
          ${atEnd(({ faceCounts }) => `"{${faceCounts}}"`)}::text::text[]
        ) AS t(id, version, index, at, by, seat, "from", landed, "to", faces, step, "chosenBy",
          winner, "faceCounts"),
        LATERAL (
          SELECT id FROM "Game" WHERE id = t.id AND version = t.version - 1 FOR NO KEY UPDATE
        ) locked
      WHERE g.id = locked.id
      RETURNING t.*, g."waitingSince"
    ), inserted AS (
      INSERT INTO "Turn" ("gameId", index, version, at, by, seat, "from", landed, "to", faces, step,
        "chosenBy")
      SELECT id, index, version, "waitingSince", by, seat, "from", landed, "to",
        faces::smallint[], step, "chosenBy"
      FROM advanced
    )
    SELECT json_agg(id) AS stored FROM advanced`
  const stored = new Set(row.stored)
  return steps.map(({ game }) => stored.has(game.id!))
}
