import type { BoardJson, HouseRules } from '@ladders/engine'
import type { Question } from '@ladders/engine/questions'
import type { Change, GameOptions } from '@ladders/protocol'
import type {
  FullDecisionRecord,
  FullGame,
  FullTurnRecord,
  GameQuestions,
  History,
} from '@ladders/protocol/commands'
import type { RaceSettings } from '@ladders/protocol/race/commands'
import { Prisma, type PrismaClient } from '../../generated/client.ts'
import { sharedSetup } from '../setups.ts'
import { SETUP_FORMAT } from './change-writes.ts'

export interface HistoryRequest {
  readonly code: string
  readonly after: number
  /** The last version whose roll or change is wanted. By default the latest. */
  readonly until?: number
  /** The version of the reader's own copy, if it has one. */
  readonly known?: number
  /** In a race: the rolls that were played up to `after`. */
  readonly rolls?: number | undefined
}

/** A history as it is read. That of a race comes in parts, so that no statement takes long. */
export interface StoredHistory extends History {
  /** `null` at a table. */
  readonly settings: RaceSettings | null
  /** The last version that it reaches. */
  readonly until: number
}

const RACE_VERSIONS_A_READ = 2000

/** Gives the frozen questions with some key. */
export type LoadQuestions = (key: string) => Promise<readonly Question[]>

/** The columns of "Turn" that make a `FullTurnRecord`, once nulls are stripped. */
export const TURN_RECORD: Prisma.Sql = Prisma.sql`
  version, index, faces, by, (extract(epoch FROM at) * 1000)::bigint AS at, step, "chosenBy",
  "right", "answeredBy",
  CASE WHEN "right" IS NOT NULL THEN (
    SELECT json_build_object('question', question, 'given', given) FROM "Answer" a
    WHERE a."gameId" = "Turn"."gameId" AND a.version = "Turn".version
  ) END AS answer`

/** A game cannot be loaded, because its rows have been altered. */
export class DamagedGameError extends Error {}

interface SetupRow extends Pick<FullGame, 'commitment' | 'secret'> {
  readonly format: number
  readonly board: BoardJson
  readonly rules: HouseRules
  readonly questions: Omit<GameQuestions, 'key' | 'list'> | null
}

interface Row {
  readonly at: number
  readonly until: number
  readonly settings: RaceSettings | null
  readonly head: Omit<History['head'], 'options'> &
    GameOptions & { readonly questionsKey: string | null }
  readonly setup: SetupRow | null
  readonly seats: FullGame['seats'] | null
  readonly departures: FullGame['departures'] | null
  readonly turns: FullTurnRecord[] | null
  readonly decisions: FullDecisionRecord[] | null
  readonly changes: Change[] | null
}

