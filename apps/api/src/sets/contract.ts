import type { Question } from '@ladders/engine/questions'
import { z } from 'zod'
import { requestId } from '../games/inputs.ts'
import { setId as id } from '../questions/contract.ts'

export const SET_LIMITS = {
  /** Saved by one person. Sets taken over from a guest may take an account past it. */
  sets: 200,
  page: 50,
  nameLength: 100,
} as const

/** A set of questions, without them. */
export interface ListedSet {
  /** For someone who came by the shared link, its token. Either makes the link `/q/ID`. */
  readonly id: string
  readonly name: string
  /** An edit names the revision that it was made from. */
  readonly revision: number
  readonly count: number
  /** Whether the caller owns it. */
  readonly mine: boolean
  /** Only its owner and admins can see it, and nobody can play or copy it. */
  readonly hidden: boolean
  /** Whoever has it can read the answers. `null` unless the caller owns the set and shares it. */
  readonly shareToken: string | null
  /** Epoch milliseconds. */
  readonly editedAt: number
}

export interface QuestionSet extends ListedSet {
  readonly questions: readonly Question[]
}

/** A set as admins see it. */
export interface ReviewedSet extends ListedSet {
  readonly ownerId: string
  readonly shared: boolean
}

export interface SetPage<Set = ListedSet> {
  readonly sets: readonly Set[]
  /** Pass it as `cursor` for the next page. */
  readonly cursor: number | null
}

const count = z
  .int()
  .min(1)
  .max(2 ** 31 - 1)

const name = z
  .string()
  .overwrite((typed) => typed.normalize('NFC').replace(/\s+/g, ' ').trim())
  .min(1, 'Give the set a name.')
  .max(SET_LIMITS.nameLength, `A set's name has at most ${SET_LIMITS.nameLength} characters.`)
  .refine((typed) => !/[\p{Cc}\p{Cs}]/u.test(typed), 'A name cannot hold control characters.')

// The engine checks questions, and lists every fault in them.
const questions = z.custom<readonly Question[]>()

export const setInput = z.strictObject({ id })
export const pageInput = z.object({ cursor: count.nullish() }).optional()
export const saveInput = z.strictObject({ requestId, name, questions })
export const updateInput = z.strictObject({ id, revision: count, name, questions })
export const copyInput = z.strictObject({ requestId, id, name: name.optional() })
export const shareInput = z.strictObject({ id, shared: z.boolean() })

export const reviewSetsInput = z.object({
  /** An id, a shared link's token, or part of a name. */
  search: z.string().max(200).optional(),
  only: z.enum(['shared', 'hidden']).optional(),
  cursor: count.nullish(),
})

export type SaveInput = z.output<typeof saveInput>
export type UpdateInput = z.output<typeof updateInput>
export type CopyInput = z.output<typeof copyInput>
export type ShareInput = z.output<typeof shareInput>
export type ReviewSetsInput = z.output<typeof reviewSetsInput>
