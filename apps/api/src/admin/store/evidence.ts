import type { BoardJson, HouseRules } from '@ladders/engine'
import { ENDED_STATUSES } from '@ladders/protocol'
import { setupKeyOf } from '@ladders/protocol/commands'
import { RACE_LIMITS } from '@ladders/protocol/race'
import { z } from 'zod'
import { SETUP_FORMAT } from '../../games/store/change-writes.ts'
import { Prisma, type PrismaClient } from '../../generated/client.ts'
import type { EvidencePage, StoredSeat, StoredSetup } from '../contract/evidence.ts'
import type { EvidenceInput } from '../contract/inputs.ts'
import { readPeople } from './people.ts'

/** Of rolls, of decisions and of changes, in one reply. */
const PAGE_SIZE = 1000
/** Before any index or version, however damaged. */
const FIRST = -(2 ** 32)
const MOST_REFUSALS = 500
/** Each is above what the server ever writes, so only damaged rows are cut. */
const MOST_SETUP_BYTES = 500_000
const MOST_SEATS = 12
const MOST_RACE_SEATS = 2 * RACE_LIMITS.seats
const MOST_SETTINGS_BYTES = 20_000
const MOST_FACES = 10
const MOST_LETTERS = 200

const raceSettings = z.object({
  minutes: z.int(),
  names: z.enum(['typed', 'generated']),
  questionCount: z.int(),
  locked: z.boolean(),
  ending: z.enum(['time', 'teacher']).nullable(),
  namesErased: z.boolean(),
  reportDeleted: z.boolean(),
})

interface Row extends Omit<EvidencePage, 'setup' | 'race' | 'seats' | 'more'> {
  readonly race: { teacherId: string | null; settings: unknown } | null
  readonly setup: { format: number; json: [BoardJson, HouseRules] | null } | null
  readonly seats: (Omit<StoredSeat, 'holder'> & { userId: string | null })[]
}

const time = (column: string) =>
  Prisma.raw(`(extract(epoch FROM "${column}") * 1000)::bigint AS "${column}"`)
const text = (column: string) => Prisma.raw(`left("${column}", ${MOST_LETTERS}) AS "${column}"`)

/**
 * Reads a game's rows in one statement, and so as of one moment. It builds no game from them, so it
 * reads one that the server could not load. `null` if no game has the code.
 */
export async function readEvidencePage(
  prisma: PrismaClient,
  {
    code,
    afterRoll = FIRST,
    afterDecision = FIRST,
    afterChange = FIRST,
    knownSetup,
  }: EvidenceInput,
): Promise<EvidencePage | null> {
  const [found] = await prisma.$queryRaw<{ json: string }[]>`
    SELECT json_build_object(
      'game', (SELECT r FROM (
        SELECT code, status, version, rolls, "seatCount", winner, "clockSeconds", hints,
          "choiceLimit", "questionLimit", "botAccuracy",
          ${text('setupKey')}, ${text('boardName')}, ${text('rematch')},
          ${text('commitment')},
          CASE WHEN status::text IN (${Prisma.join(ENDED_STATUSES)})
            THEN left(secret, ${MOST_LETTERS}) END AS secret,
          ${time('createdAt')}, ${time('startedAt')}, ${time('endedAt')}, ${time('waitingSince')}
      ) r),
      'setup', CASE WHEN s.format IS NOT NULL THEN json_build_object('format', s.format, 'json',
        CASE WHEN "setupKey" = ${knownSetup ?? null} THEN NULL
          WHEN octet_length(board::text) + octet_length(rules::text) <= ${MOST_SETUP_BYTES}
          THEN json_build_array(board, rules) END) END,
      'race', CASE WHEN "isRace" THEN json_build_object('teacherId', "hostId", 'settings', (
        SELECT settings FROM "Race"
        WHERE "gameId" = g.id AND octet_length(settings::text) <= ${MOST_SETTINGS_BYTES})) END,
      'seats', ARRAY(SELECT r FROM (
        SELECT id, position, "userId", ${text('name')}, bot, level, presence,
          ${text('token')}, ${text('contribution')}
        FROM "Seat" WHERE "gameId" = g.id ORDER BY position, id
        LIMIT CASE WHEN g."isRace" THEN ${MOST_RACE_SEATS}::int ELSE ${MOST_SEATS}::int END
      ) r),
      'rolls', ARRAY(SELECT json_strip_nulls(to_json(r)) FROM (
        SELECT index, version, seat, "from", landed, "to", by, step, "chosenBy", ${time('at')},
          "right", "answeredBy", ARRAY(SELECT unnest(faces) LIMIT ${MOST_FACES}) AS faces
        FROM "Turn" WHERE "gameId" = g.id AND index > ${afterRoll}::bigint
        ORDER BY index LIMIT ${PAGE_SIZE}
      ) r),
      'decisions', ARRAY(SELECT json_strip_nulls(to_json(r)) FROM (
        SELECT index, version, seat, kind, by, step, "chosenBy", ${time('at')},
          ARRAY(SELECT unnest(faces) LIMIT ${MOST_FACES}) AS faces
        FROM "Decision" WHERE "gameId" = g.id AND version > ${afterDecision}::bigint
        ORDER BY version LIMIT ${PAGE_SIZE}
      ) r),
      'changes', ARRAY(SELECT r FROM (
        SELECT version, left(kind, 40) AS kind, "seatId", ${time('at')}
        FROM "GameChange" WHERE "gameId" = g.id AND version > ${afterChange}::bigint
        ORDER BY version LIMIT ${PAGE_SIZE}
      ) r),
      'refusals', ARRAY(SELECT r FROM (
        SELECT version, left(request, 40) AS request, left(code, 40) AS code, "seatId", ${time('at')}
        FROM "GameRefusal" WHERE "gameId" = g.id ORDER BY id LIMIT ${MOST_REFUSALS}
      ) r)
    )::text AS json
    FROM "Game" g LEFT JOIN "GameSetup" s ON s."gameId" = g.id WHERE code = ${code}`
  if (!found) return null
  const row: Row = JSON.parse(found.json)
  const { race } = row
  const ids = [...row.seats.map(({ userId }) => userId), race?.teacherId ?? null]
  const people = await readPeople(prisma, ids)
  return {
    ...row,
    setup: row.game.setupKey === knownSetup ? null : setupOf(row),
    race: race && {
      teacher: people.get(race.teacherId ?? '') ?? null,
      settings: raceSettings.safeParse(race.settings).data ?? null,
    },
    seats: row.seats.map(({ userId, ...seat }) => ({
      ...seat,
      holder: people.get(userId ?? '') ?? null,
    })),
    more: [row.rolls, row.decisions, row.changes].some(({ length }) => length === PAGE_SIZE),
  }
}

function setupOf({ game, setup }: Row): StoredSetup {
  if (!setup) return { state: 'missing' }
  if (setup.format > SETUP_FORMAT) return { state: 'later-format' }
  if (!setup.json) return { state: 'too-large' }
  const [board, rules] = setup.json
  return { state: setupKeyOf(board, rules) === game.setupKey ? 'intact' : 'altered', board, rules }
}
