import { type Refusal, type Result, refuse } from '@ladders/engine'

const MESSAGES = {
  'not-admin': 'Only admins can do that.',
  'game-not-found': 'No stored game has that code. Unused lobbies and old games may be deleted.',
  'game-damaged':
    'This game’s record is too damaged to be changed. Erasing a player still reaches it.',
  'person-not-found': 'There is no such person. They may have been erased.',
  'is-admin': 'This person is an admin. Remove them as an admin first.',
  'last-admin': 'The last admin cannot be removed. Invite another first.',
  'needs-account': 'An admin needs an account. Create one, or sign in.',
  'already-admin': 'You are an admin already. The link is still good for someone else.',
  'invalid-invitation': 'This link has been used, was withdrawn or has expired.',
  'too-many-invitations': 'Too many invitations are open. Withdraw one first.',
  'setup-damaged': 'The stored copy of this board and rules is damaged, so it cannot be charted.',
  'setup-not-found': 'No finished game has that board, those rules and that many players.',
}

export type AdminRefusal = Refusal<keyof typeof MESSAGES>

export function refused(code: AdminRefusal['code']): Result<never, AdminRefusal> {
  return refuse({ code, message: MESSAGES[code] })
}
