import { randomBytes } from 'node:crypto'
import { ok, type Result } from '@ladders/engine'
import { digest } from '@ladders/protocol/commands'
import type { Prisma } from '../generated/client.ts'
import type { Platform } from '../platform.ts'
import { invitationPath, type Staff } from './contract/people.ts'
import { type AdminRefusal, refused } from './refusals.ts'
import { logDone } from './store/audit.ts'
import {
  addInvitation,
  findPerson,
  grantAdmin,
  isAdmin,
  readAdmins,
  readInvitations,
  removeInvitation,
  revokeAdmin,
  withPeopleLock,
} from './store/people.ts'

const INVITATION_MS = 24 * 3_600_000
const MOST_INVITATIONS = 100

type Answer<Value> = Promise<Result<Value, AdminRefusal>>

/**
 * Who the admins are. One is made only by a one-time link: email addresses are not verified, so
 * naming an address would hand the console to whoever had signed up with it first.
 */
export interface Staffing {
  isAdmin(userId: string): Promise<boolean>
  list(): Promise<Staff>
  /** The path of a new link that makes the first admin, or `null` if there is one. */
  firstInvitation(): Promise<string | null>
  invite(actorId: string): Answer<{ id: string; path: string }>
  revokeInvitation(actorId: string, id: string): Answer<null>
  checkInvitation(token: string): Answer<{ first: boolean }>
  accept(userId: string, token: string): Answer<null>
  remove(actorId: string, userId: string): Answer<null>
}

export function createStaffing({ database: { prisma }, accounts }: Platform): Staffing {
  /** The actor may have been removed while their request waited its turn. */
  function asAdmin<Value>(
    actorId: string,
    change: (transaction: Prisma.TransactionClient) => Answer<Value>,
  ): Answer<Value> {
    return withPeopleLock(prisma, async (transaction) =>
      (await isAdmin(transaction, actorId)) ? change(transaction) : refused('not-admin'),
    )
  }

  return {
    isAdmin: (userId) => isAdmin(prisma, userId),

    list: async () => ({
      admins: await readAdmins(prisma),
      invitations: await readInvitations(prisma),
    }),

    firstInvitation: () =>
      withPeopleLock(prisma, async (transaction) =>
        (await readAdmins(transaction)).length > 0 ? null : (await issue(transaction, null)).path,
      ),

    invite: (actorId) =>
      asAdmin(actorId, async (transaction) => {
        const open = await readInvitations(transaction)
        if (open.length >= MOST_INVITATIONS) return refused('too-many-invitations')
        await logDone(transaction, { actorId, action: 'invite-admin' })
        return ok(await issue(transaction, actorId))
      }),

    revokeInvitation: (actorId, id) =>
      asAdmin(actorId, async (transaction) => {
        if (await removeInvitation(transaction, id)) {
          await logDone(transaction, { actorId, action: 'revoke-invitation' })
        }
        return ok(null)
      }),

    async checkInvitation(token) {
      const [invitation] = await readInvitations(prisma, digest(token))
      return invitation
        ? ok({ first: invitation.inviterId === null })
        : refused('invalid-invitation')
    },

    accept: (userId, token) =>
      withPeopleLock(prisma, async (transaction) => {
        const [invitation] = await readInvitations(transaction, digest(token))
        if (!invitation) return refused('invalid-invitation')
        const person = await findPerson(transaction, userId)
        if (!person?.email || person.banned) return refused('needs-account')
        if (person.isAdmin) return refused('already-admin')
        await removeInvitation(transaction, invitation.id)
        await grantAdmin(transaction, userId)
        await logDone(transaction, { actorId: invitation.inviterId, action: 'add-admin', userId })
        return ok(null)
      }),

    async remove(actorId, userId) {
      const removed = await asAdmin(actorId, async (transaction) => {
        const admins = await readAdmins(transaction)
        if (!admins.some(({ id }) => id === userId)) return ok(false)
        if (admins.length === 1) return refused('last-admin')
        await revokeAdmin(transaction, userId)
        await logDone(transaction, { actorId, action: 'remove-admin', userId })
        return ok(true)
      })
      if (!removed.ok) return removed
      if (removed.value) await accounts.disconnect(userId)
      return ok(null)
    },
  }
}

/** Only the token's hash is stored, so neither the database nor a backup can give the link away. */
async function issue(database: Prisma.TransactionClient, inviterId: string | null) {
  const token = randomBytes(32).toString('base64url')
  const expiresAt = Date.now() + INVITATION_MS
  const id = digest(token)
  await addInvitation(database, { id, inviterId, expiresAt })
  return { id, path: invitationPath(token) }
}
