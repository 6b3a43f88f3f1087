import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { describeClasses, measureClasses } from './classes.ts'
import { describeFiles, measureFiles } from './files.ts'
import { describeProjector, measureProjector } from './projector.ts'

const { values: flags } = parseArgs({
  options: { json: { type: 'boolean' }, only: { type: 'string', default: '' } },
})
// Exiting ends the processes that this one started.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

const machine = `${cpus().length} cores, ${process.arch}, Node ${process.versions.node}`
const results: Record<string, unknown> = { machine }
if (!flags.json) console.log(machine)

async function run<Result>(
  name: string,
  measure: () => Promise<Result>,
  describe: (result: Result) => string,
): Promise<void> {
  if (!new RegExp(flags.only).test(name)) return
  console.error(`Timing ${name}`)
  const result = await measure()
  results[name] = result
  if (!flags.json) console.log(`\n${describe(result)}`)
}

await run('classes', measureClasses, describeClasses)
await run('projector', measureProjector, describeProjector)
await run('files', measureFiles, describeFiles)
if (flags.json) console.log(JSON.stringify(results))
process.exit(0)
