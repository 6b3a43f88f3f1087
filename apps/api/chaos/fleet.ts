import { randomInt } from 'node:crypto'
import { WebSocket } from 'ws'
import { choosePort } from '../src/testing/ports.ts'
import { type ServerProcess, spawnServer } from '../src/testing/process.ts'

/** API processes on one database, and every socket that players have open to them. */
export class Fleet {
  readonly #env: Record<string, string>
  readonly #ports: number[] = []
  readonly #running: ServerProcess[] = []
  readonly #everRun: ServerProcess[] = []
  readonly #sockets = new Set<WebSocket>()

  constructor(database: Record<string, string>) {
    // Players name their own addresses, as a proxy would for them.
    this.#env = { ...database, PROXIES: '1', LOG_LEVEL: 'error' }
  }

  async start(processes: number): Promise<void> {
    while (this.#ports.length < processes) this.#ports.push(await choosePort())
    await Promise.all(this.#ports.map((_port, at) => this.#spawn(at)))
  }

  /** Any one of them, up or not, as a load balancer with no sticky routing would choose. */
  anyUrl(): string {
    return `http://127.0.0.1:${this.#ports[randomInt(this.#ports.length)]}`
  }

  /** A WebSocket class whose instances can be dropped, and which send some headers. */
  socketClass(headers: Record<string, string>): typeof globalThis.WebSocket {
    const sockets = this.#sockets
    return class extends WebSocket {
      constructor(url: string) {
        super(url, { headers })
        sockets.add(this.once('close', () => sockets.delete(this)))
      }
    } as unknown as typeof globalThis.WebSocket
  }

  async killOne(): Promise<void> {
    const at = randomInt(this.#ports.length)
    await this.#running[at]!.stop('SIGKILL')
    await this.#spawn(at)
  }

  dropHalfTheSockets(): void {
    for (const socket of this.#sockets) if (randomInt(2) === 0) socket.terminate()
  }

  /** The lines that any process has logged as errors. An outage is only a warning. */
  errors(): string[] {
    return this.#everRun.flatMap(({ output }) => output().match(/^.*"level":"error".*$/gm) ?? [])
  }

  async stop(): Promise<void> {
    await Promise.all(this.#running.map((server) => server.stop('SIGKILL')))
  }

  async #spawn(at: number): Promise<void> {
    const server = await spawnServer({ ...this.#env, PORT: `${this.#ports[at]}` })
    this.#running[at] = server
    this.#everRun.push(server)
  }
}
