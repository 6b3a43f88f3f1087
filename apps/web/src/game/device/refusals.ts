import { Refused } from '../../api/errors.ts'
import { deviceText } from '../../language/device-text.ts'

/** What only a device can refuse. */
type Trouble = 'missing' | 'full' | 'forbidden' | 'outdated' | 'failed' | 'noSet'

export function trouble(kind: Trouble): Refused {
  return new Refused({ code: `device.${kind}`, message: deviceText.say(`device.${kind}`) })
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
