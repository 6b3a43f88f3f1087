import type { IncomingMessage } from 'node:http'
import helmet from '@fastify/helmet'
import proxyAddress from '@fastify/proxy-addr'
import { withMessage } from '@ladders/text/refusals'
import { getTRPCErrorFromUnknown, TRPCError } from '@trpc/server'
import fastify, { type FastifyError, type FastifyInstance } from 'fastify'
import ipaddr from 'ipaddr.js'
import { isHttps, type Settings } from '../operator/settings.ts'
import type { Platform } from '../platform.ts'
import { errorShape, isBug, refusalError, retryHeaders } from '../requests/errors.ts'
import type { Limits } from '../requests/limits.ts'
import { RateLimiter } from '../requests/rate-limiter.ts'
import { contentPolicy } from './pages.ts'

/** The address that limits count against. One IPv6 customer has a whole /64, so that is one. */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  const address = proxyAddress(request, (_address, hop) => hop < proxies)
  if (!ipaddr.isValid(address)) return request.socket.remoteAddress ?? 'unknown'
  const parsed = ipaddr.process(address)
  if (parsed instanceof ipaddr.IPv4) return parsed.toString()
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`
}

/** What every request and every upgrade to a WebSocket passes. It throws a refusal. */
export type RequestCheck = (request: IncomingMessage) => void

export function createRequestCheck(settings: Settings, limits: Limits): RequestCheck {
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

function asTRPCError(error: FastifyError, bodyLimit: number): TRPCError {
  const { statusCode = 500, message } = error
  if (statusCode === 413) {
    const refusal = withMessage({ code: 'too-large', params: { kilobytes: bodyLimit / 1024 } })
    return refusalError(refusal, 'PAYLOAD_TOO_LARGE')
  }
  return statusCode < 500
    ? new TRPCError({ code: 'BAD_REQUEST', message })
    : getTRPCErrorFromUnknown(error)
}

/** The router answers a path that it cannot decode in JSON. A link that was cut short needs a page. */
function withReadablePath({ url = '/' }: IncomingMessage): string {
  const [path] = url.split('?', 1) as [string]
  try {
    decodeURIComponent(path)
    return url
  } catch {
    return path.replaceAll('%', '%25') + url.slice(path.length)
  }
}

/** The HTTP server, with the guards that all routes share and no routes yet. */
export async function createApp(
  { settings, log }: Platform,
  limits: Limits,
  checkRequest: RequestCheck,
): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: limits.messageBytes,
    requestTimeout: 30_000,
    rewriteUrl: withReadablePath,
    // A batch names all its procedures in the path.
    routerOptions: { maxParamLength: 5000 },
  })
  const https = isHttps(settings)
  await app.register(helmet, {
    contentSecurityPolicy: false,
    frameguard: { action: 'deny' },
    referrerPolicy: { policy: 'same-origin' },
    // Browsers ignore these over plain HTTP, and complain.
    hsts: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
  })
  const headers = { 'content-security-policy': contentPolicy(), 'cache-control': 'no-store' }
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(headers)
    checkRequest(request.raw)
  })
  app.setErrorHandler<FastifyError>((thrown, request, reply) => {
    const { url, bodyLimit } = request.routeOptions
    const error = asTRPCError(thrown, bodyLimit)
    if (isBug(error)) log.error({ err: thrown, route: url }, 'request failed')
    const shape = errorShape(error)
    reply.headers(retryHeaders([error]))
    // tRPC's clients read `error`, and better-auth's read `code` and `message`.
    return reply.code(shape.data.httpStatus).send({ ...shape.data.refusal, error: shape })
  })
  return app
}
