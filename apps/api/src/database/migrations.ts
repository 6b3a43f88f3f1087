import { createHash, randomUUID } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import type pg from 'pg'
import { OperatorError } from '../operator/errors.ts'
import { migrationsFolder } from '../paths.ts'

export interface Migration {
  readonly name: string
  readonly sql: string
  readonly checksum: string
}

/** The advisory lock that Prisma's own tools take. */
const migrationLock = 72_707_369

/** PostgreSQL's codes for a table, a type or a function that already exists. */
const NAME_TAKEN = new Set(['42P07', '42710', '42723'])

const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`

/** This release's migrations, oldest first. */
export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(migrationsFolder, { withFileTypes: true })
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name)
  return Promise.all(
    names.sort().map(async (name) => {
      const sql = await readFile(new URL(`${name}/migration.sql`, migrationsFolder), 'utf8')
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') }
    }),
  )
}

/** Makes the table in which migrations are recorded, as Prisma's own tools do. */
export async function createHistory(client: pg.ClientBase): Promise<void> {
  await client.query(HISTORY)
}

/** The checksum of each migration that the database has had, by name. */
async function appliedMigrations(client: pg.ClientBase): Promise<Map<string, string>> {
  await createHistory(client)
  const { rows } = await client.query<{ name: string; checksum: string }>(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`,
  )
  return new Map(rows.map(({ name, checksum }) => [name, checksum]))
}

/** For a command that works on data. One that migrated an empty database would bar a restore. */
export async function requireMigrated(client: pg.ClientBase): Promise<Map<string, string>> {
  const applied = await appliedMigrations(client)
  if (applied.size > 0) return applied
  throw new OperatorError('That database is empty. Check DATA_DIR and DATABASE_URL.')
}

/** Refuses data from a later release, which this one could damage. */
export function checkKnown(applied: Map<string, string>, migrations: Migration[]): void {
  for (const [name, checksum] of applied) {
    if (!migrations.some((known) => known.name === name && known.checksum === checksum)) {
      throw new OperatorError(
        `The data has had the migration ${name}, which this release lacks or has in another form. Run the release that wrote it, or a later one.`,
      )
    }
  }
}

/** Runs one migration and records it. The caller holds a transaction. */
export async function applyMigration(client: pg.ClientBase, migration: Migration): Promise<void> {
  await client.query(migration.sql).catch((error: pg.DatabaseError) => {
    if (!NAME_TAKEN.has(String(error.code))) throw error
    throw new OperatorError(
      `Another program's data is in that database (${error.message}). Give Ladders one of its own.`,
    )
  })
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), migration.checksum, migration.name],
  )
}

/** Commits what `work` does, or none of it. */
export async function inTransaction<Value>(
  client: pg.ClientBase,
  work: () => Promise<Value>,
): Promise<Value> {
  await client.query('BEGIN')
  try {
    const value = await work()
    await client.query('COMMIT')
    return value
  } catch (error) {
    await client.query('ROLLBACK')
    throw error
  }
}

/** Brings the database up to this release. Processes that start together take turns. */
export async function migrate(client: pg.ClientBase, migrations: Migration[]): Promise<void> {
  await client.query(`SELECT pg_advisory_lock(${migrationLock})`)
  try {
    const applied = await appliedMigrations(client)
    checkKnown(applied, migrations)
    for (const migration of migrations.filter(({ name }) => !applied.has(name))) {
      await inTransaction(client, () => applyMigration(client, migration))
    }
  } finally {
    await client.query(`SELECT pg_advisory_unlock(${migrationLock})`)
  }
}
