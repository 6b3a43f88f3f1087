import { MAX_TIMES_TABLE } from '@ladders/engine/questions'
import type { QuestionSource } from '@ladders/protocol'
import { z } from 'zod'

export type { QuestionSource }

/** Questions that a game can keep by their `key`, whatever becomes of their set. */
export interface Frozen {
  readonly key: string
  readonly count: number
}

export interface NamedFrozen extends Frozen {
  readonly name: string
}

export const setId = z.string().regex(/^[\w-]{1,40}$/, 'That is not the id of a set of questions.')

const tables = z
  .array(z.int().min(1).max(MAX_TIMES_TABLE))
  .min(1)
  .max(MAX_TIMES_TABLE)
  .overwrite((chosen) => [...new Set(chosen)].sort((a, b) => a - b))

const arithmetic = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('sums'), within: z.literal([10, 20, 100]) }),
  z.strictObject({ kind: z.literal('times'), tables }),
  z.strictObject({ kind: z.literal('division'), tables }),
])

export const questionSourceInput = z.union([
  z.strictObject({ set: setId }),
  z.strictObject({ arithmetic }),
]) as z.ZodType<QuestionSource, QuestionSource>
