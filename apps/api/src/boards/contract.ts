import type { BoardJson, HouseRules, Refusal } from '@ladders/engine'
import { z } from 'zod'
import { type RulesChoice, requestId } from '../games/inputs.ts'

export const BOARD_LIMITS = {
  /** Saved by one person. Boards taken over from a guest may take an account past it. */
  boards: 200,
  page: 24,
} as const

/** A board with the house rules that go with it. */
export interface Design {
  readonly board: BoardJson
  readonly rules: HouseRules
}

/** A board that has a link, `/b/ID`. A built-in board's id is its name. */
export interface ListedBoard extends Design {
  readonly id: string
  readonly builtIn: boolean
  /** An edit names the revision that it was made from. */
  readonly revision: number
  /** Whether the caller owns it. */
  readonly mine: boolean
  /** In the gallery. An edit takes a board out, since an admin has not seen the new one. */
  readonly featured: boolean
  /** Only its owner and admins can see it, and nobody can play or copy it. */
  readonly hidden: boolean
  /** Epoch milliseconds; null for a built-in board. */
  readonly editedAt: number | null
}

/** A board as admins see it. */
export interface ReviewedBoard extends ListedBoard {
  readonly ownerId: string
}

export interface BoardPage<Board = ListedBoard> {
  readonly boards: readonly Board[]
  /** Pass it as `cursor` for the next page. */
  readonly cursor: number | null
}

export type BoardRefusal = Refusal<
  'board-not-found' | 'not-owner' | 'board-changed' | 'board-hidden' | 'too-many-boards'
>

const id = z.string().regex(/^[\w-]{1,40}$/, 'That is not the id of a board.')
const count = z
  .int()
  .min(1)
  .max(2 ** 31 - 1)

// The engine checks boards and rules, and lists every fault in them.
const board = z.custom<BoardJson>()
const rules = z.custom<RulesChoice>()

export const boardInput = z.strictObject({ id })
export const pageInput = z.object({ cursor: count.nullish() }).optional()
export const saveInput = z.strictObject({ requestId, board, rules: rules.optional() })
/** Rules that are left out stay as they were. */
export const updateInput = z.strictObject({ id, revision: count, board, rules: rules.optional() })
export const copyInput = z.strictObject({ requestId, id })

export const moderateInput = z.strictObject({
  id,
  featured: z.boolean().optional(),
  hidden: z.boolean().optional(),
  /** The revision that the admin looked at. Featuring is refused if there is a later one. */
  revision: count.optional(),
})

export const reviewInput = z.object({
  /** An id, or part of a name. */
  search: z.string().max(200).optional(),
  only: z.enum(['featured', 'hidden']).optional(),
  cursor: count.nullish(),
})

export type SaveInput = z.output<typeof saveInput>
export type UpdateInput = z.output<typeof updateInput>
export type CopyInput = z.output<typeof copyInput>
export type Moderation = Omit<z.output<typeof moderateInput>, 'id'>
export type ReviewInput = z.output<typeof reviewInput>
