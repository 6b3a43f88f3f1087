import { mkdtempSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import type pg from 'pg'
import { explained, leaveFilesToOwner, requireData } from '../database/data-folder.ts'
import { connect, describeLocation } from '../database/database.ts'
import { readMigrations } from '../database/migrations.ts'
import { checkSuitable } from '../database/suitability.ts'
import { runCommand } from '../operator/command.ts'
import { OperatorError } from '../operator/errors.ts'
import { createLog } from '../operator/log.ts'
import type { Settings } from '../operator/settings.ts'
import { backUp, checkUnused } from './back-up.ts'
import { restore } from './restore.ts'
import { snapshot } from './snapshot.ts'

async function withClient<Value>(
  settings: Settings,
  work: (client: pg.ClientBase) => Promise<Value>,
): Promise<Value> {
  const connections = await connect(settings, createLog(settings.logLevel))
  return connections.withClient(work).finally(connections.close)
}

/** The embedded database is read from a copy beside the file, so its server is not disturbed. */
async function sourceFor(settings: Settings, file: string): Promise<Settings> {
  if (settings.databaseUrl !== undefined) return settings
  requireData(settings.dataDir)
  const copy = mkdtempSync(`${file}.partial-`)
  process.once('exit', () => rmSync(copy, { recursive: true, force: true }))
  await snapshot(settings.dataDir, copy).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EACCES' ? explained(error, settings.dataDir) : error
  })
  return { ...settings, dataDir: copy }
}

await runCommand(async ([action, name, ...rest], settings) => {
  if (name === undefined || rest.length > 0 || (action !== 'backup' && action !== 'restore')) {
    throw new OperatorError('Usage: npm run backup FILE, or npm run restore FILE')
  }
  const file = resolve(process.env.INIT_CWD ?? '', name)
  const location = describeLocation(settings)
  if (action === 'backup') {
    checkUnused(file)
    console.log(`Backing up ${location}`)
    const rows = await withClient(await sourceFor(settings, file), (client) => backUp(client, file))
    return console.log(`Wrote ${rows} rows to ${file}`)
  }
  console.log(`Restoring into ${location}`)
  if (settings.databaseUrl === undefined) leaveFilesToOwner(settings.dataDir)
  const { rows, leftOut } = await withClient(settings, async (client) => {
    await checkSuitable(client)
    return restore(client, file, await readMigrations())
  })
  console.log(`Restored ${rows} rows from ${file}`)
  if (leftOut.length > 0) console.log(`Left out another program's tables: ${leftOut.join(', ')}`)
})
