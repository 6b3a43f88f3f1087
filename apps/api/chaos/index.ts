import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import pg from 'pg'
import { listenerName } from '../src/database/remote.ts'
import { createEmbeddedDatabase, startPostgres } from '../src/testing/index.ts'
import type { Fleet } from './fleet.ts'
import { runScenario } from './scenario.ts'

const { values } = parseArgs({ options: { short: { type: 'boolean' }, only: { type: 'string' } } })
const size = values.short ? { games: 40, races: 2, rounds: 1 } : { games: 200, races: 8, rounds: 3 }
const limitMs = 15 * 60_000

const processFaults = (fleet: Fleet) => ({
  'dropping half the sockets': () => fleet.dropHalfTheSockets(),
  'killing an API process': () => fleet.killOne(),
})

async function onPostgres(): Promise<string[]> {
  const postgres = await startPostgres()

  async function cutListeners(): Promise<void> {
    const client = new pg.Client(postgres.url)
    await client.connect()
    const cut = 'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1'
    await client.query(cut, [listenerName]).finally(() => client.end())
  }

  async function restart(): Promise<void> {
    await postgres.crash()
    await sleep(500)
    await postgres.start()
  }

  return runScenario({
    ...size,
    database: { DATABASE_URL: postgres.url },
    processes: 2,
    faults: (fleet) => ({
      ...processFaults(fleet),
      'cutting the listening connections': cutListeners,
      'restarting PostgreSQL in immediate mode': restart,
    }),
  }).finally(postgres.remove)
}

async function onEmbedded(): Promise<string[]> {
  const { env, remove } = await createEmbeddedDatabase()
  return runScenario({ ...size, database: env, processes: 1, faults: processFaults }).finally(
    remove,
  )
}

const runs = Object.entries({ postgres: onPostgres, embedded: onEmbedded }).filter(
  ([name]) => name === (values.only ?? name),
)
if (runs.length === 0)
  throw new Error('Usage: pnpm test:chaos [--short] [--only postgres|embedded]')

// Exiting ends the processes that this one started.
process.once('SIGTERM', () => process.exit(1))
setTimeout(() => {
  console.error('The chaos test ran out of time.')
  process.exit(1)
}, limitMs)

let failed = false
for (const [name, run] of runs) {
  console.log(name)
  const faults = await run()
  for (const fault of faults.slice(0, 20)) console.error(`  ${fault}`)
  console.log(faults.length === 0 ? '  passed' : `  FAILED, with ${faults.length} faults`)
  failed ||= faults.length > 0
}
process.exit(failed ? 1 : 0)
