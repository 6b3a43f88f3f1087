import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import type { Logger } from 'pino'
import { type Connections, createPool, type NotificationSink } from './connections.ts'
import { cannotConnect } from './suitability.ts'

const reconnectMs = 250
const probeMs = 10_000
const stallMs = 30_000
/** Each process writes every second, so a server that goes on refusing is never taken for mended. */
const refusalMs = 3000

const WRITE_REFUSALS: Readonly<Record<string, string>> = {
  '53100': "The database server's disk is full. Free some space on it.",
  '58030': "The database server's disk is failing. See that server's log.",
  '25006': 'The database server is read-only. DATABASE_URL must lead to one that takes writes.',
}

/** How the listening connection shows in `pg_stat_activity`. */
export const listenerName = 'ladders-listener'

/**
 * A server that vanishes without a word would hold its queries for many minutes. The driver's own
 * timeout leaves the connection in use, perhaps in mid-transaction, so it is ended instead.
 */
function endStalledConnections(pool: pg.Pool): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>()
  pool.on('acquire', (client) => {
    timers.set(
      client,
      setTimeout(() => (client as unknown as pg.Client).end(), stallMs),
    )
  })
  pool.on('release', (_error, client) => clearTimeout(timers.get(client)))
}

/** Set once connected: `?options=` would replace start-up options, and PgBouncer refuses them. */
async function setUpSession(client: pg.ClientBase): Promise<void> {
  await client.query(
    `SET timezone = 'UTC'; SET datestyle = 'ISO'; SET idle_in_transaction_session_timeout = ${stallMs}`,
  )
}

/** Connects to a PostgreSQL server, and keeps one further connection listening. */
export async function connectRemote(
  url: string,
  sink: NotificationSink,
  log: Logger,
): Promise<Connections> {
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: 'ladders',
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
  }
  const channels = new Set<string>()
  const closing = new AbortController()
  const listenTo = (client: pg.Client, channel: string) =>
    client.query(`LISTEN ${pg.escapeIdentifier(channel)}`)

  async function connectListener(): Promise<pg.Client> {
    const client = new pg.Client({
      ...config,
      application_name: listenerName,
      query_timeout: probeMs,
    })
    client.on('error', () => client.end())
    client.on('notification', sink.onNotification)
    await client.connect()
    return client
  }

  async function reconnect(): Promise<void> {
    while (!closing.signal.aborted) {
      try {
        await sleep(reconnectMs, undefined, { signal: closing.signal })
        listener = await connectListener()
        if (closing.signal.aborted) return await listener.end()
        for (const channel of channels) await listenTo(listener, channel)
        listener.once('end', onLost)
        log.info('the database is back')
        return sink.onResume()
      } catch {
        await listener.end()
      }
    }
  }

  function onLost(): void {
    if (closing.signal.aborted) return
    log.warn('lost the listening connection to the database')
    void reconnect()
  }

  let listener = await connectListener().catch((error: NodeJS.ErrnoException) => {
    throw cannotConnect(error)
  })
  listener.once('end', onLost)
  // A connection that only listens would never notice a peer that vanished.
  const probe = setInterval(() => {
    const probed = listener
    probed.query('SELECT 1').catch(() => probed.end())
  }, probeMs).unref()
  let refusedAt = Number.NEGATIVE_INFINITY
  const isWritable = () => performance.now() - refusedAt > refusalMs
  const poolConfig = { ...config, max: 10, idleTimeoutMillis: 60_000, onConnect: setUpSession }
  const pool = createPool(poolConfig, ({ code = '' }) => {
    if (!Object.hasOwn(WRITE_REFUSALS, code)) return
    if (isWritable()) log.warn(WRITE_REFUSALS[code])
    refusedAt = performance.now()
  })
  endStalledConnections(pool)

  return {
    pool,
    isWritable,
    freeBytes: () => null,
    async listen(channel) {
      channels.add(channel)
      const asked = listener
      await listenTo(asked, channel).catch(() => asked.end())
    },
    async withClient(work) {
      const client = new pg.Client(config)
      client.on('error', () => {})
      await client.connect()
      return setUpSession(client)
        .then(() => work(client))
        .finally(() => client.end())
    },
    async close() {
      closing.abort()
      clearInterval(probe)
      await Promise.all([listener.end(), pool.end()])
    },
  }
}
