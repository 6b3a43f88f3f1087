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
  options: {
    json: { type: 'boolean' },
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '3' },
  },
})
const wanted = (name: string) => new RegExp(flags.only).test(name)
if (process.platform !== 'linux') throw new Error('This benchmark reads CPU time from /proc.')
// Exiting ends the processes that this one started.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

const turns: Load = { board: 'long', games: 100, warmUpMs: 4000, timedMs: 6000 }
const wholeGames: Load = { ...turns, board: 'reference' }
const crowd: Load = { board: 'long', games: 5000, periodMs: 2000, warmUpMs: 4000, timedMs: 120_000 }
// Paced, since one person may make only 100 calls a second.
const audience: Load = { ...turns, games: 1, onlookers: 98, periodMs: 10 }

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
  ladders100Subscribers: [ladders, audience],
  colyseusInsert100Subscribers: [colyseusInsert, audience],
  ladders10000Players: [(database) => startLadders(database, crowd.games), crowd],
  // V8 collects sooner when its heap has a low limit, as it has on a small machine.
  ladders10000PlayersSmallHeap: [
    (database) => startLadders(database, crowd.games, ['--max-old-space-size=512']),
    crowd,
  ],
  laddersEmbedded: [ladders, turns],
}

const postgres = await startPostgres()

async function time(name: string, start: Start, load: Load): Promise<Row> {
  console.error(`Timing ${name}`)
  const embedded = name === 'laddersEmbedded'
  const database = await (embedded
    ? createEmbeddedDatabase()
    : createPostgresDatabase(postgres.url))
  const contender = await start(database.env)
  const figures = await measure(contender, embedded ? null : postgres.pid(), load)
  const row = { ...figures, peakMb: peakMegabytes(contender.pid) }
  await contender.stop()
  await database.remove()
  return row
}

/** The run of median speed, whole, so that its figures agree with one another. */
function medianOf(rounds: Row[]): Row & { readonly rounds: number[] } {
  const speeds = rounds.map((row) => row.turnsPerCpuSecond)
  const ranked = rounds.toSorted((a, b) => a.turnsPerCpuSecond - b.turnsPerCpuSecond)
  return { ...ranked[(ranked.length - 1) >> 1]!, rounds: speeds }
}

// Contenders take turns, so that a slow minute on the machine falls on all of them.
const timed = new Map<string, Row[]>()
for (let round = 0; round < Number(flags.rounds); round++) {
  for (const [name, [start, load]] of Object.entries(runs)) {
    if (!wanted(name) || (load === crowd && round > 0)) continue
    timed.set(name, [...(timed.get(name) ?? []), await time(name, start, load)])
  }
}
const rows = Object.fromEntries([...timed].map(([name, rounds]) => [name, medianOf(rounds)]))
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
  vsColyseusInsert100Subscribers: ratio('ladders100Subscribers', 'colyseusInsert100Subscribers'),
  liveMbByWave,
}
if (flags.json) {
  console.log(JSON.stringify({ ...summary, runs: rows }))
} else {
  console.table(rows)
  for (const [name, value] of Object.entries(summary)) if (value) console.log(`${name}: ${value}`)
}
process.exit(0)
