import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { devNull } from 'node:os'
import { fileURLToPath } from 'node:url'

/** The built server, in a process of its own. */
export interface ServerProcess {
  readonly url: string
  readonly pid: number
  /** All that it has printed. */
  output(): string
  /** Signals it and gives its exit code, which is null if the signal ended it. */
  stop(signal: 'SIGTERM' | 'SIGKILL'): Promise<number | null>
}

const main = fileURLToPath(new URL('../../dist/main.js', import.meta.url))

/** Starts it with these settings and no others. If it exits instead, the error is its output. */
export function spawnServer(
  env: Record<string, string>,
  nodeFlags: string[] = [],
): Promise<ServerProcess> {
  const child = spawn(process.execPath, [...nodeFlags, main], {
    env: { PORT: '0', SETTINGS_FILE: devNull, ...env },
  })
  const kill = () => child.kill('SIGKILL')
  process.once('exit', kill)
  const closed = once(child, 'close').finally(() => process.off('exit', kill))
  let output = ''

  async function stop(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal)
    await closed
    return child.exitCode
  }

  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text
        const url = /is ready at (\S+)\n/.exec(output)?.[1]
        if (url !== undefined) resolve({ url, pid: child.pid!, output: () => output, stop })
      })
    }
    closed.then(() => reject(new Error(output)), reject)
  })
}
