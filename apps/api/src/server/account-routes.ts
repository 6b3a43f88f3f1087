import type { Result } from '@ladders/engine'
import { withMessage } from '@ladders/text/refusals'
import { TRPCError } from '@trpc/server'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { isAbusive } from '../games/abusive-names.ts'
import type { Platform } from '../platform.ts'
import { Queues } from '../requests/concurrency.ts'
import { answer, refusalError, refusedAs } from '../requests/errors.ts'
import type { Limits } from '../requests/limits.ts'
import { signedIn } from '../requests/procedures.ts'
import { RateLimiter } from '../requests/rate-limiter.ts'
import { clientAddress } from './http.ts'

const email = z.string().trim().toLowerCase().max(254).pipe(z.email())
const password = z.string()
const name = z
  .string()
  .trim()
  .min(1)
  .refine((typed) => typed.length <= 64, refusedAs('own-name-too-long'))
  .refine((typed) => !/[\p{Cc}\p{Cs}]/u.test(typed), refusedAs('unprintable-name'))
  .refine((typed) => !isAbusive(typed), refusedAs('own-name-may-offend'))
const nothing = z.object({})

type Handler<Body> = (request: FastifyRequest, reply: FastifyReply, body: Body) => Promise<unknown>

/** Serves signing in and out. Few of better-auth's routes are among these, and not its admin API. */
export function serveAuth(
  app: FastifyInstance,
  { accounts, settings }: Platform,
  limits: Limits,
  erase: (userId: string) => Promise<Result<null>>,
): void {
  const { knownBrowsers } = accounts
  const guests = new RateLimiter(limits.guestsPerAddress)
  const perAddress = new RateLimiter(limits.passwordsPerAddress, 'tries')
  const perEmailAndAddress = new RateLimiter(limits.passwordsPerEmailAndAddress, 'tries')
  const perEmail = new RateLimiter(limits.passwordsPerEmail, 'tries')
  const hashing = new Queues()
  /** A school's new guests take turns, so that no roll waits behind all of their statements. */
  const arriving = new Queues()
  const addressOf = (request: FastifyRequest) => clientAddress(request.raw, settings.proxies)

  function post<Body>(route: string, schema: z.ZodType<Body>, handler: Handler<Body>): void {
    app.post(`/api/auth/${route}`, { bodyLimit: 4096 }, async (request, reply) => {
      const body = schema.safeParse(request.body ?? {})
      if (!body.success) throw new TRPCError({ code: 'BAD_REQUEST', cause: body.error })
      return handler(request, reply, body.data)
    })
  }

  /** Hashing is slow and shares its few threads with reading pages, so an address gets one. */
  function withHashing<Value>(
    request: FastifyRequest,
    work: () => Promise<Value>,
    group: 'known' | 'unknown' = 'unknown',
  ): Promise<Value> {
    perAddress.spend(`${group} ${addressOf(request)}`)
    return hashing.run(addressOf(request), work)
  }

  /**
   * Counts a try of the password of some email or user. A browser with a `mark` for it stands in for
   * an address, and such browsers are counted apart, so that nobody else can use up their tries.
   */
  function tryPassword<Value>(
    request: FastifyRequest,
    whose: string,
    work: () => Promise<Value>,
    mark?: string,
  ): Promise<Value> {
    const group = mark ? 'known' : 'unknown'
    perEmailAndAddress.spend(`${mark ?? addressOf(request)} ${whose}`)
    async function counted(): Promise<Value> {
      perEmail.spend(`${group} ${whose}`)
      return work()
    }
    return withHashing(request, counted, group)
  }

  /** Signs up or in. A browser that gets a session by it is known to that email from then on. */
  async function enter(request: FastifyRequest, reply: FastifyReply, body: { email: string }) {
    const response = await accounts.forward(request, reply, body)
    if (response.ok && response.headers.has('set-auth-token')) {
      reply.header('set-cookie', knownBrowsers.remember(request.headers, body.email))
    }
    return response
  }

  /** Sets no cookie, since the reply is about to replace or clear it. */
  async function callerOf({ headers }: FastifyRequest) {
    const [session] = await accounts.sessionsOf(headers)
    return signedIn(session?.caller ?? null)
  }

  app.get('/api/auth/get-session', (request, reply) => accounts.forward(request, reply))
  post('sign-in/anonymous', nothing, (request, reply) => {
    guests.spend(addressOf(request))
    return arriving.run(addressOf(request), () => accounts.forward(request, reply, {}))
  })
  post('sign-up/email', z.object({ name, email, password }), (request, reply, body) =>
    withHashing(request, () => enter(request, reply, body)),
  )
  post('sign-in/email', z.object({ email, password }), (request, reply, body) => {
    const mark = knownBrowsers.markOf(request.headers, body.email)
    return tryPassword(request, body.email, () => enter(request, reply, body), mark)
  })
  post('sign-out', nothing, async (request, reply) => {
    await accounts.signOut(request, reply)
    return { success: true }
  })

  const change = z.object({ currentPassword: password, newPassword: password })
  post('change-password', change, async (request, reply, passwords) => {
    const body = { ...passwords, revokeOtherSessions: true }
    const { id } = await callerOf(request)
    return tryPassword(request, id, () => accounts.forward(request, reply, body))
  })

  post(
    'delete-account',
    z.object({ password: password.default('') }),
    async (request, reply, body) => {
      const { id, isGuest } = await callerOf(request)
      const isRight = () => accounts.isPasswordOf(id, body.password)
      if (!isGuest && !(await tryPassword(request, id, isRight))) {
        throw refusalError(withMessage({ code: 'wrong-password' }), 'FORBIDDEN')
      }
      answer(await erase(id), { 'is-admin': 'CONFLICT' })
      await accounts.signOut(request, reply)
      if (!isGuest) reply.header('set-cookie', knownBrowsers.forget(request.headers))
      return { success: true }
    },
  )
}
