import { randomBytes } from 'node:crypto'
import { hashPassword } from 'better-auth/crypto'
import { sessionsEndedChannel } from '../auth/accounts.ts'
import { openDatabase } from '../database/database.ts'
import { createLog } from '../operation/log.ts'
import { exitWith, OperatorError } from '../operator-error.ts'
import { readSettings } from '../settings.ts'
import { logDone } from './store/audit.ts'
import { findPerson, inTurn, readAdmins, setPassword } from './store/people.ts'

/** The password is made up here, since one that is typed would stay in the shell's history. */
async function main([email, ...rest]: string[]): Promise<void> {
  if (!email?.includes('@') || rest.length > 0) {
    throw new OperatorError('Usage: npm run reset-password EMAIL')
  }
  const settings = readSettings(process.env)
  const database = await openDatabase(settings, createLog(settings.logLevel))
  try {
    const password = randomBytes(12).toString('hex')
    const hash = await hashPassword(password)
    const person = await inTurn(database.prisma, async (transaction) => {
      const found = await findPerson(transaction, email.trim())
      if (!found?.email) {
        const admins = (await readAdmins(transaction)).map((admin) => admin.email).join(', ')
        throw new OperatorError(`No account has the address ${email}. Admins: ${admins || 'none'}.`)
      }
      await setPassword(transaction, found.id, hash)
      await logDone(transaction, { actorId: null, action: 'reset-password', userId: found.id })
      return found
    })
    console.log(`The new password for ${person.email} is ${password}`)
    console.log('They have been signed out everywhere, and can change it at /account.')
    await database.notify(sessionsEndedChannel, person.id)
  } finally {
    await database.close()
  }
}

await main(process.argv.slice(2)).catch(exitWith)
