import { parseCookies } from 'better-auth/cookies'
import type { Logger } from 'pino'
import type { Database } from '../database/database.ts'
import { isHttps, type Settings } from '../settings.ts'
import type { Caller } from '../trpc/contract.ts'
import { createAuth } from './better-auth.ts'
import { withAuthStorage } from './promise-tracking.ts'
import { callersByToken, endSessions, signingSecret } from './store.ts'

/** A guest who has just signed up or signed in, and is about to be deleted. */
export interface GuestUpgrade {
  readonly guestId: string
  readonly accountId: string
}

/** Guests, accounts and their sessions. */
export interface Accounts {
  /** Answers a request to one of better-auth's routes. */
  handle(request: Request): Promise<Response>
  /** Who a request's cookie or bearer token belongs to. */
  identify(headers: Headers): Promise<Caller | null>
  /** The session token that a request presents, whether or not it is valid. */
  tokenOf(headers: Headers): string | undefined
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
    await endSessions(prisma, userId)
    await database.notify(sessionsEndedChannel, userId)
  }

  const auth = createAuth({
    prisma,
    log,
    secret: await signingSecret(prisma),
    secureCookies: isHttps(settings),
    async onGuestUpgrade(guestId, accountId) {
      await handOverAll({ guestId, accountId })
      await disconnect(guestId)
      // Another tab may have made something while the first pass ran.
      await handOverAll({ guestId, accountId })
    },
    onSessionEnd: (userId) => database.notify(sessionsEndedChannel, userId),
  })

  const cookieName = (await auth.$context).authCookies.sessionToken.name

  /** The token is itself the secret. In a cookie, better-auth follows it with a signature. */
  function tokenOf(headers: Headers): string | undefined {
    const presented =
      /^bearer +(.*)/i.exec(headers.get('authorization') ?? '')?.[1] ??
      parseCookies(headers.get('cookie') ?? '').get(cookieName)
    return /^(\w{1,64})(\.|$)/.exec(presented ?? '')?.[1]
  }

  return {
    handle: (request) => withAuthStorage(() => auth.handler(request)),
    tokenOf,
    async identify(headers) {
      const token = tokenOf(headers)
      return token === undefined
        ? null
        : ((await callersByToken(prisma, [token])).get(token) ?? null)
    },
    disconnect,
    onGuestUpgrade: (handOver) => void handOvers.push(handOver),
  }
}
