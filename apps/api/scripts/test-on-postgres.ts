import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { startPostgres } from '../src/testing/postgres.ts'

const postgres = await startPostgres()
try {
  const vitest = spawn('vitest', ['run', ...process.argv.slice(2)], {
    env: { ...process.env, TEST_POSTGRES_URL: postgres.url },
    stdio: 'inherit',
  })
  await once(vitest, 'exit')
  process.exitCode = vitest.exitCode ?? 1
} finally {
  await postgres.remove()
}
