import { closeSync, fsyncSync, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { PGlite } from '@electric-sql/pglite'
import { createPgConfig } from '@electric-sql/pglite/node-postgres'
import { tryLock } from 'fs-native-extensions'
import pg from 'pg'
import type { Logger } from 'pino'
import { OperatorError } from '../operator-error.ts'
import { type Connections, createPool, type NotificationSink } from './connections.ts'

const upkeepMs = 5 * 60_000

/** The operating system frees this lock when the process ends, however it ends. */
function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const descriptor = openSync(join(folder, 'lock'), 'a')
  if (tryLock(descriptor)) return () => closeSync(descriptor)
  closeSync(descriptor)
  throw new OperatorError(
    `Another process is using the database in ${folder}. Stop it, or set DATA_DIR to another folder.`,
  )
}

interface Emscripten {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } }
}

/** As it comes, PGlite runs with fsync off (`-F`) on a file system where fsync does nothing. */
async function openDurably(folder: string): Promise<PGlite> {
  const startParams = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F')
  startParams.push('-c', 'wal_sync_method=fsync', '-c', 'timezone=UTC')
  const postgres = await PGlite.create(folder, { startParams })
  const { NODEFS } = postgres.Module as unknown as Emscripten
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd)
    return 0
  }
  return postgres
}

function poolFor(postgres: PGlite): pg.Pool {
  const config = createPgConfig(postgres)
  const parse = config.connection.parse.bind(config.connection)
  // Prisma passes its result parsers as `types`, where PGlite expects parameter types.
  config.connection.parse = (query) =>
    parse({ ...query, types: Array.isArray(query.types) ? query.types : undefined })
  return createPool({ ...config, max: 1, idleTimeoutMillis: 0 })
}

/** Does what a server's background processes would, a table at a time so that play goes on. */
export async function keepUp(pool: pg.Pool): Promise<void> {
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
  const unlock = lockFolder(folder)
  const postgres = await openDurably(join(folder, 'postgres')).catch((error: unknown) => {
    unlock()
    throw error
  })
  const pool = poolFor(postgres)
  pool.on('connect', (client) => client.on('notification', sink.onNotification))

  const upkeep = setInterval(() => {
    keepUp(pool).catch((err: unknown) => log.warn({ err }, 'database upkeep failed'))
  }, upkeepMs).unref()

  return {
    pool,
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
