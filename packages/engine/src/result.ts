/** An expected "no": a stable code for programs and a sentence for people. */
export interface Refusal<Code extends string = string> {
  readonly code: Code
  /** In English. `@ladders/text` words it in other languages, from the fields here. */
  readonly message: string
  /** Tells apart the sentences that share a code. */
  readonly reason?: string
  /** The values in the sentence, as plain JSON. */
  readonly params?: Readonly<Record<string, unknown>> | undefined
}

/** A value, or the reason why there is none. */
export type Result<Value, Failure extends Refusal = Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure }

/** What {@link unwrap} throws. */
export class RefusalError<Failure extends Refusal = Refusal> extends Error {
  override readonly name = 'RefusalError'
  readonly refusal: Failure

  constructor(refusal: Failure) {
    super(refusal.message)
    this.refusal = refusal
  }
}

/** A result that holds a value. */
export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value }
}

/** A result that holds a refusal. */
export function refuse<const Failure extends Refusal>(error: Failure): Result<never, Failure> {
  return { ok: false, error }
}

/** The value of a result, for callers to whom a refusal would be a bug. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value
  throw new RefusalError(result.error)
}
