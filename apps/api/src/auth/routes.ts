import { TRPCError } from '@trpc/server'
import { fromNodeHeaders } from 'better-auth/node'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { clientAddress } from '../http/client-address.ts'
import type { Limits } from '../limits/limits.ts'
import { RateLimiter } from '../limits/rate-limiter.ts'
import type { Platform } from '../platform.ts'
import { authOrigin } from './better-auth.ts'

const email = z.string().trim().toLowerCase().max(254).pipe(z.email())
const password = z.string()
const name = z
  .string()
  .trim()
  .min(1)
  .max(64)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'A name cannot hold control characters')
const nothing = z.object({})

/** Serves the few of better-auth's routes that we use. Its admin API is not among them. */
export function serveAuth(
  app: FastifyInstance,
  { accounts, settings }: Platform,
  limits: Limits,
): void {
  const tooManyTries = 'Too many tries. Wait a few minutes and try again.'
  const guests = new RateLimiter(limits.guestsPerAddress)
  const perAddress = new RateLimiter(limits.passwordsPerAddress, tooManyTries)
  const perEmailAndAddress = new RateLimiter(limits.passwordsPerEmailAndAddress, tooManyTries)
  const perEmail = new RateLimiter(limits.passwordsPerEmail, tooManyTries)

  async function forward(request: FastifyRequest, body?: object): Promise<Response> {
    const headers = fromNodeHeaders(request.headers)
    headers.set('content-type', 'application/json')
    const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) }
    // better-auth takes a session that it could not read for none. Signing in would then strand
    // the guest's games, so an outage must show first.
    await accounts.identify(headers)
    return accounts.handle(new Request(authOrigin + request.routeOptions.url, init))
  }

  function post<Body extends object>(
    route: string,
    schema: z.ZodType<Body>,
    limit?: (address: string, body: Body) => void,
  ): void {
    app.post(`/api/auth/${route}`, { bodyLimit: 4096 }, (request) => {
      const body = schema.safeParse(request.body ?? {})
      if (!body.success) throw new TRPCError({ code: 'BAD_REQUEST', cause: body.error })
      limit?.(clientAddress(request.raw, settings.proxies), body.data)
      return forward(request, body.data)
    })
  }

  app.get('/api/auth/get-session', (request) => forward(request))
  post('sign-out', nothing)
  post('sign-in/anonymous', nothing, (address) => guests.spend(address))
  post('sign-up/email', z.object({ name, email, password }), (address) => perAddress.spend(address))
  post('sign-in/email', z.object({ email, password }), (address, body) => {
    perEmailAndAddress.spend(`${address} ${body.email}`)
    perAddress.spend(address)
    perEmail.spend(body.email)
  })
  post(
    'change-password',
    z
      .object({ currentPassword: password, newPassword: password })
      .transform((passwords) => ({ ...passwords, revokeOtherSessions: true })),
    (address) => perAddress.spend(address),
  )
}
