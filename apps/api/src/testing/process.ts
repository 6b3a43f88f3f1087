import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

/** The built server, in a process of its own. */
export interface ServerProcess {
  readonly url: string
  readonly pid: number
  /** All that it has printed. */
  output(): string
  /** Its exit code, once it has ended. */
  readonly exited: Promise<number | null>
  /** Signals it and gives its exit code, which is null if the signal ended it. */
  stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<number | null>
}

const built = fileURLToPath(new URL('../../dist/', import.meta.url))

/** Starts it with these settings and no others. If it exits instead, the error is its output. */
export function spawnServer(
  env: Record<string, string>,
  nodeFlags: string[] = [],
  folder: string = built,
): Promise<ServerProcess> {
  const child = spawn(process.execPath, [...nodeFlags, join(folder, 'main.js')], {
    env: { PORT: '0', SETTINGS_FILE: devNull, ...env },
  })
  const kill = () => child.kill('SIGKILL')
  process.once('exit', kill)
  const closed = once(child, 'close').finally(() => process.off('exit', kill))
  const exited = closed.then(() => child.exitCode)
  let output = ''

  function stop(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal)
    return exited
  }

  return new Promise((started, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text
        const url = /is ready at (\S+)\n/.exec(output)?.[1]
        if (url !== undefined) started({ url, pid: child.pid!, output: () => output, exited, stop })
      })
    }
    closed.then(() => reject(new Error(output)), reject)
  })
}

/**
 * Runs a command with these settings and no others. `script` is one of the built ones, such as
 * `backup/command.js`, or a whole path.
 */
export function runBuilt(
  script: string,
  env: Record<string, string>,
  ...words: string[]
): Promise<{ stdout: string; stderr: string }> {
  const options = { env: { SETTINGS_FILE: devNull, ...env } }
  return promisify(execFile)(process.execPath, [resolve(built, script), ...words], options)
}

/** How the system under a server misbehaves. The first three are error codes, such as `EIO`. */
export interface Faults {
  readonly write?: string
  readonly syncFile?: string
  readonly syncFolder?: string
  readonly freeBytes?: number
  readonly clockShiftMs?: number
}

/** A system whose disk and clock do as a test says, for the servers that are started on it. */
export interface FaultySystem {
  set(faults: Faults): void
  spawnServer(env: Record<string, string>): Promise<ServerProcess>
  /** Ends those servers. */
  remove(): Promise<void>
}

export function createFaultySystem(): FaultySystem {
  const folder = mkdtempSync(join(tmpdir(), 'ladders-faults-'))
  const file = join(folder, 'faults.json')
  const flags = ['--import', new URL('./faults.js', import.meta.url).href]
  const servers: ServerProcess[] = []

  function set(faults: Faults): void {
    writeFileSync(`${file}.new`, JSON.stringify(faults))
    renameSync(`${file}.new`, file)
  }

  set({})
  return {
    set,
    async spawnServer(env) {
      servers.push(await spawnServer({ ...env, FAULTS: file }, flags))
      return servers.at(-1)!
    },
    async remove() {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')))
      rmSync(folder, { recursive: true })
    },
  }
}
