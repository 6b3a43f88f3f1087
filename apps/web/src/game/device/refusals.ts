import type { Fault } from '@ladders/text'
import { describeRefusal } from '@ladders/text/refusals'
import { Refused } from '../../api/errors.ts'
import { deviceText } from '../../language/device-text.ts'

/** What only a device can refuse. */
type Trouble = 'missing' | 'full' | 'forbidden' | 'outdated' | 'failed' | 'noSet'

export function trouble(kind: Trouble): Refused {
  return new Refused({ code: `device.${kind}`, message: deviceText.say(`device.${kind}`) })
}

/** The value of a command or a check. A refusal is thrown as the server's would be. */
export function accepted<Value>(
  result:
    | { readonly ok: true; readonly value: Value }
    | { readonly ok: false; readonly error: Fault & { readonly code: string } },
): Value {
  if (result.ok) return result.value
  const { error } = result
  throw new Refused({ ...error, message: error.message ?? describeRefusal(error) })
}

/** Any failure as a refusal. Other errors would be taken for a server that did not answer. */
export function asRefused(error: unknown): Refused {
  if (error instanceof Refused) return error
  const name = (error as Error | null)?.name
  if (name === 'QuotaExceededError') return trouble('full')
  if (name === 'VersionError') return trouble('outdated')
  console.error(error)
  return trouble('failed')
}
