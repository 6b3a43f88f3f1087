import { OperatorError } from './operator-error.ts'
import { startServer } from './server.ts'
import { readSettings } from './settings.ts'

try {
  const server = await startServer(readSettings(process.env))
  console.log(`Ladders is ready at ${server.url}`)
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => server.close().then(() => process.exit(0)))
  }
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error)
  process.exit(1)
}
