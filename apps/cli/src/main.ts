import { CommanderError } from 'commander'
import { program } from './program.ts'
import { complain } from './terminal.ts'

const REFUSED = 1
const MISUSED = 2

// A reader such as `head` may leave early, having had all that it wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit()
  complain(`The output could not be written: ${error.message}`)
  process.exit(REFUSED)
})
process.stderr.on('error', () => {})

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : MISUSED
  else {
    complain(error instanceof Error ? error.message : String(error))
    process.exitCode = REFUSED
  }
}
