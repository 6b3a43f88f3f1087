import { type Refusal, RefusalError, type Result } from '@ladders/engine'
import { type TRPC_ERROR_CODE_KEY as Status, TRPCError } from '@trpc/server'
import { getHTTPStatusCodeFromError } from '@trpc/server/http'
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc'
import { ZodError } from 'zod'
import { isOutage } from '../database/outage.ts'
import type { ErrorShape } from './contract.ts'

/** The error that tells a client of a refusal. It is retryable if its status is. */
export function refusalError(refusal: Refusal, status: Status = 'BAD_REQUEST'): TRPCError {
  return new TRPCError({ code: status, message: refusal.message, cause: new RefusalError(refusal) })
}

/** A result's value. A refusal is thrown with the status listed for its code, or BAD_REQUEST. */
export function answer<Value, Failure extends Refusal>(
  result: Result<Value, Failure>,
  statuses: Partial<Record<NoInfer<Failure['code']>, Status>> = {},
): Value {
  if (result.ok) return result.value
  throw refusalError(result.error, statuses[result.error.code as Failure['code']])
}

function refusalOf({ cause, code, message }: TRPCError): Refusal {
  if (code === 'INTERNAL_SERVER_ERROR') {
    return { code: 'internal-error', message: 'Something went wrong on the server.' }
  }
  if (cause instanceof RefusalError) return cause.refusal
  if (cause instanceof ZodError) {
    const faults = cause.issues
      .slice(0, 5)
      .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    return { code: 'invalid-input', message: faults.join('; ') }
  }
  return { code: code.toLowerCase().replaceAll('_', '-'), message }
}

/** Whether an error is our own fault, rather than a refusal or an outage. */
export function isBug(error: TRPCError): boolean {
  return error.code === 'INTERNAL_SERVER_ERROR' && !isOutage(error.cause)
}

/** What a client is told of an error. A bug's own message stays in the log. */
export function errorShape(error: TRPCError): ErrorShape {
  if (error.code === 'INTERNAL_SERVER_ERROR' && !isBug(error)) {
    const message = 'The server cannot reach its database. Try again in a moment.'
    return errorShape(refusalError({ code: 'database-away', message }, 'SERVICE_UNAVAILABLE'))
  }
  const { code } = error
  const refusal = { ...refusalOf(error) }
  const retryable = code === 'TOO_MANY_REQUESTS' || code === 'SERVICE_UNAVAILABLE'
  return {
    code: TRPC_ERROR_CODES_BY_KEY[code],
    message: refusal.message,
    data: { code, httpStatus: getHTTPStatusCodeFromError(error), refusal, retryable },
  }
}
