// Apart from `refusals.ts`, so that My games does not load the words of every fault.
import type { Fault } from '@ladders/text'
import { Refused } from '../../api/errors.ts'
import { faultText } from '../../language/fault-text.ts'

/** The value of a command or a check. A refusal is thrown as the server's would be. */
export function accepted<Value>(
  result:
    | { readonly ok: true; readonly value: Value }
    | { readonly ok: false; readonly error: Fault & { readonly code: string } },
): Value {
  if (result.ok) return result.value
  const { error } = result
  throw new Refused({ ...error, message: faultText.fault(error) })
}
