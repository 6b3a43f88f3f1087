import { randomUUID } from 'node:crypto'
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { sessionsEndedChannel } from '../accounts/accounts.ts'
import type { Database } from '../database/database.ts'
import { OperatorError } from '../operator/errors.ts'
import { type Platform, repeat } from '../platform.ts'
import { logDone } from './store/audit.ts'
import { findPerson, readAdmins, setPassword, withPeopleLock } from './store/people.ts'

export interface Reset {
  readonly email: string
  /** Of the new password. */
  readonly hash: string
}

/** Sets an account's password, and signs it out everywhere. */
export async function resetPassword(database: Database, { email, hash }: Reset): Promise<void> {
  const userId = await withPeopleLock(database.prisma, async (transaction) => {
    const found = await findPerson(transaction, email)
    if (!found?.email) {
      const admins = (await readAdmins(transaction)).map((admin) => admin.email).join(', ')
      throw new OperatorError(`No account has the address ${email}. Admins: ${admins || 'none'}.`)
    }
    await setPassword(transaction, found.id, hash)
    await logDone(transaction, { actorId: null, action: 'reset-password', userId: found.id })
    return found.id
  })
  await database.notify(sessionsEndedChannel, userId)
}

// Only one process can open the embedded database, so the command asks a running server, by a file
// in the data folder: whoever can write there could replace the database anyway. The command leaves
// NAME.asked, and the server renames it NAME.taken and answers in NAME.done, which holds any fault.

const POLL_MS = 500
const PATIENCE_MS = 20_000

function requestsIn(dataDir: string): string {
  return join(dataDir, 'requests')
}

/** So that no reader finds half of it. It is readable by all, in a folder that is not. */
function writeWhole(path: string, text: string): void {
  writeFileSync(`${path}.partial`, text)
  chmodSync(`${path}.partial`, 0o644)
  renameSync(`${path}.partial`, path)
}

/** Carries out the resets that the command asks of this server. */
export function servePasswordResets(platform: Platform): void {
  if (!platform.database.embedded) return
  const folder = requestsIn(platform.settings.dataDir)
  // Whoever left a request for an earlier server is no longer there to learn the password.
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { mode: 0o700 })
  repeat(platform, POLL_MS, 'answering a command', async () => {
    for (const name of (await readdir(folder)).filter((name) => name.endsWith('.asked'))) {
      const request = join(folder, name.slice(0, -'.asked'.length))
      renameSync(`${request}.asked`, `${request}.taken`)
      const reset: Reset = JSON.parse(readFileSync(`${request}.taken`, 'utf8'))
      const fault = await resetPassword(platform.database, reset).then(
        () => '',
        (error: Error) => error.message || 'The server failed.',
      )
      writeWhole(`${request}.done`, fault)
    }
  })
}

/** Has the server that is running on a data folder reset a password. */
export async function askServerToReset(dataDir: string, reset: Reset): Promise<void> {
  const request = join(requestsIn(dataDir), randomUUID())
  process.once('exit', () => {
    for (const stage of ['asked.partial', 'asked', 'taken', 'done']) {
      rmSync(`${request}.${stage}`, { force: true })
    }
  })
  if (existsSync(requestsIn(dataDir))) {
    writeWhole(`${request}.asked`, JSON.stringify(reset))
    for (let waited = 0; waited < PATIENCE_MS && !existsSync(`${request}.done`); waited += 100) {
      await sleep(100)
    }
  }
  const fault = existsSync(`${request}.done`)
    ? readFileSync(`${request}.done`, 'utf8')
    : `The process that is using ${dataDir} does not answer. Restart or stop it, and try again.`
  if (fault) throw new OperatorError(fault)
}