/** Reads many games in one statement. Gives `null` for a code that no game has. */
export async function readHistories(
  prisma: PrismaClient,
  requests: HistoryRequest[],
  loadQuestions: LoadQuestions,
): Promise<(StoredHistory | null)[]> {
  const batch = JSON.stringify(requests.map((request, at) => ({ ...request, at })))
  // Each roll takes a version, which bounds the index range that can hold those after `after`.
  const [{ rows }] = await prisma.$queryRaw<[{ rows: string | null }]>`-- prepare read_histories
    SELECT json_agg(found)::text AS rows FROM (
      SELECT r.at, to_json(g) AS head, g.until, c.changes,
        (SELECT settings FROM "Race" WHERE g."isRace" AND "gameId" = g.id) AS settings,
        (SELECT json_strip_nulls(json_agg(t ORDER BY index)) FROM (
          SELECT ${TURN_RECORD}, CASE WHEN g."isRace" THEN seat END AS seat
          FROM "Turn" WHERE "gameId" = g.id AND version > r.after AND version <= g.until
            AND index >= coalesce(r.rolls, g.rolls - (g.version - r.after))
            AND index < coalesce(r.rolls - r.after, 0) + g.until
        ) t) AS turns,
        (SELECT json_strip_nulls(json_agg(d ORDER BY version)) FROM (
          SELECT version, index, kind, faces, by, (extract(epoch FROM at) * 1000)::bigint AS at,
            step, "chosenBy", question AS drawn, CASE WHEN g."isRace" THEN seat END AS seat
          FROM "Decision"
          WHERE (g."isRace" OR coalesce(g."choiceLimit", g."questionLimit") IS NOT NULL)
            AND "gameId" = g.id AND version > r.after AND version <= g.until
        ) d) AS decisions,
        (SELECT to_json(s) FROM "GameSetup" s
          WHERE "gameId" = g.id AND c.changed) AS setup,
        (SELECT json_agg(s) FROM (
          SELECT id, "userId", name, bot, level, token, presence, contribution, "requestKey", offer,
            "offeredByHost", "nameLocked", changes,
            (extract(epoch FROM "presenceAt") * 1000)::bigint AS "presenceAt"
          FROM "Seat" WHERE "gameId" = g.id AND c.changed ORDER BY position
        ) s) AS seats,
        (SELECT json_agg(d) FROM (
          SELECT version, "seatId", reason, "userId", named, "lockedName", changes
          FROM "Departure" WHERE "gameId" = g.id AND c.changed ORDER BY version, "seatId"
        ) d) AS departures
      FROM json_to_recordset(${batch}::json)
          AS r(at int, code text, after int, until int, known int, rolls int),
        LATERAL (
          SELECT id, code, "requestKey", version, rolls, status, "hostId", "clockSeconds",
            "showChances", hints, "botAccuracy", "choiceLimit", "questionLimit", "questionsKey",
            rematch, follows, "boardAuthorId", "isRace",
            least(r.until, version,
              CASE WHEN "isRace" THEN r.after + ${RACE_VERSIONS_A_READ}::int END) AS until,
            (extract(epoch FROM "createdAt") * 1000)::bigint AS "createdAt",
            (extract(epoch FROM "startedAt") * 1000)::bigint AS "startedAt",
            (extract(epoch FROM "endedAt") * 1000)::bigint AS "endedAt",
            (extract(epoch FROM "waitingSince") * 1000)::bigint AS "waitingSince"
          FROM "Game" WHERE code = r.code LIMIT 1
        ) g,
        LATERAL (
          SELECT json_agg(c ORDER BY version) AS changes,
            max(version) > coalesce(r.known, 0) AS changed
          FROM (
            SELECT version, kind, "seatId", (extract(epoch FROM at) * 1000)::bigint AS at
            FROM "GameChange" WHERE "gameId" = g.id AND version > r.after AND version <= g.until
          ) c
        ) c
    ) found`
  const histories: (StoredHistory | null)[] = requests.map(() => null)
  for (const row of JSON.parse(rows ?? '[]') as Row[]) {
    const key = row.setup && row.head.questionsKey
    const questions = key ? { ...row.setup!.questions!, key, list: await loadQuestions(key) } : null
    histories[row.at] = historyOf(row, questions)
  }
  return histories
}

function historyOf(
  { head, until, settings, setup, seats, departures, turns, decisions, changes }: Row,
  questions: GameQuestions | null,
): StoredHistory {
  const { clockSeconds, showChances, hints, botAccuracy } = head
  return {
    until,
    settings,
    head: {
      id: head.id,
      code: head.code,
      requestKey: head.requestKey,
      version: head.version,
      status: head.status,
      hostId: head.hostId,
      options: { clockSeconds, showChances, hints, botAccuracy },
      choiceLimit: head.choiceLimit,
      questionLimit: head.questionLimit,
      rematch: head.rematch,
      follows: head.follows,
      boardAuthorId: head.boardAuthorId,
      createdAt: head.createdAt,
      startedAt: head.startedAt,
      endedAt: head.endedAt,
      waitingSince: head.waitingSince,
    },
    body: setup && {
      ...setupOf(setup),
      questions,
      seats: seats ?? [],
      departures: departures ?? [],
    },
    turns: turns ?? [],
    decisions: decisions ?? [],
    changes: changes ?? [],
  }
}

function setupOf(setup: SetupRow): Pick<FullGame, 'setup' | 'commitment' | 'secret'> {
  const { format, board, rules, commitment, secret } = setup
  if (format > SETUP_FORMAT) throw new Error(`A later release stored this game (format ${format}).`)
  try {
    return { setup: sharedSetup(board, rules), commitment, secret }
  } catch (cause) {
    throw new DamagedGameError("A game's stored board or rules are not valid.", { cause })
  }
}
