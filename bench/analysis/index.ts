import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { measureEngine } from './engine.ts'
import { measureSimulator } from './simulator.ts'
import { measureSolvers, type SolverRow } from './solvers/rows.ts'
import type { Comparison } from './timing.ts'

const { values: flags } = parseArgs({
  options: {
    json: { type: 'boolean' },
    only: { type: 'string', default: '' },
    // A new seed gives boards that nobody has tuned to.
    seed: { type: 'string', default: String(Date.now()) },
  },
})
const only = new RegExp(flags.only)
const tell = flags.json ? console.error : console.log
const machine = `${cpus().length} × ${cpus()[0]?.model} (${process.arch}), Node ${process.version}`
tell(`${machine}, seed ${flags.seed}`)

const simulator = []
for await (const row of measureSimulator(flags.seed, only)) simulator.push(showRates(row))
const engine = only.test('engine') ? showRates(await measureEngine()) : null
const solvers = only.test('solvers') ? measureSolvers().map(showTimes) : []
if (flags.json)
  console.log(JSON.stringify({ machine, seed: flags.seed, simulator, engine, solvers }))

function showRates(row: Comparison): Comparison & { met: boolean } {
  const { work, unit, ours, baseline, ratio, target } = row
  const millions = (rate: number) => `${Number((rate / 1e6).toPrecision(3))}M`
  const met = ratio >= target
  show(
    work,
    `${millions(ours)} ${unit}`,
    `${ratio.toFixed(2)}x ${millions(baseline)}`,
    `${target}x`,
    met,
  )
  return { ...row, met }
}

function showTimes(row: SolverRow): SolverRow {
  const { work, milliseconds, megabytes, peer, target, met } = row
  const against = peer ? `${(peer.milliseconds / milliseconds).toFixed(2)}x ${peer.name}` : ''
  show(work, `${milliseconds.toPrecision(3)} ms, ${Math.round(megabytes)} MB`, against, target, met)
  return row
}

function show(work: string, ours: string, against: string, target: string, met: boolean): void {
  tell(
    `${work.padEnd(44)} ${ours.padEnd(17)} ${against.padEnd(15)} ${met ? 'meets' : 'MISSES'} ${target}`,
  )
}
