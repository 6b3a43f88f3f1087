import { setTimeout as sleep } from 'node:timers/promises'
import type { PGlite } from '@electric-sql/pglite'
import { createPgConfig } from '@electric-sql/pglite/node-postgres'
import pg from 'pg'
import type { Logger } from 'pino'
import { OperatorError } from '../operator/errors.ts'
import { type Connections, createPool, type NotificationSink } from './connections.ts'
import {
  claimFolder,
  explained,
  freeBytes,
  fullDiskMessage,
  RESERVED_BYTES,
} from './data-folder.ts'
import { openDurably } from './pglite.ts'

const upkeepMs = 5 * 60_000

function poolFor(postgres: PGlite): pg.Pool {
  const config = createPgConfig(postgres)
  const parse = config.connection.parse.bind(config.connection)
  // Prisma passes its result parsers as `types`, where PGlite expects parameter types.
  config.connection.parse = (query) =>
    parse({ ...query, types: Array.isArray(query.types) ? query.types : undefined })
  return createPool({ ...config, max: 1, idleTimeoutMillis: 0 })
}

/** Sends the database nothing while its disk is nearly full. That is an outage, and ends as one. */
function pauseWhileDiskIsFull(pool: pg.Pool, folder: string, log: Logger): void {
  const connect = pool.connect.bind(pool)
  let paused = false
  pool.connect = (async () => {
    const client = await connect()
    try {
      let free = freeBytes(folder)
      if (!paused && free < RESERVED_BYTES && free > RESERVED_BYTES / 4) {
        // The log of the last few minutes may be what filled it.
        await client.query('SET wal_recycle = off; CHECKPOINT; RESET wal_recycle')
        free = freeBytes(folder)
      }
      const wasPaused = paused
      paused = free < RESERVED_BYTES
      if (paused && !wasPaused) log.warn(`${fullDiskMessage(folder)} Play waits until then.`)
      if (wasPaused && !paused) log.info('the disk has room again')
      if (!paused) return client
      const full = new OperatorError(fullDiskMessage(folder))
      throw Object.assign(full, { severity: 'ERROR', code: '53100' })
    } catch (error) {
      client.release()
      throw error
    }
  }) as pg.Pool['connect']
}

/** Does what a server's background processes would, a table at a time so that play goes on. */
export async function vacuumAndCheckpoint(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query('SELECT relid::regclass::text AS name FROM pg_stat_user_tables')
  for (const { name } of rows) {
    await pool.query(`VACUUM (ANALYZE) ${name}`)
    await sleep(20)
  }
  await pool.query('CHECKPOINT')
}

/** Opens the embedded PostgreSQL in a folder, which only one process can do at a time. */
export async function connectEmbedded(
  folder: string,
  sink: NotificationSink,
  log: Logger,
): Promise<Connections> {
  const unlock = claimFolder(folder)
  const postgres = await openDurably(folder).catch((error: unknown) => {
    unlock()
    throw explained(error, folder)
  })
  const pool = poolFor(postgres)
  pauseWhileDiskIsFull(pool, folder, log)
  pool.on('connect', (client) => client.on('notification', sink.onNotification))

  const upkeep = setInterval(() => {
    vacuumAndCheckpoint(pool).catch((err: unknown) => log.warn({ err }, 'database upkeep failed'))
  }, upkeepMs).unref()

  return {
    pool,
    isWritable: () => true,
    freeBytes: () => freeBytes(folder),
    async listen(channel) {
      await pool.query(`LISTEN ${pg.escapeIdentifier(channel)}`)
    },
    async withClient(work) {
      const client = await pool.connect()
      return work(client).finally(() => client.release())
    },
    async close() {
      clearInterval(upkeep)
      await pool.end()
      await postgres.close()
      unlock()
    },
  }
}
