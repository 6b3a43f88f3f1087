import { cpus } from 'node:os'
import { parseArgs } from 'node:util'

/** One run of a benchmark, as its flags ask for it. */
export interface Run {
  readonly json: boolean
  readonly only: RegExp
  readonly seed: string
  readonly machine: string
  /** Writes a line for people, keeping it off standard output under `--json`. */
  tell(line: string): void
}

/** Reads `--json`, `--only` and `--seed`, and names the machine. */
export function readFlags(): Run {
  const { json, only, seed } = parseArgs({
    options: {
      json: { type: 'boolean', default: false },
      only: { type: 'string', default: '' },
      // A new seed gives boards that nobody has tuned to.
      seed: { type: 'string', default: String(Date.now()) },
    },
  }).values
  const tell = json ? console.error : console.log
  const machine = `${cpus().length} × ${cpus()[0]?.model} (${process.arch}), Node ${process.version}`
  tell(`${machine}, seed ${seed}`)
  return { json, only: new RegExp(only), seed, machine, tell }
}

export function show(
  { tell }: Run,
  work: string,
  ours: string,
  against: string,
  target: string,
  met: boolean,
): void {
  tell(
    `${work.padEnd(52)} ${ours.padEnd(17)} ${against.padEnd(15)} ${met ? 'meets' : 'MISSES'} ${target}`,
  )
}
