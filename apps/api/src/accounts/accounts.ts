import type { IncomingHttpHeaders } from 'node:http'
import { verifyPassword } from 'better-auth/crypto'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Logger } from 'pino'
import { Batcher, SPACING_MS } from '../database/batcher.ts'
import type { Database } from '../database/database.ts'
import type { Settings } from '../operator/settings.ts'
import type { Caller } from '../requests/contract.ts'
import { authOrigin, createAuth, withAuthStorage } from './better-auth.ts'
import { KnownBrowsers, SessionCookies } from './cookies.ts'
import {
  deleteSessions,
  passwordHashOf,
  type Session,
  signingSecret,
  useSessions,
} from './store.ts'

/** A guest who has just signed up or signed in, and is about to be deleted. */
export interface GuestUpgrade {
  readonly guestId: string
  readonly accountId: string
}

/** Guests, accounts and their sessions. */
export interface Accounts {
  readonly knownBrowsers: KnownBrowsers
  /** The sessions that a request's bearer token or else its cookies stand for. The first counts. */
  sessionsOf(headers: IncomingHttpHeaders): Promise<Session[]>
  /** Who is making a request. The reply renews their cookie if that is due. */
  identify(request: FastifyRequest, reply: FastifyReply): Promise<Caller | null>
  /** Answers a request to one of better-auth's routes: a POST if there is a body. */
  forward(request: FastifyRequest, reply: FastifyReply, body?: object): Promise<Response>
  /** Ends the sessions that a request presents, and takes its cookie away. */
  signOut(request: FastifyRequest, reply: FastifyReply): Promise<void>
  isPasswordOf(userId: string, password: string): Promise<boolean>
  /**
   * Registers work that hands a guest's belongings to an account. It may run more than once for
   * one guest. If it throws, the sign-in fails and the guest is kept.
   */
  onGuestUpgrade(handOver: (upgrade: GuestUpgrade) => Promise<void>): void
  /** Ends a user's sessions, and closes their sockets in every process. */
  disconnect(userId: string): Promise<void>
}

export const sessionsEndedChannel = 'sessions_ended'

export async function createAccounts(
  database: Database,
  settings: Settings,
  log: Logger,
): Promise<Accounts> {
  const { prisma } = database
  const handOvers: ((upgrade: GuestUpgrade) => Promise<void>)[] = []

  async function handOverAll(upgrade: GuestUpgrade): Promise<void> {
    for (const handOver of handOvers) await handOver(upgrade)
  }

  async function disconnect(userId: string): Promise<void> {
    await deleteSessions(prisma, { userId })
    await database.notify(sessionsEndedChannel, userId)
  }

  const secret = await signingSecret(prisma)
  const cookies = new SessionCookies(secret, settings)
  const auth = createAuth({
    prisma,
    log,
    secret,
    async onGuestUpgrade(guestId, accountId) {
      await handOverAll({ guestId, accountId })
      await disconnect(guestId)
      // Another tab may have made something while the first pass ran.
      await handOverAll({ guestId, accountId })
    },
    onSessionEnd: (userId) => database.notify(sessionsEndedChannel, userId),
  })

  /** A school that arrives at once shares its look-ups. */
  const lookUps = new Batcher(async (requests: string[][]) => {
    const found = await useSessions(prisma, requests.flat())
    return requests.map((tokens) => [...new Set(tokens)].flatMap((token) => found.get(token) ?? []))
  }, SPACING_MS.rolls)

  async function sessionsOf(headers: IncomingHttpHeaders): Promise<Session[]> {
    const bearer = bearerOf(headers)
    const tokens = (bearer === undefined ? cookies.read(headers) : [bearer]).flatMap(tokenIn)
    return tokens.length === 0 ? [] : lookUps.add(tokens)
  }

  function renewCookie({ headers }: FastifyRequest, reply: FastifyReply, session?: Session): void {
    if (session === undefined || bearerOf(headers) !== undefined) return
    if (!session.renewed && cookies.isCurrent(headers, session.token)) return
    reply.header('set-cookie', cookies.write(headers, session.token))
  }

  async function end(sessions: Session[]): Promise<void> {
    for (const { token, caller } of sessions) {
      await deleteSessions(prisma, { token })
      await database.notify(sessionsEndedChannel, caller.id)
    }
  }

  /**
   * better-auth sees no cookie and sets none: it is shown a session only once that is known to hold.
   * Left to itself it clears a dead cookie in the very reply that replaces it, and takes a session
   * that an outage hid for none, which would strand a guest's games.
   */
  async function forward(request: FastifyRequest, reply: FastifyReply, body?: object) {
    const sessions = await sessionsOf(request.headers)
    const [session] = sessions
    const headers = new Headers({ 'content-type': 'application/json' })
    if (session) headers.set('authorization', `Bearer ${session.token}`)
    const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) }
    const asked = new Request(authOrigin + request.routeOptions.url, init)
    const response = await withAuthStorage(() => auth.handler(asked))
    response.headers.delete('set-cookie')

    const [issued] = tokenIn(response.headers.get('set-auth-token') ?? '')
    if (issued === undefined || issued === session?.token) {
      renewCookie(request, reply, session)
      return response
    }
    // A browser is one person at a time, so nobody could come back to the sessions that it had.
    if (bearerOf(request.headers) === undefined) await end(sessions)
    reply.header('set-cookie', cookies.write(request.headers, issued))
    return response
  }

  return {
    knownBrowsers: new KnownBrowsers(secret, settings),
    sessionsOf,
    forward,
    async identify(request, reply) {
      const [session] = await sessionsOf(request.headers)
      renewCookie(request, reply, session)
      return session?.caller ?? null
    },
    async signOut({ headers }, reply) {
      await end(await sessionsOf(headers))
      reply.header('set-cookie', cookies.write(headers, null))
    },
    async isPasswordOf(userId, password) {
      const hash = await passwordHashOf(prisma, userId)
      return hash !== null && verifyPassword({ hash, password })
    },
    disconnect,
    onGuestUpgrade: (handOver) => void handOvers.push(handOver),
  }
}

function bearerOf({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  return /^bearer +(.*)/i.exec(authorization)?.[1]
}

/** The token is itself the secret. What follows a dot is a signature or a day, and proves nothing. */
function tokenIn(presented: string): string[] {
  return /^\w{1,64}(?=\.|$)/.exec(presented)?.slice() ?? []
}
