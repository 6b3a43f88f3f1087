import type { IncomingMessage } from 'node:http'
import { withMessage } from '@ladders/text/refusals'
import type { Limits } from '../limits/limits.ts'
import { RateLimiter } from '../limits/rate-limiter.ts'
import { isHttps, type Settings } from '../settings.ts'
import { refusalError } from '../trpc/errors.ts'
import { clientAddress } from './client-address.ts'

/** What every request and every upgrade to a WebSocket passes. It throws a refusal. */
export type Gate = (request: IncomingMessage) => void

export function createGate(settings: Settings, limits: Limits): Gate {
  const requests = new RateLimiter(limits.requestsPerAddress)

  /** Browsers name the origin on every request that could change something. Scripts need not. */
  function checkOrigin({ origin, host }: IncomingMessage['headers']): void {
    if (origin === undefined || origin === settings.publicUrl) return
    if (origin === `http://${host}` && !isHttps(settings)) return
    throw refusalError(withMessage({ code: 'wrong-origin', params: { origin } }), 'FORBIDDEN')
  }

  return (request) => {
    requests.spend(clientAddress(request, settings.proxies))
    checkOrigin(request.headers)
  }
}
