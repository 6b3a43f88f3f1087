import { setTimeout as sleep } from 'node:timers/promises'
import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import type { Logger } from 'pino'
import { PrismaClient } from '../generated/client.ts'
import type { Settings } from '../operator/settings.ts'
import type { Connections, NotificationSink } from './connections.ts'
import { migrate, readMigrations, requireMigrated } from './migrations.ts'
import { cannotConnect, checkSuitable } from './suitability.ts'

export interface ChannelListener {
  onMessage(payload: string): void
  /** Messages may have been lost while the connection was down: read what they would have told. */
  onResume?(): void
}

/** The embedded PostgreSQL or a server: the rest of the API need not care which. */
export interface Database {
  readonly prisma: PrismaClient
  /** The embedded database has one connection, on this thread, and no other process shares it. */
  readonly embedded: boolean
  /** Hears every process's notifications on a channel, this one's included, until closed. */
  listen(channel: string, listener: ChannelListener): Promise<void>
  /** Sends a payload of under 8,000 bytes to every process. */
  notify(channel: string, payload: string): Promise<void>
  /** Whether it answers queries and takes writes now. */
  isReachable(): Promise<boolean>
  /** The room left on the embedded database's disk. A server's disk cannot be seen: `null`. */
  freeBytes(): Promise<number | null>
  close(): Promise<void>
}

export type DatabaseLocation = Pick<Settings, 'databaseUrl' | 'dataDir'>

/** Where the data is, for people. It leaves out the password. */
export function describeLocation({ databaseUrl, dataDir }: DatabaseLocation): string {
  if (databaseUrl === undefined) return `the embedded database in ${dataDir}`
  try {
    const { database, host, port } = new pg.Client(databaseUrl)
    return `the database ${database} at ${host}:${port}`
  } catch (error) {
    throw cannotConnect(error as Error)
  }
}

/**
 * A raw statement of fixed text that opens with `-- prepare NAME` is planned once per connection.
 * Prisma's own statements are not: their text varies with the length of each list.
 */
function preparedName(sql: string): string {
  return /^\s*-- prepare (\w+)/.exec(sql)?.[1] ?? ''
}

/** Connects without migrating. Only the kind in use is loaded. */
export async function connect(
  { databaseUrl, dataDir }: DatabaseLocation,
  log: Logger,
  sink: NotificationSink = { onNotification() {}, onResume() {} },
): Promise<Connections> {
  return databaseUrl === undefined
    ? (await import('./embedded.ts')).connectEmbedded(dataDir, sink, log)
    : (await import('./remote.ts')).connectRemote(databaseUrl, sink, log)
}

/** Connects, and applies the migrations that the database lacks. */
export async function openDatabase(
  location: DatabaseLocation,
  log: Logger,
  { mustHoldData = false } = {},
): Promise<Database> {
  const listeners: [channel: string, listener: ChannelListener][] = []
  const connections = await connect(location, log, {
    onNotification({ channel, payload = '' }) {
      for (const [heard, listener] of listeners) if (heard === channel) listener.onMessage(payload)
    },
    onResume() {
      for (const [, listener] of listeners) listener.onResume?.()
    },
  })
  try {
    const migrations = await readMigrations()
    await connections.withClient(async (client) => {
      await checkSuitable(client)
      if (mustHoldData) await requireMigrated(client)
      await migrate(client, migrations)
    })
  } catch (error) {
    await connections.close()
    throw error
  }
  const prisma = new PrismaClient({
    adapter: new PrismaPg(connections.pool, {
      statementNameGenerator: ({ sql }) => preparedName(sql),
    }),
    // The fuller formats quote a query's arguments, which may be secret.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 10_000, timeout: 20_000 },
  })

  return {
    prisma,
    embedded: location.databaseUrl === undefined,
    listen(channel, listener) {
      listeners.push([channel, listener])
      return connections.listen(channel)
    },
    async notify(channel, payload) {
      await connections.pool.query('SELECT pg_notify($1, $2)', [channel, payload])
    },
    isReachable: () =>
      connections.pool.query('SELECT 1').then(
        () => connections.isWritable(),
        () => false,
      ),
    freeBytes: async () => connections.freeBytes(),
    async close() {
      await prisma.$disconnect()
      await connections.close()
    },
  }
}

/**
 * Does one step of a long job, then rests for twice as long as it took. The embedded database has
 * one connection, on this thread, and a roll that had to queue behind step after step would stall.
 */
export async function runThenPause<Value>(
  embedded: boolean,
  step: () => Promise<Value>,
): Promise<Value> {
  const start = performance.now()
  const value = await step()
  if (embedded) await sleep(Math.min(2 * (performance.now() - start), 100))
  return value
}
