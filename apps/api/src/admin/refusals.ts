import { type Refusal, type Result, refuse } from '@ladders/engine'
import { describeRefusal, type RefusalKey } from '@ladders/text/refusals'

export type AdminRefusal = Refusal<
  | 'not-admin'
  | 'game-not-found'
  | 'game-damaged'
  | 'person-not-found'
  | 'is-admin'
  | 'last-admin'
  | 'needs-account'
  | 'already-admin'
  | 'invalid-invitation'
  | 'too-many-invitations'
  | 'setup-damaged'
  | 'setup-not-found'
>

/** Where an admin is told more than a player would be. */
const REASONS: Partial<Record<AdminRefusal['code'], RefusalKey>> = {
  'game-not-found': 'stored-game-not-found',
  'game-damaged': 'game-record-damaged',
}

export function refused(code: AdminRefusal['code'] & RefusalKey): Result<never, AdminRefusal> {
  const reason = REASONS[code]
  return refuse({ code, ...(reason && { reason }), message: describeRefusal({ code, reason }) })
}
