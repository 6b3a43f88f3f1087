import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { createEmbeddedDatabase, startPostgres, type TestDatabase } from '@ladders/api/testing'
import { exportAll } from './exporting.ts'
import { rollsDuring } from './live-games.ts'
import { groupsOf } from './requests.ts'
import { setStage } from './stage.ts'
import { timeGroup } from './timing.ts'

const TARGET_MS = 100

const { values: flags } = parseArgs({
  options: { json: { type: 'boolean' }, games: { type: 'string', default: '100000' } },
})
const games = Number(flags.games)
if (!(games >= 10_000 && games <= 1_000_000 && games % 10 === 0)) {
  console.error('--games takes a multiple of 10, from 10000 to 1000000.')
  process.exit(2)
}

async function measure(name: string, database: TestDatabase, size: number) {
  console.error(`Filling ${name} with ${size} games`)
  const stage = await setStage(database, size).catch(async (error: unknown) => {
    await database.remove()
    throw error
  })
  try {
    const groups = await groupsOf(stage)
    const requests: Record<string, Awaited<ReturnType<typeof timeGroup>>> = {}
    for (const [row, group] of Object.entries(groups)) requests[row] = await timeGroup(group)
    const exports = { csv: await exportAll(stage, 'csv'), jsonl: await exportAll(stage, 'jsonl') }

    const everything = Object.values(groups).flat()
    const forSeconds = (work: () => Promise<unknown>) =>
      rollsDuring(stage.server.url, async () => {
        for (const end = Date.now() + 4000; Date.now() < end; ) await work()
      })
    let next = 0
    const rollsWhile = {
      'no admin is at work': await forSeconds(() => sleep(100)),
      // A stride that shares no factor with their number mixes all kinds of request.
      'an admin makes requests without pause': await forSeconds(() =>
        Promise.all([everything[(next++ * 101) % everything.length]![1](), sleep(10)]),
      ),
      'an admin exports without pause': await forSeconds(() => exportAll(stage, 'csv')),
    }
    const worstP95Ms = Math.max(...Object.values(requests).map(({ p95 }) => p95))
    return { games: size, rolls: stage.rolls, worstP95Ms, requests, exports, rollsWhile }
  } finally {
    await stage.server.stop('SIGTERM')
    await database.remove()
  }
}

const postgres = await startPostgres()
const onServer = { env: { DATABASE_URL: postgres.url }, remove: postgres.remove }
const results = {
  postgres: await measure('PostgreSQL', onServer, games),
  embedded: await measure('the embedded database', await createEmbeddedDatabase(), games / 10),
}

if (flags.json) console.log(JSON.stringify(results))
else {
  for (const [name, result] of Object.entries(results)) {
    console.log(`\n${name}: ${result.games} games, ${result.rolls} rolls. Times are in ms.`)
    console.table(result.requests)
    console.log(`The worst p95 is ${result.worstP95Ms} ms, against a target of ${TARGET_MS} ms.`)
    for (const [format, { seconds, megabytes, serverMb }] of Object.entries(result.exports)) {
      const memory = serverMb.join(', ')
      console.log(`All as ${format}: ${megabytes} MB in ${seconds} s; server at ${memory} MB.`)
    }
    console.log('A roll is answered in this time while:')
    console.table(result.rollsWhile)
  }
}
