import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

const here = import.meta.dirname
const entryOf = (name: string) => join(here, name, 'index.ts')
const names = readdirSync(here).filter((name) => existsSync(entryOf(name)))
const [name = '', ...flags] = process.argv.slice(2)

if (!names.includes(name)) {
  console.error(`Usage: pnpm bench <${names.join('|')}> [--json]`)
  process.exit(2)
}

// The build reports on standard error, so that `--json` leaves one JSON object on standard output.
const build = spawnSync('turbo', ['run', 'build'], { cwd: join(here, '..'), stdio: [0, 2, 2] })
if (build.status !== 0) process.exit(1)

const run = spawnSync(process.execPath, ['--import', 'tsx', entryOf(name), ...flags], {
  cwd: here,
  stdio: 'inherit',
})
process.exit(run.status ?? 1)
