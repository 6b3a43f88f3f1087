import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context'
import { betterAuth } from 'better-auth'
import { prismaAdapter } from 'better-auth/adapters/prisma'
import { admin, anonymous, bearer } from 'better-auth/plugins'
import type { Logger } from 'pino'
import type { PrismaClient } from '../generated/client.ts'
import { SESSION_DAYS } from './store.ts'

/** Requests are handed over under this origin, whichever one they arrived at. */
export const authOrigin = 'http://localhost'

export interface AuthOptions {
  readonly prisma: PrismaClient
  readonly secret: string
  readonly log: Logger
  onGuestUpgrade(guestId: string, accountId: string): Promise<void>
  onSessionEnd(userId: string): Promise<void>
}

export function createAuth(options: AuthOptions) {
  return betterAuth({
    baseURL: authOrigin,
    secret: options.secret,
    database: prismaAdapter(options.prisma, { provider: 'postgresql' }),
    emailAndPassword: { enabled: true },
    session: { expiresIn: SESSION_DAYS * 24 * 60 * 60, disableSessionRefresh: true },
    plugins: [
      anonymous({
        generateName: () => 'Guest',
        onLinkAccount: ({ anonymousUser, newUser }) =>
          options.onGuestUpgrade(anonymousUser.user.id, newUser.user.id),
      }),
      admin({ bannedUserMessage: 'This account has been banned.' }),
      bearer(),
    ],
    databaseHooks: {
      session: { delete: { after: (session) => options.onSessionEnd(session.userId) } },
    },
    // Origins and rates are checked for the whole server, in server/http.ts.
    rateLimit: { enabled: false },
    advanced: {
      disableOriginCheck: true,
      disableCSRFCheck: true,
      ipAddress: { disableIpTracking: true },
    },
    onAPIError: { throw: true },
    telemetry: { enabled: false },
    logger: { log: (_level, message) => options.log.debug(message) },
  })
}

const storages = await Promise.all([
  getCurrentAuthContextAsyncLocalStorage(),
  getCurrentDBAdapterAsyncLocalStorage(),
  getRequestStateAsyncLocalStorage(),
])

let running = 0

/**
 * Every call into better-auth must go through this. Before Node 24, its async storage makes Node
 * track every promise in the process, which slows every roll. So the storage is
 * switched off between calls; better-auth's next use switches it on again.
 */
export async function withAuthStorage<Value>(call: () => Promise<Value>): Promise<Value> {
  running++
  try {
    return await call()
  } finally {
    if (--running === 0) for (const storage of storages) storage.disable()
  }
}
