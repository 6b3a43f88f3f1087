import type { Filter } from './inputs.ts'
import type { Person } from './people.ts'

export type AuditAction =
  | 'stop-game'
  | 'replace-name'
  | 'ban'
  | 'unban'
  | 'erase'
  | 'feature-board'
  | 'unfeature-board'
  | 'hide-board'
  | 'unhide-board'
  | 'hide-set'
  | 'unhide-set'
  | 'invite-admin'
  | 'revoke-invitation'
  | 'add-admin'
  | 'remove-admin'
  | 'reset-password'
  | 'export-games'

/** Someone whom the log names. `person` is looked up on reading, and is `null` once they are gone. */
export interface Mention {
  readonly id: string
  readonly person: Person | null
}

/** An exported search. A name is `null` if one was searched for, and the log does not keep it. */
export interface LoggedSearch extends Omit<Filter, 'name' | 'board' | 'person'> {
  readonly format: string
  readonly name?: string | null
  readonly board?: string | null
  readonly person?: Mention
}

/** Each name in it is looked up on reading, and is `null` once its holder is gone. */
export interface AuditEntry {
  readonly id: number
  readonly at: number
  /** `null` for the server's shell. */
  readonly actor: Mention | null
  readonly action: AuditAction
  readonly code: string | null
  /** Whether the game with that code is still stored. */
  readonly hasGame: boolean
  readonly seatId: number | null
  readonly seat: { readonly position: number; readonly name: string } | null
  readonly subject: Mention | null
  readonly boardId: string | null
  readonly board: { readonly name: string | null } | null
  readonly setId: string | null
  readonly set: { readonly name: string } | null
  readonly search: LoggedSearch | null
  /** `done`, a refusal's code, or `null` while the action is under way. */
  readonly outcome: string | null
}

export interface AuditPage {
  readonly entries: readonly AuditEntry[]
  readonly nextCursor: number | null
}
