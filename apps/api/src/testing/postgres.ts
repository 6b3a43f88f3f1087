import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { choosePort } from './ports.ts'

/** A real PostgreSQL with default durability, on loopback, in a temporary folder. */
export interface Postgres {
  readonly url: string
  pid(): number
  /** Stops it in immediate mode, as a crash would. */
  crash(): Promise<void>
  /** Starts it again on the same port and data. */
  start(): Promise<void>
  remove(): Promise<void>
}

/** Debian keeps the server's programs off the PATH. */
function findPrograms(): string {
  const debian = '/usr/lib/postgresql'
  const versions = existsSync(debian) ? readdirSync(debian).reverse() : []
  const found = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(debian, version, 'bin')),
  ].find((folder) => existsSync(join(folder, 'initdb')))
  if (found !== undefined) return found
  throw new Error('This needs a PostgreSQL server. Install one: apt-get install postgresql')
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']))
  return { uid: id('-u'), gid: id('-g') }
}

export async function startPostgres(): Promise<Postgres> {
  const programs = findPrograms()
  const user = unprivilegedUser()
  const folder = mkdtempSync(join(tmpdir(), 'ladders-postgres-'))
  const password = randomUUID()
  writeFileSync(join(folder, 'password'), password)
  if (user) chownSync(folder, user.uid, user.gid)
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } }
  const setUp = '-D data -U ladders -A scram-sha-256 --pwfile=password -E UTF8 --no-sync'
  execFileSync(join(programs, 'initdb'), setUp.split(' '), options)

  const port = await choosePort()
  const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-N', '200']
  let server: ChildProcess
  const quit = () => server.kill('SIGQUIT')
  process.once('exit', quit)

  function start(): Promise<void> {
    server = spawn(join(programs, 'postgres'), flags, options)
    let log = ''
    return new Promise((resolve, reject) => {
      server.stderr?.on('data', (text) => {
        log = (log + text).slice(-4000)
        if (log.includes('ready to accept connections')) resolve()
      })
      server.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${log}`)))
    })
  }

  async function crash(): Promise<void> {
    if (quit()) await once(server, 'exit')
  }

  await start()
  return {
    url: `postgres://ladders:${password}@127.0.0.1:${port}/postgres`,
    pid: () => server.pid!,
    crash,
    start,
    async remove() {
      process.off('exit', quit)
      await crash()
      rmSync(folder, { recursive: true })
    },
  }
}
