import { normaliseCode } from '@ladders/protocol'
import { z } from 'zod'
import { gameInput, playerName } from '../../games/inputs.ts'
import { CHOICE_FILTERS, KIND_FILTERS, SORTS, STATUS_FILTERS } from './games.ts'
import { MAX_PERIODS } from './overview.ts'

/** PostgreSQL's text holds neither NUL nor half of a surrogate pair. */
const text = z
  .string()
  .max(254, 'That is too long to search for.')
  .regex(/^[^\0\p{Cs}]*$/u, 'That holds a character that no name can.')
const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
/** Epoch milliseconds, up to the year 9999. */
const time = z.int().min(0).max(253_402_300_799_999)
const id = z.string().regex(/^[\w-]{1,64}$/, 'That is not an id.')

export const codeInput = z.strictObject({ code: text.pipe(gameInput.shape.code) })

export const filterInput = z.strictObject({
  /** A game's code, or the start of one. */
  code: text.transform(normaliseCode).optional(),
  /** Part of a player's name, in any case. */
  name: text.optional(),
  /** The id of a guest or an account that has a seat, or teaches the race. */
  person: id.optional(),
  /** A board's name in any case or, if no board has it, part of one. */
  board: text.optional(),
  status: z.enum(STATUS_FILTERS).optional(),
  kind: z.enum(KIND_FILTERS).optional(),
  choose: z.enum(CHOICE_FILTERS).optional(),
  /** Created at or after this. */
  from: time.optional(),
  /** Created before this. */
  before: time.optional(),
  minRolls: count.optional(),
  maxRolls: count.optional(),
  sort: z.enum(SORTS).default('newest'),
})

export const searchInput = filterInput.extend({
  cursor: z
    .string()
    .regex(/^\d{1,14}_\d{1,10}$/, 'That is not a cursor.')
    .nullish(),
  /** React Query adds this to each request for a further page. */
  direction: z.enum(['forward', 'backward']).optional(),
})

export const evidenceInput = codeInput.extend({
  /** The last roll's `index` and the last decision's and change's `version` that the caller has. */
  afterRoll: z.int32().optional(),
  afterDecision: z.int32().optional(),
  afterChange: z.int32().optional(),
  /** The `setupKey` of the board and rules that the caller has, which are then left out. */
  knownSetup: text.optional(),
})

export const replaceNameInput = codeInput.extend({ seatId: count.max(32_767), name: playerName })

export const activityInput = z.strictObject({
  /** When each period starts, ascending, on a quarter of an hour. The last one runs until now. */
  starts: z
    .array(time.multipleOf(15 * 60_000))
    .min(1)
    .max(MAX_PERIODS)
    .refine((starts) => starts.every((start, at) => at === 0 || start > starts[at - 1]!), {
      error: 'The periods must be in ascending order.',
    }),
})

export const setupsInput = z.strictObject({ board: text.optional() })
export const lengthsInput = z.strictObject({ setupKey: id, players: count.max(32_767) })

export const idInput = z.strictObject({ id })
export const banInput = z.strictObject({ id, banned: z.boolean() })
export const findPersonInput = z.strictObject({ emailOrId: text.trim() })
export const bannedInput = z.object({ cursor: id.nullish() })
export const tokenInput = z.strictObject({ token: z.string().max(128) })

export const moderateBoardInput = z.strictObject({
  id,
  action: z.enum(['feature-board', 'unfeature-board', 'hide-board', 'unhide-board']),
  /** The revision that the admin looked at. Featuring is refused if there is a later one. */
  revision: count.optional(),
})

export const hideSetInput = z.strictObject({ id, hidden: z.boolean() })

export const auditInput = z.object({
  code: codeInput.shape.code.optional(),
  person: id.optional(),
  cursor: count.nullish(),
})

export type Filter = z.output<typeof filterInput>
export type EvidenceInput = z.output<typeof evidenceInput>
export type AuditInput = z.output<typeof auditInput>
