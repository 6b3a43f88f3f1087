import { initTRPC, type TRPCError } from '@trpc/server'
import { getHTTPStatusCodeFromError } from '@trpc/server/http'
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc'
import { isOutage } from '../database/outage.ts'
import type { Access, Caller, Context } from './contract.ts'
import { describeError, refusalError } from './errors.ts'

/** The error for a request that met an outage. Nothing is half applied, so it is retryable. */
export function outageError(): TRPCError {
  const message = 'The server cannot reach its database. Try again in a moment.'
  return refusalError({ code: 'database-away', message }, 'SERVICE_UNAVAILABLE')
}

const trpc = initTRPC
  .context<Context>()
  .meta<{ access: Access }>()
  .create({
    isDev: false,
    errorFormatter({ error: thrown, path }) {
      const away = thrown.code === 'INTERNAL_SERVER_ERROR' && isOutage(thrown.cause)
      const error = away ? outageError() : thrown
      const details = describeError(error)
      return {
        code: TRPC_ERROR_CODES_BY_KEY[error.code],
        message: details.refusal.message,
        data: { code: error.code, httpStatus: getHTTPStatusCodeFromError(error), path, ...details },
      }
    },
  })

function signedIn({ caller }: Context): Caller {
  if (caller !== null) return caller
  throw refusalError({ code: 'not-signed-in', message: 'Sign in first.' }, 'UNAUTHORIZED')
}

export const router = trpc.router

/** Anyone may call it. */
export const publicProcedure = trpc.procedure
  .meta({ access: 'public' })
  .use(({ ctx, type, signal, next }) => {
    ctx.admit(type, signal)
    return next()
  })

/** Guests and account holders may call it. */
export const signedInProcedure = trpc.procedure
  .meta({ access: 'signed-in' })
  .use(({ ctx, type, signal, next }) => {
    ctx.admit(type, signal)
    return next({ ctx: { caller: signedIn(ctx) } })
  })

/** Only admins may call it. */
export const adminProcedure = trpc.procedure
  .meta({ access: 'admin' })
  .use(({ ctx, type, signal, next }) => {
    ctx.admit(type, signal)
    const caller = signedIn(ctx)
    if (caller.isAdmin) return next({ ctx: { caller } })
    throw refusalError({ code: 'not-admin', message: 'Only admins can do that.' }, 'FORBIDDEN')
  })
