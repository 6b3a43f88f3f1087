import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { type Comparison, compare } from '../analysis/timing.ts'
import { temporaryFolder } from '../peers.ts'

/** The last commit whose engine had no decisions. */
const BEFORE_DECISIONS = '0847361'
const ROOT = join(import.meta.dirname, '..', '..')

/** A turn of a game without decisions, beside the same turn in an engine that has none, built from the history. */
export function measurePlainTurn(): Promise<Comparison> {
  const before = temporaryFolder()
  const paths = ['tsconfig.base.json', 'packages/engine']
  const input = execFileSync('git', ['archive', BEFORE_DECISIONS, ...paths], { cwd: ROOT })
  execFileSync('tar', ['-x', '-C', before], { input })
  execFileSync('pnpm', ['exec', 'tsc', '-p', join(before, 'packages/engine')], {
    cwd: join(ROOT, 'bench'),
  })

  function rateOf(root: string): number {
    const flags = ['--import', 'tsx', join(import.meta.dirname, 'time-turns.ts'), root]
    return Number(execFileSync(process.execPath, flags, { encoding: 'utf8' }))
  }
  const row = { work: 'an engine turn without decisions', unit: 'turns/s', target: 0.95 }
  return compare(
    row,
    () => rateOf(ROOT),
    () => rateOf(before),
  )
}
