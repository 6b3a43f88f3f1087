import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, mkdtemp, rename, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import pg from 'pg'
import { pino } from 'pino'
import { connect } from '../database/database.ts'

/** An empty database of a test's own. */
export interface TestDatabase {
  /** The settings that select it. */
  readonly env: { readonly DATA_DIR: string } | { readonly DATABASE_URL: string }
  remove(): Promise<void>
}

/** The PostgreSQL server that `pnpm test:postgres` runs the suite on. */
export const postgresUrl: string | undefined = process.env.TEST_POSTGRES_URL

const snapshot = fileURLToPath(new URL('../../node_modules/.cache/empty-database', import.meta.url))

/** Making an embedded database takes seconds and copying one does not, so it is made once. */
async function ensureSnapshot(): Promise<void> {
  if (existsSync(snapshot)) return
  const dataDir = `${snapshot}-${randomUUID()}`
  const connections = await connect({ dataDir, databaseUrl: undefined }, pino())
  await connections.close()
  // Another test file may have got there first.
  await rename(dataDir, snapshot).catch(() => rm(dataDir, { recursive: true }))
}

export async function createEmbeddedDatabase(): Promise<TestDatabase> {
  await ensureSnapshot()
  const folder = await mkdtemp(join(tmpdir(), 'ladders-'))
  await cp(snapshot, folder, { recursive: true })
  return { env: { DATA_DIR: folder }, remove: () => rm(folder, { recursive: true, force: true }) }
}

export async function createPostgresDatabase(serverUrl: string): Promise<TestDatabase> {
  async function run(sql: string): Promise<void> {
    const client = new pg.Client(serverUrl)
    await client.connect()
    await client.query(sql).finally(() => client.end())
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`
  await run(`CREATE DATABASE ${name}`)
  return {
    env: { DATABASE_URL: new URL(name, serverUrl).href },
    remove: () => run(`DROP DATABASE ${name} WITH (FORCE)`),
  }
}

/** On PostgreSQL under `pnpm test:postgres`, and embedded otherwise. */
export function createTestDatabase(): Promise<TestDatabase> {
  return postgresUrl === undefined ? createEmbeddedDatabase() : createPostgresDatabase(postgresUrl)
}
