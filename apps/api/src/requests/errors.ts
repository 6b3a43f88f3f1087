import { type Refusal, RefusalError, type Result } from '@ladders/engine'
import { describeRefusal, type RefusalKey, withMessage } from '@ladders/text/refusals'
import { type TRPC_ERROR_CODE_KEY as Status, TRPCError } from '@trpc/server'
import { getHTTPStatusCodeFromError } from '@trpc/server/http'
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc'
import { ZodError, z } from 'zod'
import { isOutage } from '../database/outage.ts'
import type { ErrorShape } from './contract.ts'
import { describeIssue } from './input-words.ts'

z.config({ customError: describeIssue })

/** For a 429 that depends on what its caller does next, such as closing a tab. */
const USUAL_WAIT_SECONDS = 5

/** The error that tells a client of a refusal. It is retryable if its status is. */
export function refusalError<Failure extends Refusal>(
  refusal: Failure,
  status: Status = 'BAD_REQUEST',
): TRPCError {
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

/** For a schema's `refine`. The refusal names its sentence, for a client to translate. */
export function refusedAs(reason: RefusalKey): { message: string; params: { reason: RefusalKey } } {
  return { message: describeRefusal({ code: reason }), params: { reason } }
}

function refusalOf({ cause, code, message }: TRPCError): Refusal {
  if (code === 'INTERNAL_SERVER_ERROR') {
    return withMessage({ code: 'internal-error' })
  }
  if (cause instanceof RefusalError) return cause.refusal
  if (cause instanceof ZodError) {
    const faults = cause.issues
      .slice(0, 5)
      .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    const [first] = cause.issues
    const sentence = first?.code === 'custom' && first.params
    return { code: 'invalid-input', message: faults.join(' '), ...sentence }
  }
  // tRPC's own messages quote the request.
  return { code: code.toLowerCase().replaceAll('_', '-'), message: message.slice(0, 300) }
}

/** Whether an error is our own fault, rather than a refusal or an outage. */
export function isBug(error: TRPCError): boolean {
  return error.code === 'INTERNAL_SERVER_ERROR' && !isOutage(error.cause)
}

/** What a client is told of an error. A bug's own message stays in the log. */
export function errorShape(error: TRPCError): ErrorShape {
  if (error.code === 'INTERNAL_SERVER_ERROR' && !isBug(error)) {
    return errorShape(refusalError(withMessage({ code: 'database-away' }), 'SERVICE_UNAVAILABLE'))
  }
  const { code } = error
  const wait = code === 'TOO_MANY_REQUESTS' && { retryAfterSeconds: USUAL_WAIT_SECONDS }
  const refusal = { ...wait, ...refusalOf(error) }
  const retryable = code === 'TOO_MANY_REQUESTS' || code === 'SERVICE_UNAVAILABLE'
  return {
    code: TRPC_ERROR_CODES_BY_KEY[code],
    message: refusal.message,
    data: { code, httpStatus: getHTTPStatusCodeFromError(error), refusal, retryable },
  }
}

/** The `Retry-After` for an HTTP answer that holds these errors, if any of them names a wait. */
export function retryHeaders(errors: readonly TRPCError[]): { 'retry-after'?: string } {
  const waits = errors.map((error) => errorShape(error).data.refusal.retryAfterSeconds ?? 0)
  const seconds = Math.max(0, ...waits)
  return seconds > 0 ? { 'retry-after': String(seconds) } : {}
}
