import { parseArgs } from 'node:util'
import { createEmbeddedDatabase, createPostgresDatabase, startPostgres } from '@ladders/api/testing'
import { measureChurn } from './churn.ts'
import type { Contender } from './contender.ts'
import { startLadders } from './ladders.ts'
import { type Figures, type Load, measure } from './measure.ts'
import { startBoardgameIo } from './peers/boardgame-io.ts'
import { startColyseus } from './peers/colyseus.ts'
import { peakMegabytes } from './usage.ts'

type Start = (database: Record<string, string>) => Promise<Contender>
type Row = Figures & { readonly peakMb: number }

const { values: flags } = parseArgs({
  options: { json: { type: 'boolean' }, only: { type: 'string', default: '' } },
})
const wanted = (name: string) => new RegExp(flags.only).test(name)
if (process.platform !== 'linux') throw new Error('This benchmark reads CPU time from /proc.')
// Exiting ends the processes that this one started.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

const turns: Load = { board: 'long', games: 100, warmUpMs: 4000, timedMs: 6000 }
const wholeGames: Load = { ...turns, board: 'reference' }
const crowd: Load = { board: 'long', games: 5000, periodMs: 2000, warmUpMs: 4000, timedMs: 20_000 }

const ladders: Start = (database) => startLadders(database, turns.games)
const colyseusInsert: Start = (database) => startColyseus(database, 'single')
const colyseusBatched: Start = (database) => startColyseus(database, 'batched')
const runs: Record<string, [Start, Load]> = {
  ladders: [ladders, turns],
  colyseusInsert: [colyseusInsert, turns],
  colyseusBatched: [colyseusBatched, turns],
  boardgameIo: [startBoardgameIo, turns],
  laddersWholeGames: [ladders, wholeGames],
  colyseusInsertWholeGames: [colyseusInsert, wholeGames],
  ladders10000Players: [(database) => startLadders(database, crowd.games), crowd],
  laddersEmbedded: [ladders, turns],
}

const postgres = await startPostgres()
const rows: Record<string, Row> = {}
for (const [name, [start, load]] of Object.entries(runs).filter(([name]) => wanted(name))) {
  console.error(`Timing ${name}`)
  const embedded = name === 'laddersEmbedded'
  const database = await (embedded
    ? createEmbeddedDatabase()
    : createPostgresDatabase(postgres.url))
  const contender = await start(database.env)
  const figures = await measure(contender, embedded ? null : postgres.pid(), load)
  rows[name] = { ...figures, peakMb: peakMegabytes(contender.pid) }
  await contender.stop()
  await database.remove()
}
const liveMbByWave = wanted('churn')
  ? await measureChurn((await createPostgresDatabase(postgres.url)).env)
  : undefined
await postgres.remove()

function ratio(ours: string, theirs: string): number | undefined {
  const [a, b] = [rows[ours], rows[theirs]]
  return a && b && Number((a.turnsPerCpuSecond / b.turnsPerCpuSecond).toFixed(2))
}

const summary = {
  vsColyseusInsert: ratio('ladders', 'colyseusInsert'),
  vsBoardgameIo: ratio('ladders', 'boardgameIo'),
  vsColyseusBatched: ratio('ladders', 'colyseusBatched'),
  vsColyseusInsertWholeGames: ratio('laddersWholeGames', 'colyseusInsertWholeGames'),
  liveMbByWave,
}
if (flags.json) {
  console.log(JSON.stringify({ ...summary, runs: rows }))
} else {
  console.table(rows)
  for (const [name, value] of Object.entries(summary)) if (value) console.log(`${name}: ${value}`)
}
process.exit(0)
