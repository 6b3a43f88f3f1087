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

export interface AuditEntry {
  readonly id: number
  readonly at: number
  /** `null` for the server's shell. */
  readonly actor: Mention | null
  readonly action: AuditAction
  readonly code: string | null
  readonly seatId: number | null
  readonly subject: Mention | null
  readonly boardId: string | null
  /** `done`, a refusal's code, or `null` while the action is under way. */
  readonly outcome: string | null
}

export interface AuditPage {
  readonly entries: readonly AuditEntry[]
  readonly nextCursor: number | null
}
