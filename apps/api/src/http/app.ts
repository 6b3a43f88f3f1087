import helmet from '@fastify/helmet'
import { withMessage } from '@ladders/text/refusals'
import { getTRPCErrorFromUnknown, TRPCError } from '@trpc/server'
import fastify, { type FastifyError, type FastifyInstance } from 'fastify'
import type { Limits } from '../limits/limits.ts'
import type { Platform } from '../platform.ts'
import { isHttps } from '../settings.ts'
import { errorShape, isBug, refusalError, retryHeaders } from '../trpc/errors.ts'
import { contentPolicy } from './content-policy.ts'
import type { Gate } from './gate.ts'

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

/** The HTTP server, with the guards that all routes share and no routes yet. */
export async function createApp(
  { settings, log }: Platform,
  limits: Limits,
  gate: Gate,
): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: limits.messageBytes,
    requestTimeout: 30_000,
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
    gate(request.raw)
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
