import { type BoardJson, type DiceJson, type HouseRules, MAX_PLAYERS } from '@ladders/engine'
import type { BuiltInBoardName } from '@ladders/engine/boards'
import { QUESTION_LIMITS } from '@ladders/engine/questions'
import {
  ACCURACY,
  BOT_LEVELS,
  GAME_LIMITS,
  NAME_CODE_UNITS,
  nameFaultOf,
  normaliseCode,
  REACTIONS,
  TOKENS,
  tidyName,
} from '@ladders/protocol'
import { describeRefusal } from '@ladders/text/refusals'
import { z } from 'zod'
import { questionSourceInput } from '../questions/contract.ts'

/** A built-in board's name, a saved board's id, or a board itself. */
export type BoardChoice = BuiltInBoardName | { readonly id: string } | BoardJson

/** House rules, in which whatever is left out takes its default. */
export type RulesChoice = Partial<Omit<HouseRules, 'dice'> & { dice: Partial<DiceJson> }>

const characters = new Intl.Segmenter('en')

/** A name in any script, with its spaces tidied. */
export const playerName = z
  .string()
  .overwrite((name) => (name.length > NAME_CODE_UNITS ? name : tidyName(name)))
  .superRefine((name, context) => {
    const fault = nameFaultOf(name, (text) => [...characters.segment(text)].length)
    if (!fault) return
    // The refusal names its sentence, for a client to translate.
    const { reason, params } = fault
    context.addIssue({
      code: 'custom',
      message: describeRefusal(fault),
      params: { reason, params },
    })
  })

export const code = z.string().max(32).transform(normaliseCode)
const seatId = z.int().min(0).max(32_767)
const level = z.enum(BOT_LEVELS)
const token = z.enum(TOKENS)
export const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
/** Made up by the caller, and sent again with a retry. */
export const requestId = z
  .string()
  .regex(/^[\w-]{8,64}$/, 'Use 8 to 64 letters, digits or hyphens.')

// The engine checks boards and rules, and lists every fault in them.
export const setup = {
  board: z.custom<BoardChoice>().optional(),
  /** By default those saved with the board, or else the plain rules. */
  rules: z.custom<RulesChoice>().optional(),
  /** For rules with `ask`. `game` takes those of a game that the caller has played. */
  questions: z.union([questionSourceInput, z.strictObject({ game: code })]).optional(),
  options: z
    .strictObject({
      clockSeconds: z
        .int()
        .min(GAME_LIMITS.minClockSeconds)
        .max(GAME_LIMITS.maxClockSeconds)
        .nullable(),
      showChances: z.boolean(),
      hints: z.boolean(),
      botAccuracy: z.number().min(ACCURACY.least).max(1),
    })
    .partial()
    .optional(),
}

export const gameInput = z.strictObject({ code })

/** A tag such as `es`, for the names that the server makes up. One that it lacks gives English. */
export const language = z.string().max(35).optional()

export const createInput = z.strictObject({
  requestId,
  language,
  /** The caller's own seats and any bots, in the order of play. */
  seats: z
    .array(
      z.union([
        z.strictObject({ name: playerName, token: token.optional() }),
        z.strictObject({ bot: z.literal(true), level: level.optional() }),
      ]),
    )
    .min(1)
    .max(MAX_PLAYERS),
  ...setup,
  /** Skips the lobby. */
  start: z.boolean().optional(),
})

/** The `settingsKey` that the caller was looking at. The request is refused if it has changed. */
const seen = z.string().max(96).optional()

export const configureInput = z.strictObject({ code, seen, ...setup })
export const estimateInput = z.strictObject({ code, board: setup.board, rules: setup.rules })
export const startInput = z.strictObject({ code, seen })
export const joinInput = z.strictObject({ code, name: playerName, token: token.optional() })
export const addBotInput = z.strictObject({ code, requestId, level: level.optional(), language })
export const levelInput = z.strictObject({ code, seatId, level })
export const tokenInput = z.strictObject({ code, seatId, token })
export const seatInput = z.strictObject({ code, seatId })
export const offerInput = z.strictObject({ code, seatId, reuse: z.boolean().optional() })
export const renameInput = z.strictObject({ code, seatId, name: playerName })
export const claimInput = z.strictObject({ code, token: z.string().max(64) })
export const rollInput = z.compile(z.strictObject({ code, index: count }))
export const chooseInput = z.compile(z.strictObject({ code, index: count, step: z.int32() }))
export const given = z.string().max(Math.max(QUESTION_LIMITS.option, QUESTION_LIMITS.answer))
export const answerInput = z.compile(z.strictObject({ code, index: count, given }))
/** `from` is the index of the first roll to give. */
export const pageInput = z.strictObject({ code, from: count.optional() })
export const listInput = z.object({ cursor: z.int32().nullish() }).optional()

export const arrangeInput = z.strictObject({
  code,
  /** Every seat's id, in the order of play. */
  order: z.union([z.array(seatId).max(MAX_PLAYERS), z.literal('shuffle')]),
})

export const contributeInput = z.strictObject({
  code,
  randomness: z.string().regex(/^[0-9a-f]{64}$/, 'Send 32 bytes in lower-case hex.'),
})

export const reactInput = z.strictObject({
  code,
  emoji: z.enum(REACTIONS),
  /** By default the caller's first. */
  seatId: seatId.optional(),
})

export const subscribeInput = z.strictObject({
  code,
  /** The last version that the caller has. tRPC's clients set it when they reconnect. */
  lastEventId: z
    .string()
    .regex(/^\d{1,9}$/)
    .nullish(),
})

export type CreateInput = z.output<typeof createInput>
export type SetupInput = Omit<z.output<typeof configureInput>, 'code'>
