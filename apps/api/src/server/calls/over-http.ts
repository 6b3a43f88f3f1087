import { withMessage } from '@ladders/text/refusals'
import type { AnyTRPCRouter, TRPCError } from '@trpc/server'
import {
  type CreateFastifyContextOptions,
  fastifyRequestHandler,
  fastifyTRPCPlugin,
} from '@trpc/server/adapters/fastify'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Platform } from '../../platform.ts'
import type { Call } from '../../requests/contract.ts'
import { refusalError, retryHeaders } from '../../requests/errors.ts'
import type { Limits } from '../../requests/limits.ts'
import { RateLimiter } from '../../requests/rate-limiter.ts'
import { clientAddress } from '../http.ts'
import type { CallLimiter } from './call-limiter.ts'

/** What serving a router takes, over either transport. */
export interface Transport {
  readonly router: AnyTRPCRouter
  readonly platform: Platform
  readonly limits: Limits
  readonly callLimiter: CallLimiter
}

/** The procedures that carry a whole set of questions. */
const UPLOADS = ['sets.save', 'sets.update']

/** An event stream over HTTP would outlast a sign-out or a ban, which close only sockets. */
function refuseSubscriptions({ type }: Call): void {
  if (type !== 'subscription') return
  throw refusalError(withMessage({ code: 'needs-websocket' }), 'METHOD_NOT_SUPPORTED')
}

export async function serveOverHttp(
  app: FastifyInstance,
  { router, platform, limits, callLimiter }: Transport,
): Promise<void> {
  const addressOf = ({ raw }: FastifyRequest) => clientAddress(raw, platform.settings.proxies)
  const uploads = new RateLimiter(limits.uploadBytesPerAddress)
  const trpcOptions = {
    router,
    maxBatchSize: limits.callsPerBatch,
    maxBodySize: limits.messageBytes,
    onError: callLimiter.report,
    responseMeta: ({ errors }: { errors: TRPCError[] }) => ({ headers: retryHeaders(errors) }),
    async createContext({ req, res }: CreateFastifyContextOptions) {
      const caller = await platform.accounts.identify(req, res)
      return callLimiter.contextFor(caller, addressOf(req), refuseSubscriptions)
    },
  }
  await app.register(fastifyTRPCPlugin, { prefix: '/trpc', trpcOptions })
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers()
    scope.addContentTypeParser<string>(
      'application/json',
      { parseAs: 'string' },
      async (req: FastifyRequest, body: string) => {
        uploads.spendOnCredit(addressOf(req), Buffer.byteLength(body))
        return body
      },
    )
    for (const path of UPLOADS) {
      scope.post(`/trpc/${path}`, { bodyLimit: limits.uploadBytes }, (req, res) =>
        fastifyRequestHandler({ ...trpcOptions, req, res, path }),
      )
    }
  })
}
