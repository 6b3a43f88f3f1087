import { type Refusal, RefusalError, type Result } from '@ladders/engine'
import { type TRPC_ERROR_CODE_KEY as Status, TRPCError } from '@trpc/server'
import { ZodError } from 'zod'
import type { ErrorDetails } from './contract.ts'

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

/** What a client may know of an error. A bug's own message stays in the log. */
export function describeError(error: TRPCError): ErrorDetails {
  return {
    refusal: { ...refusalOf(error) },
    retryable: error.code === 'TOO_MANY_REQUESTS' || error.code === 'SERVICE_UNAVAILABLE',
  }
}
