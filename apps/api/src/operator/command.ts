import { constants } from 'node:os'
import { exitWith } from './errors.ts'
import { loadSettings, type Settings } from './settings.ts'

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
