import { measureEngine } from './engine.ts'
import { readFlags, show } from './report.ts'
import { measureSimulator } from './simulator.ts'
import { measureSolvers, type SolverRow } from './solvers/rows.ts'
import type { Comparison } from './timing.ts'

const run = readFlags()
const { json, only, seed, machine } = run

const simulator = []
for await (const row of measureSimulator(seed, only)) simulator.push(showRates(row))
const engine = only.test('engine') ? showRates(await measureEngine()) : null
const solvers = only.test('solvers') ? measureSolvers().map(showTimes) : []
if (json) console.log(JSON.stringify({ machine, seed, simulator, engine, solvers }))

function showRates(row: Comparison): Comparison & { met: boolean } {
  const { work, unit, ours, baseline, ratio, target } = row
  const millions = (rate: number) => `${Number((rate / 1e6).toPrecision(3))}M`
  const met = ratio >= target
  show(
    run,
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
  show(
    run,
    work,
    `${milliseconds.toPrecision(3)} ms, ${Math.round(megabytes)} MB`,
    against,
    target,
    met,
  )
  return row
}
