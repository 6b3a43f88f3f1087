import {
  type AnyTRPCProcedure,
  type AnyTRPCRouter,
  getTRPCErrorFromUnknown,
  TRPCError,
} from '@trpc/server'
import type { Call, Outcome } from '../../requests/contract.ts'

/** One call, as tRPC's middleware expects to hear of it. */
export interface ProcedureCall extends Call {
  readonly getRawInput: () => unknown
  readonly signal: AbortSignal | undefined
  readonly batchIndex: number
}

interface Changes {
  readonly ctx?: object
  readonly input?: unknown
}

/** The part of a procedure that tRPC does not type. Its input check and resolver are in the list. */
interface Definition {
  readonly meta: unknown
  readonly middlewares: readonly ((options: object) => Promise<Outcome>)[]
}

/**
 * As tRPC's `callTRPCProcedure`, but gives an error as an outcome. tRPC's build copies each
 * middleware's options through property descriptors, which would be a tenth of a roll's cost.
 */
export function callProcedure(
  router: AnyTRPCRouter,
  { path, type, getRawInput, signal, batchIndex }: ProcedureCall,
  context: object,
): Promise<Outcome> {
  const procedure: AnyTRPCProcedure | undefined = router._def.procedures[path]
  if (procedure?._def?.type !== type) {
    const message = `No "${type}"-procedure on path "${path}"`
    return Promise.resolve(failed(new TRPCError({ code: 'NOT_FOUND', message })))
  }
  const { middlewares, meta } = procedure._def as unknown as Definition

  function run(at: number, ctx: object, input: unknown): Promise<Outcome> {
    const next = (changes?: Changes) =>
      run(
        at + 1,
        changes?.ctx ? { ...ctx, ...changes.ctx } : ctx,
        changes && 'input' in changes ? changes.input : input,
      )
    const options = { ctx, input, path, type, getRawInput, signal, batchIndex, meta, next }
    try {
      return middlewares[at]!(options).catch(failed)
    } catch (cause) {
      return Promise.resolve(failed(cause))
    }
  }
  return run(0, context, undefined)
}

function failed(cause: unknown): Outcome {
  return { ok: false, error: getTRPCErrorFromUnknown(cause) }
}
