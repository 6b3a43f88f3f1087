import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { choosePort } from '@ladders/api/testing'

const MAIN = join(import.meta.dirname, '../apps/api/dist/main.js')
const START_TIMEOUT_MS = 90_000

/** Settings for a server, which may depend on the port that it was given. */
export type Settings = Record<string, string> | ((port: number) => Record<string, string>)

/** The built server in a process of its own, on an embedded database in a temporary folder. */
export class Server {
  readonly dataDir: string = mkdtempSync(join(tmpdir(), 'ladders-e2e-'))
  readonly port: number
  readonly url: string
  /** All that it has printed, over every start. */
  output = ''
  readonly #settings: Record<string, string>
  #process: ChildProcess | undefined

  private constructor(port: number, settings: Settings) {
    this.port = port
    this.url = `http://127.0.0.1:${port}`
    this.#settings = typeof settings === 'function' ? settings(port) : settings
  }

  static async launch(settings: Settings = {}): Promise<Server> {
    const server = new Server(await choosePort(), settings)
    try {
      await server.start()
    } catch (error) {
      await server.dispose()
      throw error
    }
    return server
  }

  /** Starts it, on the same port and data as before, and waits until it is ready. */
  async start(): Promise<void> {
    // Nothing else is inherited, so a DATABASE_URL in the shell can never be reached by a test.
    const env = {
      PATH: process.env.PATH,
      PORT: `${this.port}`,
      DATA_DIR: this.dataDir,
      SETTINGS_FILE: devNull,
    }
    const child = spawn(process.execPath, [MAIN], { env: { ...env, ...this.#settings } })
    this.#process = child
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text
      })
    }
    const deadline = Date.now() + START_TIMEOUT_MS
    while (child.exitCode === null && Date.now() < deadline) {
      const health = await fetch(`${this.url}/healthz`).catch(() => null)
      if (health?.ok) return
      await sleep(100)
    }
    throw new Error(`The server did not become ready:\n${this.output}`)
  }

  /** Ends it with SIGKILL, as a crash would. */
  async kill(): Promise<void> {
    const child = this.#process
    if (child?.kill('SIGKILL')) await once(child, 'exit')
  }

  async dispose(): Promise<void> {
    await this.kill()
    rmSync(this.dataDir, { recursive: true, force: true })
  }
}
