import { readFlags, show } from '../analysis/report.ts'
import type { Comparison } from '../analysis/timing.ts'
import { measureOneToken } from './one-token.ts'
import { measurePlainTurn } from './plain-turn.ts'
import { measureTwoPlayers } from './two-players.ts'

const run = readFlags()
const { json, only, seed, machine } = run

const twoPlayers = []
if (only.test('two-players')) {
  for await (const row of measureTwoPlayers(seed)) twoPlayers.push(showRatio(row, 1e3, 'ms'))
}
const oneToken = (only.test('one-token') ? measureOneToken() : []).map((row) => {
  const met = row.milliseconds <= row.target
  show(run, row.work, `${row.milliseconds.toPrecision(3)} ms`, '', `${row.target} ms`, met)
  return { ...row, met }
})
const engine = only.test('engine') ? showRatio(await measurePlainTurn(), 1e9, 'ns') : null
if (json) {
  const vsC = twoPlayers[0]?.ratio ?? null
  console.log(JSON.stringify({ vsC, machine, seed, twoPlayers, oneToken, engine }))
}

function showRatio<Row extends Comparison>(
  row: Row,
  perSecond: number,
  unit: string,
): Row & { met: boolean } {
  const { work, ours, baseline, ratio, target } = row
  const time = (rate: number) => `${(perSecond / rate).toPrecision(3)} ${unit}`
  const met = ratio >= target
  show(run, work, time(ours), `${ratio.toFixed(2)}x ${time(baseline)}`, `${target}x`, met)
  return { ...row, met }
}
