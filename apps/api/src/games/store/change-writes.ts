import { type Change, hasEnded, searchNameOf } from '@ladders/protocol'
import type { FullGame, FullSeat } from '@ladders/protocol/commands'
import type { RaceSettings } from '@ladders/protocol/race/commands'
import { Prisma, type PrismaClient } from '../../generated/client.ts'

/**
 * The latest layout of a stored board and rules. Rules with questions need it, and those with
 * choices the second. During an upgrade an older server refuses a game that it would play wrongly.
 */
export const SETUP_FORMAT = 3

export interface ChangeWrite {
  readonly game: FullGame
  /** Those that lead to it. Only a race has more than one. */
  readonly changes: readonly Change[]
  readonly checkAt: number | null
  /** The game as stored, so that only what differs is written. */
  readonly stored?: FullGame | null
}

/** Two statements, so that tables do not pay for what only races need. */
const FOR_TABLES = {
  name: Prisma.raw('write_changes'),
  before: Prisma.raw('excluded.version - 1'),
  more: Prisma.empty,
}
const FOR_RACES = {
  name: Prisma.raw('write_race_changes'),
  before: Prisma.raw(
    'excluded.version - (SELECT json_array_length(log) FROM batch WHERE code = excluded.code)',
  ),
  more: Prisma.raw(`, raced AS (
      INSERT INTO "Race" ("gameId", settings)
      SELECT id, race -> 'settings' FROM won WHERE race -> 'settings' IS NOT NULL
      ON CONFLICT ("gameId") DO UPDATE SET settings = excluded.settings
    ), unreported AS (
      DELETE FROM "Answer"
      WHERE "gameId" = ANY (ARRAY(SELECT id FROM won WHERE race ->> 'answers' = 'delete'))
        AND EXISTS (SELECT FROM won WHERE race ->> 'answers' = 'delete')
    ), unworded AS (
      UPDATE "Answer" SET given = NULL
      WHERE "gameId" = ANY (ARRAY(SELECT id FROM won WHERE race ->> 'answers' = 'erase'))
        AND EXISTS (SELECT FROM won WHERE race ->> 'answers' = 'erase')
    )`),
}

/**
 * Stores changes, a creation included, for each of many games, in one statement. Gives for each
 * the game's id, or `null` if it has moved on. Stored games are locked by id, as `writeTurns` does.
 * Each deletion has an `EXISTS`, since a plan made while its table was small would scan it all.
 */
export async function writeChanges(
  prisma: PrismaClient,
  writes: ChangeWrite[],
): Promise<(number | null)[]> {
  const batch = JSON.stringify(writes.map(rowOf))
  const { name, before, more } = writes.some(({ game }) => game.race) ? FOR_RACES : FOR_TABLES
  const stored = await prisma.$queryRaw<{ id: number; code: string }[]>`-- prepare ${name}
    WITH batch AS (
      SELECT * FROM json_to_recordset(${batch}::json)
        AS b(code text, game json, setup json, seats json, unseated smallint[],
          departures json, log json, race json)
    ), games AS (
      INSERT INTO "Game" AS g (id, code, "requestKey", version, rolls, "waitingSince", status,
        "hostId", "clockSeconds", "showChances", "setupKey", "boardName", "seatCount", rematch,
        follows, "boardAuthorId", "checkAt", "createdAt", "startedAt", "endedAt", length, winner,
        "faceCounts", hints, "choiceLimit", "questionLimit", "botAccuracy", "questionsKey",
        "isRace")
      SELECT coalesce(id, nextval('"Game_id_seq"')), batch.code, "requestKey", version, rolls,
        "waitingSince", status, "hostId", "clockSeconds", "showChances", "setupKey", "boardName",
        "seatCount", rematch, follows, "boardAuthorId", "checkAt", "createdAt", "startedAt",
        "endedAt", length, winner, "faceCounts", hints, "choiceLimit", "questionLimit",
        "botAccuracy", "questionsKey", race IS NOT NULL
      FROM batch, json_populate_record(NULL::"Game", game) next
      ORDER BY next.id, next."requestKey"
      ON CONFLICT (code) DO UPDATE SET
        (version, "waitingSince", status, "hostId", "clockSeconds", "showChances", "setupKey",
          "boardName", "seatCount", rematch, "checkAt", "startedAt", "endedAt", length, winner,
          "faceCounts", "boardAuthorId", hints, "choiceLimit", "questionLimit", "botAccuracy",
          "questionsKey")
        = (excluded.version, excluded."waitingSince", excluded.status, excluded."hostId",
          excluded."clockSeconds", excluded."showChances", excluded."setupKey",
          excluded."boardName", excluded."seatCount", excluded.rematch, excluded."checkAt",
          excluded."startedAt", excluded."endedAt", excluded.length, excluded.winner,
          excluded."faceCounts", excluded."boardAuthorId", excluded.hints,
          excluded."choiceLimit", excluded."questionLimit", excluded."botAccuracy",
          excluded."questionsKey")
      WHERE g.version = ${before}
      RETURNING id, code
    ), won AS (
      SELECT * FROM games JOIN batch USING (code)
    ), setups AS (
      INSERT INTO "GameSetup" ("gameId", format, board, rules, questions, commitment, secret)
      SELECT id, format, board::json, rules::json, questions::json, commitment, secret
      FROM won, json_to_record(setup)
        AS s(format smallint, board text, rules text, questions text, commitment text, secret text)
      WHERE format IS NOT NULL
      ON CONFLICT ("gameId") DO UPDATE
        SET (format, board, rules, questions)
          = (excluded.format, excluded.board, excluded.rules, excluded.questions)
    ), seated AS (
      INSERT INTO "Seat" ("gameId", id, position, "userId", name, "searchName", bot,
        presence, "presenceAt", contribution, "requestKey", offer, "offeredByHost", "nameLocked",
        changes, level, token)
      SELECT won.id, s.id, position, "userId", name, "searchName", bot,
        presence, "presenceAt", contribution, "requestKey", offer, "offeredByHost", "nameLocked",
        changes, level, token
      FROM won, json_populate_recordset(NULL::"Seat", seats) s
      ON CONFLICT ("gameId", id) DO UPDATE SET
        (position, "userId", name, "searchName", presence, "presenceAt", contribution,
          "requestKey", offer, "offeredByHost", "nameLocked", changes, level, token)
        = (excluded.position, excluded."userId", excluded.name, excluded."searchName",
          excluded.presence, excluded."presenceAt", excluded.contribution, excluded."requestKey",
          excluded.offer, excluded."offeredByHost", excluded."nameLocked", excluded.changes,
          excluded.level, excluded.token)
    ), removed AS (
      DELETE FROM "Seat" s USING won
      WHERE s."gameId" = ANY (ARRAY(SELECT id FROM won WHERE unseated <> '{}'))
        AND EXISTS (SELECT FROM won WHERE unseated <> '{}')
        AND s."gameId" = won.id AND s.id = ANY (unseated)
    ), departed AS (
      INSERT INTO "Departure" ("gameId", version, "seatId", reason, "userId", named, "lockedName",
        changes)
      SELECT won.id, version, "seatId", reason, "userId", named, "lockedName", changes
      FROM won, json_populate_recordset(NULL::"Departure", departures)
      ON CONFLICT ("gameId", version, "seatId") DO UPDATE SET
        ("userId", named, "lockedName") = (excluded."userId", excluded.named, excluded."lockedName")
    ), forgotten AS (
      DELETE FROM "Departure" d USING won
      WHERE d."gameId" = ANY (ARRAY(SELECT id FROM won WHERE departures IS NOT NULL))
        AND EXISTS (SELECT FROM won WHERE departures IS NOT NULL)
        AND d."gameId" = won.id AND (d.version, d."seatId") NOT IN (
          SELECT version, "seatId" FROM json_populate_recordset(NULL::"Departure", departures))
    ), logged AS (
      INSERT INTO "GameChange" ("gameId", version, kind, "seatId", at)
      SELECT id, version, kind, "seatId", at
      FROM won, json_populate_recordset(NULL::"GameChange", log)
    )${more}
    SELECT id, code FROM games`
  const ids = new Map(stored.map(({ id, code }) => [code, id]))
  return writes.map(({ game }) => ids.get(game.code) ?? null)
}

