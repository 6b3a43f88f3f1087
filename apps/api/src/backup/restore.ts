import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import pg from 'pg'
import split from 'split2'
import type { z } from 'zod'
import {
  applyMigration,
  checkKnown,
  createHistory,
  inTransaction,
  type Migration,
} from '../database/migrations.ts'
import { OperatorError } from '../operator/errors.ts'
import { batchSchema, dataTables, headerSchema } from './format.ts'

/** Drops what ties rows to an order of loading, and gives the statements that bring it back. */
async function dropConstraints(client: pg.ClientBase, tables: string[]): Promise<string[]> {
  const { rows: keys } = await client.query<{ drop: string; add: string }>(`
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
      format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
        pg_get_constraintdef(oid)) AS add
    FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`)
  for (const { drop } of keys) await client.query(drop)
  for (const table of tables) {
    await client.query(`ALTER TABLE ${table} DISABLE TRIGGER USER; DELETE FROM ${table}`)
  }
  return [
    ...keys.map(({ add }) => add),
    ...tables.map((table) => `ALTER TABLE ${table} ENABLE TRIGGER USER`),
  ]
}

/** The statements that move each counter past the ids now in its column. */
async function counterResets(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ reset: string }>(`
    SELECT format('SELECT setval(%L, max(%I)) FROM %I', counter, column_name, table_name) AS reset
    FROM information_schema.columns,
      pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) AS counter
    WHERE table_schema = current_schema() AND counter IS NOT NULL`)
  return rows.map(({ reset }) => reset)
}

/** Loading empties every table first, which must never reach another program's. */
async function requireEmpty(client: pg.ClientBase): Promise<void> {
  const [table] = (await dataTables(client)).keys()
  if (table === undefined) return
  throw new OperatorError(
    `That database is already in use: it has the table ${table}. Restore into a new, empty one.`,
  )
}

export interface Restored {
  readonly rows: number
  /** The backup's tables that are another program's, with which Ladders shared a database. */
  readonly leftOut: readonly string[]
}

/** Loads a backup into an empty database, whole or not at all. */
export async function restore(
  client: pg.ClientBase,
  file: string,
  known: Migration[],
): Promise<Restored> {
  // Reading reports the errors of every stage.
  const stream = pipeline(createReadStream(file), createGunzip(), split(), () => {})
  const lines = stream[Symbol.asyncIterator]()

  async function read<Line>(schema: z.ZodType<Line>): Promise<Line | undefined> {
    try {
      const { done, value } = await lines.next()
      return done ? undefined : schema.parse(JSON.parse(value))
    } catch (error) {
      if (error instanceof Error && 'syscall' in error) throw error
      throw new OperatorError(`${file} is damaged, or is not a backup that this release reads.`)
    }
  }

  return inTransaction(client, async () => {
    const header = await read(headerSchema)
    if (header === undefined) throw new OperatorError(`${file} is empty.`)
    await requireEmpty(client)
    await createHistory(client)
    const had = new Map(header.migrations.map(({ name, checksum }) => [name, checksum]))
    checkKnown(had, known)
    for (const migration of known)
      if (had.has(migration.name)) await applyMigration(client, migration)

    const tables = await dataTables(client)
    const addConstraints = await dropConstraints(
      client,
      [...tables.keys()].map(pg.escapeIdentifier),
    )
    const leftOut = new Set<string>()
    let rows = 0
    for (let batch = await read(batchSchema); batch; batch = await read(batchSchema)) {
      const [table, columns] = [pg.escapeIdentifier(batch.table), tables.get(batch.table)]
      if (columns === undefined) {
        leftOut.add(batch.table)
        continue
      }
      await client.query(
        `INSERT INTO ${table} (${columns}) OVERRIDING SYSTEM VALUE
         SELECT ${columns} FROM unnest($1::${table}[])`,
        [batch.rows],
      )
      rows += batch.rows.length
    }
    for (const statement of [...addConstraints, ...(await counterResets(client))])
      await client.query(statement)
    await client.query('ANALYZE')
    return { rows, leftOut: [...leftOut] }
  }).finally(() => stream.destroy())
}
