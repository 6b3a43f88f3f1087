import { resolve } from 'node:path'
import { connect } from '../database/database.ts'
import { readMigrations } from '../database/migrations.ts'
import { createLog } from '../operation/log.ts'
import { exitWith, OperatorError } from '../operator-error.ts'
import { readSettings } from '../settings.ts'
import { backUp } from './back-up.ts'
import { restore } from './restore.ts'

async function main([action, name, ...rest]: string[]): Promise<void> {
  if (name === undefined || rest.length > 0 || (action !== 'backup' && action !== 'restore')) {
    throw new OperatorError('Usage: npm run backup FILE, or npm run restore FILE')
  }
  const file = resolve(process.env.INIT_CWD ?? '', name)
  const settings = readSettings(process.env)
  const connections = await connect(settings, createLog(settings.logLevel))
  try {
    const report = await connections.withClient(async (client) =>
      action === 'backup'
        ? `Wrote ${await backUp(client, file)} rows to ${file}`
        : `Restored ${await restore(client, file, await readMigrations())} rows from ${file}`,
    )
    console.log(report)
  } finally {
    await connections.close()
  }
}

await main(process.argv.slice(2)).catch(exitWith)
