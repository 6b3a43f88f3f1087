import type { Result } from '@ladders/engine'
import type { TRPC_ERROR_CODE_KEY as Status } from '@trpc/server'
import { reviewInput } from '../boards/contract.ts'
import { GAME_STATUSES } from '../games/router.ts'
import { answer } from '../requests/errors.ts'
import {
  adminProcedure,
  publicProcedure,
  router,
  signedInProcedure,
} from '../requests/procedures.ts'
import { reviewSetsInput } from '../sets/contract.ts'
import type { Admin } from './admin.ts'
import * as inputs from './contract/inputs.ts'
import { refused } from './refusals.ts'

const STATUSES: Record<string, Status> = {
  ...GAME_STATUSES,
  'not-admin': 'FORBIDDEN',
  'needs-account': 'FORBIDDEN',
  'invalid-invitation': 'FORBIDDEN',
  'person-not-found': 'NOT_FOUND',
  'setup-not-found': 'NOT_FOUND',
  'game-damaged': 'CONFLICT',
  'setup-damaged': 'CONFLICT',
  'too-many-invitations': 'CONFLICT',
  'is-admin': 'CONFLICT',
  'already-admin': 'CONFLICT',
  'last-admin': 'CONFLICT',
  'board-changed': 'CONFLICT',
  'board-hidden': 'CONFLICT',
}

async function reply<Value>(result: Promise<Result<Value>>): Promise<Value> {
  return answer(await result, STATUSES)
}

/** Throws a refusal unless the database says, now, that a user is an admin. */
export async function requireAdmin({ staff }: Admin, userId: string): Promise<void> {
  if (!(await staff.isAdmin(userId))) answer(refused('not-admin'), STATUSES)
}

export function createAdminRouter(admin: Admin) {
  const { overview, actions, staff } = admin
  // A socket keeps the caller that it opened with, and word of a removal can be late.
  const procedure = adminProcedure.use(async ({ ctx, next }) => {
    await requireAdmin(admin, ctx.caller.id)
    return next()
  })
  const taking = procedure.input

  return router({
    games: router({
      search: taking(inputs.searchInput).query(({ input }) => admin.search(input, input.cursor)),
      evidence: taking(inputs.evidenceInput).query(({ input }) => reply(admin.evidence(input))),
      stop: taking(inputs.codeInput).mutation(({ ctx, input }) =>
        reply(actions.stop(ctx.caller.id, input.code)),
      ),
      replaceName: taking(inputs.replaceNameInput).mutation(({ ctx, input }) =>
        reply(actions.replaceName(ctx.caller.id, input)),
      ),
    }),

    overview: router({
      activity: taking(inputs.activityInput).query(({ input }) => overview.activity(input.starts)),
      setups: taking(inputs.setupsInput).query(({ input }) => overview.setups(input.board)),
      lengths: taking(inputs.lengthsInput).query(({ input }) =>
        reply(overview.lengths(input.setupKey, input.players)),
      ),
      faces: procedure.query(() => overview.faces()),
    }),

    people: router({
      find: taking(inputs.findPersonInput).query(({ input }) => admin.findPerson(input.emailOrId)),
      banned: taking(inputs.bannedInput).query(({ input }) => admin.banned(input.cursor)),
      ban: taking(inputs.banInput).mutation(({ ctx, input }) =>
        reply(actions.ban(ctx.caller.id, input.id, input.banned)),
      ),
      erase: taking(inputs.idInput).mutation(({ ctx, input }) =>
        reply(actions.erase(ctx.caller.id, input.id)),
      ),
    }),

    boards: router({
      list: taking(reviewInput).query(({ input }) => admin.boards(input)),
      moderate: taking(inputs.moderateBoardInput).mutation(({ ctx, input }) =>
        reply(actions.moderateBoard(ctx.caller.id, input)),
      ),
    }),

    sets: router({
      list: taking(reviewSetsInput).query(({ input }) => admin.sets(input)),
      hide: taking(inputs.hideSetInput).mutation(({ ctx, input }) =>
        reply(actions.hideSet(ctx.caller.id, input.id, input.hidden)),
      ),
    }),

    staff: router({
      list: procedure.query(() => staff.list()),
      invite: procedure.mutation(({ ctx }) => reply(staff.invite(ctx.caller.id))),
      revokeInvitation: taking(inputs.idInput).mutation(({ ctx, input }) =>
        reply(staff.revokeInvitation(ctx.caller.id, input.id)),
      ),
      remove: taking(inputs.idInput).mutation(({ ctx, input }) =>
        reply(staff.remove(ctx.caller.id, input.id)),
      ),
    }),

    audit: taking(inputs.auditInput).query(({ input }) => admin.audit(input)),
  })
}

/** For those who are not admins yet. Both are mutations, which keeps the token out of addresses. */
export function createInvitationsRouter({ staff }: Admin) {
  return router({
    check: publicProcedure
      .input(inputs.tokenInput)
      .mutation(({ input }) => reply(staff.checkInvitation(input.token))),
    accept: signedInProcedure
      .input(inputs.tokenInput)
      .mutation(({ ctx, input }) => reply(staff.accept(ctx.caller.id, input.token))),
  })
}
