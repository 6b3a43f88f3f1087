import type { ReviewedBoard } from '../../boards/contract.ts'
import type { ReviewedSet } from '../../sets/contract.ts'

/** A guest or an account holder. */
export interface Person {
  readonly id: string
  /** Both are `null` for a guest. */
  readonly name: string | null
  readonly email: string | null
  readonly banned: boolean
  readonly isAdmin: boolean
  readonly createdAt: number
}

export interface PeoplePage {
  readonly people: readonly Person[]
  readonly nextCursor: string | null
}

/** A link that would make an admin, and has not been used. */
export interface OpenInvitation {
  readonly id: string
  readonly inviterId: string | null
  readonly expiresAt: number
}

export interface Staff {
  readonly admins: readonly Person[]
  readonly invitations: readonly OpenInvitation[]
}

/** The token rides in the fragment, which browsers keep out of requests, referrers and logs. */
export function invitationPath(token: string): string {
  return `/admin#invitation=${token}`
}

/** A saved board with whoever saved it. */
export interface OwnedBoard extends ReviewedBoard {
  readonly owner: Person | null
}

/** A set of questions with whoever saved it. */
export interface OwnedSet extends ReviewedSet {
  readonly owner: Person | null
}
