import { withMessage } from '@ladders/text/refusals'
import { initTRPC } from '@trpc/server'
import type { Access, Caller, Context } from './contract.ts'
import { errorShape, refusalError } from './errors.ts'

const trpc = initTRPC
  .context<Context>()
  .meta<{ access: Access }>()
  .create({ errorFormatter: ({ error }) => errorShape(error) })

/** The caller, unless there is none. */
export function signedIn(caller: Caller | null): Caller {
  if (caller !== null) return caller
  throw refusalError(withMessage({ code: 'not-signed-in' }), 'UNAUTHORIZED')
}

/** The caller, unless their session lacks an admin's powers. */
export function signedInAsAdmin(someone: Caller | null): Caller {
  const caller = signedIn(someone)
  if (caller.isAdmin) return caller
  const refusal = caller.needsPassword
    ? withMessage({ code: 'password-needed' })
    : withMessage({ code: 'not-admin' })
  throw refusalError(refusal, 'FORBIDDEN')
}

/** Limits and access are one middleware, since each further one costs every roll some copying. */
function procedureFor<Who extends Caller | null>(
  access: Access,
  check: (caller: Caller | null) => Who,
) {
  return trpc.procedure
    .meta({ access })
    .use((call) =>
      call.ctx.admit(call, () => call.next({ ctx: { caller: check(call.ctx.caller) } })),
    )
}

export const router = trpc.router

/** Anyone may call it. */
export const publicProcedure = procedureFor('public', (caller) => caller)

/** Guests and account holders may call it. */
export const signedInProcedure = procedureFor('signed-in', signedIn)

/** Only admins may call it. */
export const adminProcedure = procedureFor('admin', signedInAsAdmin)
