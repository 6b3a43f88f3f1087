import { statSync } from 'node:fs'
import { constants } from 'node:os'
import { explained, postgresFolder } from '../database/data-folder.ts'
import { exitWith, OperatorError } from '../operator-error.ts'
import { loadSettings, type Settings } from '../settings.ts'

/** Runs one of the operator's commands, with the settings that the server has. */
export async function runCommand(
  command: (words: string[], settings: Settings) => Promise<void>,
): Promise<void> {
  // By default a signal would skip the tidying up that is registered for `exit`.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]))
  }
  try {
    await command(process.argv.slice(2), loadSettings(process.env))
  } catch (error) {
    exitWith(error)
  }
}

/** A command that reads data must not make an empty database where it finds none. */
export function requireData({ dataDir }: Settings): void {
  try {
    if (statSync(postgresFolder(dataDir), { throwIfNoEntry: false })) return
  } catch (error) {
    throw explained(error, dataDir)
  }
  throw new OperatorError(
    `There is no database in ${dataDir}. Give this command the server's DATA_DIR or DATABASE_URL, or put that in ladders.env for both.`,
  )
}
