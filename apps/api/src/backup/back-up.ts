import { randomUUID } from 'node:crypto'
import { createWriteStream, existsSync, rmSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import pg from 'pg'
import { inTransaction, requireMigrated } from '../database/migrations.ts'
import { OperatorError } from '../operator/errors.ts'
import { type Batch, dataTables, type Header } from './format.ts'

const rowsPerBatch = 1000

/** A backup never replaces a file. */
export function checkUnused(file: string): void {
  if (existsSync(file)) throw new OperatorError(`${file} already exists. Choose another name.`)
}

/** Writes one consistent moment of the database to a new file, and gives the number of rows. */
export async function backUp(client: pg.ClientBase, file: string): Promise<number> {
  checkUnused(file)
  let total = 0

  async function* lines(): AsyncGenerator<string> {
    const line = (content: Header | Batch) => `${JSON.stringify(content)}\n`
    const applied = await requireMigrated(client)
    const migrations = Array.from(applied, ([name, checksum]) => ({ name, checksum }))
    yield line({ format: 'ladders-backup', version: 1, migrations })
    for (const table of (await dataTables(client)).keys()) {
      await client.query(
        `DECLARE backup CURSOR FOR SELECT (whole.*)::text AS row FROM ${pg.escapeIdentifier(table)} whole`,
      )
      for (;;) {
        const { rows } = await client.query<{ row: string }>(`FETCH ${rowsPerBatch} FROM backup`)
        if (rows.length === 0) break
        total += rows.length
        yield line({ table, rows: rows.map(({ row }) => row) })
      }
      await client.query('CLOSE backup')
    }
  }

  // It gets its name only when it is whole. It holds secrets, so only its owner may read it.
  const partial = `${file}.${randomUUID()}.partial`
  const removePartial = () => rmSync(partial, { force: true })
  process.once('exit', removePartial)
  try {
    await inTransaction(client, async () => {
      await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ')
      await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }))
    })
    await rename(partial, file)
  } finally {
    process.off('exit', removePartial)
    removePartial()
  }
  return total
}
