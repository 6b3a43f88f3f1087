import { randomBytes } from 'node:crypto'
import { hashPassword } from 'better-auth/crypto'
import { explained, FolderInUse, leaveFilesToOwner, requireData } from '../database/data-folder.ts'
import { describeLocation, openDatabase } from '../database/database.ts'
import { runCommand } from '../operator/command.ts'
import { OperatorError } from '../operator/errors.ts'
import { createLog } from '../operator/log.ts'
import { askServerToReset, resetPassword } from './password-resets.ts'

// The password is made up here, since one that is typed would stay in the shell's history.
await runCommand(async ([typed, ...rest], settings) => {
  if (!typed?.includes('@') || rest.length > 0) {
    throw new OperatorError('Usage: npm run reset-password EMAIL')
  }
  if (settings.databaseUrl === undefined) {
    requireData(settings.dataDir)
    leaveFilesToOwner(settings.dataDir)
  }
  console.log(`Using ${describeLocation(settings)}`)
  const password = randomBytes(12).toString('hex')
  const reset = { email: typed.trim().toLowerCase(), hash: await hashPassword(password) }
  try {
    const log = createLog(settings.logLevel)
    const database = await openDatabase(settings, log, { mustHoldData: true })
    await resetPassword(database, reset).finally(database.close)
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error
    await askServerToReset(settings.dataDir, reset).catch((fault: unknown) => {
      throw explained(fault, settings.dataDir)
    })
  }
  console.log(`The new password for ${reset.email} is ${password}`)
  console.log('They have been signed out everywhere, and can change it at /account.')
})
