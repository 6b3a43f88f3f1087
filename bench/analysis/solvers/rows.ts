import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { type Case, cases } from './cases.ts'

/** One measured row. */
export interface SolverRow {
  readonly work: string
  readonly milliseconds: number
  readonly megabytes: number
  readonly peer: { readonly name: string; readonly milliseconds: number } | null
  readonly target: string
  readonly met: boolean
}

const here = import.meta.dirname
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** Measures each solver beside its peer, and throws if their answers differ. */
export function measureSolvers(): SolverRow[] {
  return cases.map((row, index) => {
    const { work, target } = row
    const command = ['--import', 'tsx', join(here, 'time-case.ts'), String(index)]
    const ours = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }))
    const milliseconds = median(ours.batches)
    const measured = { work, milliseconds, megabytes: ours.megabytes }
    if ('milliseconds' in target) {
      const met = milliseconds <= target.milliseconds
      return { ...measured, peer: null, target: `${target.milliseconds} ms`, met }
    }

    const theirs = timePeer(row, target.peer === 'dense')
    if (!(Math.abs(theirs.answer / ours.answer - 1) < 1e-9)) {
      throw new Error(`${work}: ${theirs.name} gives ${theirs.answer}, not ${ours.answer}.`)
    }
    const peer = { name: theirs.name, milliseconds: median(theirs.batches) }
    const small = ours.megabytes < (target.megabytes ?? Number.POSITIVE_INFINITY)
    return {
      ...measured,
      peer,
      target: `${target.times}x${target.megabytes ? `, under ${target.megabytes} MB` : ''}`,
      met: small && peer.milliseconds >= target.times * milliseconds,
    }
  })
}

function timePeer({ board, batches, calls }: Case, dense: boolean) {
  const output = execFileSync(process.env.PYTHON ?? 'python3', [join(here, 'peer.py')], {
    input: JSON.stringify({ board: board(), batches, calls, dense }),
    env: { ...process.env, OPENBLAS_NUM_THREADS: '1' },
    encoding: 'utf8',
  })
  return JSON.parse(output) as { name: string; batches: number[]; answer: number }
}
