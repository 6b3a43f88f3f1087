import { RACE_LIMITS } from '@ladders/protocol/race'
import { z } from 'zod'
import { code, count, given, language, playerName, requestId, setup } from '../games/inputs.ts'
import { questionSourceInput } from '../questions/contract.ts'

export const planInput = z.strictObject({
  /** A set, built-in arithmetic, or the questions most missed in an earlier race of the caller's. */
  questions: z.union([questionSourceInput, z.strictObject({ missedIn: code })]),
  minutes: z.int().min(RACE_LIMITS.minMinutes).max(RACE_LIMITS.maxMinutes),
  /** By default, one that suits the minutes. */
  board: setup.board,
  /** By default those saved with the board, or else the plain rules with the finish `pass`. */
  rules: setup.rules,
})

export const createInput = planInput.extend({
  requestId,
  names: z.enum(['typed', 'generated']).default('typed'),
})

/** Counts the seat's own rolls from 0. */
const number = count

export const joinInput = z.strictObject({ code, name: playerName.optional(), language })
export const lockInput = z.strictObject({ code, locked: z.boolean() })
export const rollInput = z.compile(z.strictObject({ code, number }))
export const chooseInput = z.compile(z.strictObject({ code, number, step: z.int32() }))
export const answerInput = z.compile(z.strictObject({ code, number, given }))

export type PlanInput = z.output<typeof planInput>
export type CreateInput = z.output<typeof createInput>
