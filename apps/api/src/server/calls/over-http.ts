import { withMessage } from '@ladders/text/refusals'
import type { AnyTRPCRouter, TRPCError } from '@trpc/server'
import { type CreateFastifyContextOptions, fastifyTRPCPlugin } from '@trpc/server/adapters/fastify'
import type { FastifyInstance } from 'fastify'
import type { Platform } from '../../platform.ts'
import type { Call } from '../../requests/contract.ts'
import { refusalError, retryHeaders } from '../../requests/errors.ts'
import type { Limits } from '../../requests/limits.ts'
import { clientAddress } from '../http.ts'
import type { CallLimiter } from './call-limiter.ts'

/** What serving a router takes, over either transport. */
export interface Transport {
  readonly router: AnyTRPCRouter
  readonly platform: Platform
  readonly limits: Limits
  readonly callLimiter: CallLimiter
}

/** An event stream over HTTP would outlast a sign-out or a ban, which close only sockets. */
function refuseSubscriptions({ type }: Call): void {
  if (type !== 'subscription') return
  throw refusalError(withMessage({ code: 'needs-websocket' }), 'METHOD_NOT_SUPPORTED')
}

export async function serveOverHttp(
  app: FastifyInstance,
  { router, platform, limits, callLimiter }: Transport,
): Promise<void> {
  await app.register(fastifyTRPCPlugin, {
    prefix: '/trpc',
    trpcOptions: {
      router,
      maxBatchSize: limits.callsPerBatch,
      maxBodySize: limits.messageBytes,
      onError: callLimiter.report,
      responseMeta: ({ errors }: { errors: TRPCError[] }) => ({ headers: retryHeaders(errors) }),
      async createContext({ req, res }: CreateFastifyContextOptions) {
        const address = clientAddress(req.raw, platform.settings.proxies)
        const caller = await platform.accounts.identify(req, res)
        return callLimiter.contextFor(caller, address, refuseSubscriptions)
      },
    },
  })
}
