import { readdir, readFile } from 'node:fs/promises'
import { PGlite } from '@electric-sql/pglite'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { readMigrations } from '../src/database/migrations.ts'

const schemaFolder = new URL('../prisma/schema/', import.meta.url)

async function loadSchemaEngine(): Promise<void> {
  const script = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg')
  const bytes = await readFile(new URL('schema_engine_bg.wasm', script))
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': bindings })
  bindings.__wbg_set_wasm(instance.exports)
  const start = instance.exports.__wbindgen_start as () => void
  start()
}

/** The SQL that leads from the migrations to the Prisma schema, or null when they agree. */
export async function diffSchema(): Promise<string | null> {
  await loadSchemaEngine()
  const files = await Promise.all(
    (await readdir(schemaFolder)).map(async (path) => ({
      path,
      content: await readFile(new URL(path, schemaFolder), 'utf8'),
    })),
  )
  const replayed = await PGlite.create()
  try {
    for (const { sql } of await readMigrations()) await replayed.exec(sql)
    const engine = await bindings.SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(replayed)),
    )
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    })
    return exitCode === 0 ? null : stdout
  } finally {
    await replayed.close()
  }
}
