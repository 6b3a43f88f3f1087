// Prints the turns a CPU-second of the engine in a checkout. Each engine gets a process, so that
// neither shapes how the other is compiled.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { median, perCpuSecond } from '../analysis/timing.ts'
import { playTurns } from '../analysis/turns.ts'

const load = (file: string) =>
  import(pathToFileURL(join(process.argv[2]!, 'packages/engine/dist', file)).href)
const engine = await load('index.js')
const board = (await load('built-in-boards.js')).builtInBoard('reference')
const rates = Array.from({ length: 7 }, () => perCpuSecond(() => playTurns(engine, board, 500_000)))
console.log(median(rates))
