import { randomUUID } from 'node:crypto'
import { readSettings } from '../operator/settings.ts'
import { defaultLimits, type Limits } from '../requests/limits.ts'
import type { Tuning } from '../server/features.ts'
import { type Server, startServer } from '../server/server.ts'
import { type Client, type Credentials, connectClient, signIn } from './client.ts'
import { createTestDatabase, type TestDatabase } from './database.ts'

export type TestUser = Client & Credentials
export type TestAccount = TestUser & { readonly email: string; readonly password: string }

export interface TestServerOptions {
  /** Upkeep is off unless asked for, since it would tally or prune between two lines of a test. */
  readonly tuning?: Tuning
  /** Changes to the default limits. Without this, calls and new users have no rate limit. */
  readonly limits?: Partial<Limits>
  /** Settings, as environment variables. */
  readonly env?: Record<string, string>
  /** A database that the caller made and will remove: for restarts, or for two servers on one. */
  readonly database?: TestDatabase
}

/** A real server in this process, on a free port. Closing it closes its clients too. */
export interface TestServer extends Server {
  readonly database: TestDatabase
  /** A client with no session. */
  visitor(): Client
  /** A new guest. */
  guest(): Promise<TestUser>
  /** A new account, which takes over from a guest if one is given. */
  account(guest?: Credentials): Promise<TestAccount>
  admin(): Promise<TestAccount>
  /** A new client for a user, who may have signed in on another server. */
  connect(user: Credentials): TestUser
}

const unlimited = { burst: 1e9, perSecond: 1e9 }
const unhurried: Partial<Limits> = {
  messagesPerHeartbeat: 1e9,
  uploadBytesPerAddress: unlimited,
  callsPerUser: unlimited,
  callsPerAddress: unlimited,
  replyBytesPerUser: unlimited,
  replyBytesPerAddress: unlimited,
  requestsPerAddress: unlimited,
  guestsPerAddress: unlimited,
}

export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const database = options.database ?? (await createTestDatabase())
  const env = { PORT: '0', LOG_LEVEL: 'error', ...database.env, ...options.env }
  const tuning = { upkeep: false, ...options.tuning }
  const server = await startServer(readSettings(env), tuning, {
    ...defaultLimits,
    ...(options.limits ?? unhurried),
  })
  const clients: Client[] = []

  function client(token?: string): Client {
    const opened = connectClient(server.url, token)
    clients.push(opened)
    return opened
  }

  const connect = ({ id, token }: Credentials): TestUser => ({ id, token, ...client(token) })

  async function account(guest?: Credentials): Promise<TestAccount> {
    const details = { name: 'Ana', email: `${randomUUID()}@example.org`, password: randomUUID() }
    return {
      ...details,
      ...connect(await signIn(server.url, 'sign-up/email', details, guest?.token)),
    }
  }

  return {
    ...server,
    database,
    connect,
    account,
    visitor: () => client(),
    guest: async () => connect(await signIn(server.url)),
    async admin() {
      const user = await account()
      const { prisma } = server.platform.database
      await prisma.user.update({ where: { id: user.id }, data: { role: 'admin' } })
      return user
    },
    async close() {
      for (const opened of clients) void opened.close()
      await server.close()
      if (options.database === undefined) await database.remove()
    },
  }
}
