import { mkdir, writeFile } from 'node:fs/promises'
import { migrationsFolder } from '../src/paths.ts'
import { diffSchema } from './schema-diff.ts'

const name = process.argv[2] ?? ''
if (!/^[a-z][a-z0-9_-]*$/.test(name)) {
  console.error('Usage: pnpm db:migration NAME, with a name such as add_boards')
  process.exit(2)
}

const sql = await diffSchema()
if (sql === null) {
  console.log('The migrations already match the schema.')
} else {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14)
  const folder = new URL(`${stamp}_${name}/`, migrationsFolder)
  await mkdir(folder)
  await writeFile(new URL('migration.sql', folder), `${sql.trim()}\n`)
  console.log(`Wrote apps/api/prisma/migrations/${stamp}_${name}/migration.sql`)
}
