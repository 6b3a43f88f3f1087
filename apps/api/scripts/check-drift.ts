import { diffSchema } from './schema-diff.ts'

const sql = await diffSchema()
if (sql === null) {
  console.log('The migrations match the schema.')
} else {
  console.error(`The migrations lack this; run "pnpm db:migration NAME":\n\n${sql}`)
  process.exitCode = 1
}
