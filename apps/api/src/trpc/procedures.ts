import { initTRPC } from '@trpc/server'
import type { Access, Caller, Context } from './contract.ts'
import { errorShape, refusalError } from './errors.ts'

const trpc = initTRPC
  .context<Context>()
  .meta<{ access: Access }>()
  .create({ errorFormatter: ({ error }) => errorShape(error) })

function signedIn({ caller }: Context): Caller {
  if (caller !== null) return caller
  throw refusalError({ code: 'not-signed-in', message: 'Sign in first.' }, 'UNAUTHORIZED')
}

function admin(context: Context): Caller {
  const caller = signedIn(context)
  if (caller.isAdmin) return caller
  throw refusalError({ code: 'not-admin', message: 'Only admins can do that.' }, 'FORBIDDEN')
}

/** Limits and access are one middleware, since each further one costs every roll some copying. */
function procedureFor<Who extends Caller | null>(access: Access, check: (context: Context) => Who) {
  return trpc.procedure
    .meta({ access })
    .use((call) => call.ctx.admit(call, () => call.next({ ctx: { caller: check(call.ctx) } })))
}

export const router = trpc.router

/** Anyone may call it. */
export const publicProcedure = procedureFor('public', ({ caller }) => caller)

/** Guests and account holders may call it. */
export const signedInProcedure = procedureFor('signed-in', signedIn)

/** Only admins may call it. */
export const adminProcedure = procedureFor('admin', admin)