function rowOf({ game, changes, checkAt, stored }: ChangeWrite) {
  const { setup, questions, seats, departures, state } = game
  const storedSeats = stored?.seats ?? []
  const ended = hasEnded(game.status)
  const rolls = (game.race ?? state)?.rolls ?? 0
  const setsUp = setup.key !== stored?.setup.key || questions !== stored.questions
  return {
    code: game.code,
    game: {
      id: game.id,
      requestKey: game.requestKey,
      version: game.version,
      rolls,
      waitingSince: dateOf(game.waitingSince),
      status: game.status,
      hostId: game.hostId,
      ...game.options,
      choiceLimit: game.choiceLimit,
      questionLimit: game.questionLimit,
      questionsKey: questions?.key,
      setupKey: setup.key,
      boardName: setup.board.name,
      seatCount: seats.length,
      rematch: game.rematch,
      follows: game.follows,
      boardAuthorId: game.boardAuthorId,
      checkAt: dateOf(checkAt),
      createdAt: dateOf(game.createdAt),
      startedAt: dateOf(game.startedAt),
      endedAt: dateOf(game.endedAt),
      length: ended ? rolls : 0,
      winner: ended ? state?.finishOrder[0] : null,
      faceCounts: ended ? game.faceCounts : [],
    },
    setup: setsUp
      ? {
          format: setup.houseRules.ask ? 3 : setup.houseRules.choose ? 2 : 1,
          board: JSON.stringify(setup.boardJson),
          rules: JSON.stringify(setup.houseRules),
          questions:
            questions && JSON.stringify({ name: questions.name, arithmetic: questions.arithmetic }),
          commitment: game.commitment,
          secret: game.secret,
        }
      : null,
    seats: seats.flatMap((seat, position) =>
      seat === storedSeats[position] ? [] : seatRowOf(seat, position),
    ),
    unseated: storedSeats.map(({ id }) => id).filter((id) => !seats.some((seat) => seat.id === id)),
    departures: departures === stored?.departures ? null : departures,
    log: changes.map((change) => ({ ...change, at: dateOf(change.at) })),
    race: game.race && raceRowOf(game.race.settings, stored?.race?.settings),
  }
}

/** Pupils' answers go in the same statement as the change that says they have gone. */
function raceRowOf(settings: RaceSettings, stored: RaceSettings | undefined) {
  if (settings === stored) return {}
  if (settings.reportDeleted && !stored?.reportDeleted) return { settings, answers: 'delete' }
  return settings.namesErased && !stored?.namesErased
    ? { settings, answers: 'erase' }
    : { settings }
}

function seatRowOf(seat: FullSeat, position: number) {
  const searchName = searchNameOf(seat.name)
  return { ...seat, position, searchName, presenceAt: dateOf(seat.presenceAt) }
}

function dateOf(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString()
}
