import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { chmodSync, chownSync, existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  connectClient,
  createEmbeddedDatabase,
  createFaultySystem,
  refusalOf,
  runBuilt,
  signIn,
  spawnServer,
  startTestServer,
} from '../testing/index.ts'
import { everythingIn } from './data-folder.ts'

async function setUp() {
  const [database, system] = [await createEmbeddedDatabase(), createFaultySystem()]
  onTestFinished(() => system.remove().then(database.remove))
  return { env: database.env, folder: database.env.DATA_DIR, system, database }
}

async function gameOn({ url }) {
  const { token } = await signIn(url)
  const { games } = connectClient(url, token).http
  const seats = [{ name: 'Ana' }, { name: 'Bo' }]
  const { code } = await games.create.mutate({ requestId: randomUUID(), seats, start: true })
  await games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  return { token, code, roll: (index) => games.roll.mutate({ code, index }) }
}

/** A failed start or command prints its cause and remedy on one line, and nothing else. */
const oneLine = (...parts) => new RegExp(`^.*${parts.join('.*')}.*\\n$`)

test('while the disk is nearly full it says so and waits, and then plays on', async () => {
  const { env, folder, system } = await setUp()
  const server = await system.spawnServer(env)
  const health = async () => (await fetch(`${server.url}/healthz`)).status
  const { roll } = await gameOn(server)
  await roll(0)

  system.set({ freeBytes: 20e6 })
  expect(await health()).toBe(503)
  expect(await refusalOf(roll(1))).toMatchObject({ code: 'database-away', retryable: true })
  await expect(signIn(server.url)).rejects.toThrow('503')
  expect(server.output().split(`The disk that holds ${folder} is full`)).toHaveLength(2)
  expect(server.output()).not.toContain('"level":"error"')

  system.set({})
  expect(await health()).toBe(200)
  expect(await roll(1)).toMatchObject({ index: 1 })
  system.set({ freeBytes: 0 })
  expect(await server.stop('SIGTERM')).toBe(0)
  await expect(system.spawnServer(env)).rejects.toThrow(oneLine(folder, 'is full', 'Free some'))
})

test('a first start needs room for the database that it makes, and says how much', async () => {
  const { folder, system } = await setUp()
  system.set({ freeBytes: 50e6 })
  await expect(system.spawnServer({ DATA_DIR: join(folder, 'new') })).rejects.toThrow(
    oneLine('is full', 'at least 74 MB'),
  )
})

test('a DATA_DIR that is a file is refused in one line', async () => {
  await expect(spawnServer({ DATA_DIR: import.meta.filename })).rejects.toThrow(
    oneLine('is not a folder', 'Set DATA_DIR'),
  )
})

test.each([
  [{ write: 'ENOSPC' }, 'is full'],
  [{ syncFile: 'EIO' }, 'failed (EIO'],
  [{ syncFile: 'EPERM' }, 'failed (EPERM'],
])('on %j it names the disk and exits, and has lost no answered roll', async (fault, words) => {
  const { env, folder, system, database } = await setUp()
  const server = await system.spawnServer(env)
  const { token, code, roll } = await gameOn(server)
  const { faces } = await roll(0)
  system.set(fault)
  await expect(roll(1)).rejects.toThrow()
  expect(await server.exited).toBe(1)
  expect(server.output()).toContain(`The disk that holds ${folder} ${words}`)

  const next = await startTestServer({ database })
  onTestFinished(next.close)
  const { turns } = await next.connect({ token }).http.games.get.query({ code })
  expect(turns[0].faces).toEqual(faces)
})

test('where folders cannot be synced, as on Windows, it is made, checkpoints and stops', async () => {
  const { folder, system } = await setUp()
  system.set({ syncFolder: 'EPERM' })
  // What a first start that was cut short leaves behind.
  const DATA_DIR = join(folder, 'new')
  mkdirSync(join(DATA_DIR, 'postgres.new'), { recursive: true })
  writeFileSync(join(DATA_DIR, 'postgres.new', 'PG_VERSION'), '19')
  const server = await system.spawnServer({ DATA_DIR })
  await (await gameOn(server)).roll(0)
  expect(await server.stop('SIGTERM')).toBe(0)
}, 120_000)

test.each([
  ['PG_VERSION', '17\n', oneLine('from PostgreSQL 17', 'restore')],
  ['global/pg_control', 'damaged', oneLine('stopped', 'pg_control', 'restore a backup')],
])('a folder whose %s holds %j is refused in one line', async (file, content, line) => {
  const { env, folder } = await setUp()
  writeFileSync(join(folder, 'postgres', file), content)
  await expect(spawnServer(env)).rejects.toThrow(line)
})

test("no other user can reach the database's files, though the data folder is open", async () => {
  const { folder, database } = await setUp()
  for (const path of [folder, join(folder, 'postgres')]) chmodSync(path, 0o755)
  await (await startTestServer({ database })).close()
  expect(lstatSync(join(folder, 'postgres')).mode & 0o077).toBe(0)
})

test('a password is reset while the server runs', async () => {
  const { env, database } = await setUp()
  const server = await startTestServer({ database })
  onTestFinished(server.close)
  const ana = await server.account()
  const reset = (email) => runBuilt('admin/reset-password.js', env, email)
  await expect(reset('bo@example.org')).rejects.toThrow('No account has the address bo@example.org')
  const [, password] = / is (\w+)\n/.exec((await reset(ana.email)).stdout)
  expect(await ana.http.server.me.query()).toBeNull()
  expect((await signIn(server.url, 'sign-in/email', { email: ana.email, password })).id).toBe(
    ana.id,
  )
})

// Only root can make files for another user.
describe.runIf(process.getuid?.() === 0)("in a service's folder", () => {
  const service = 54_321

  async function servicesFolder() {
    const { env, folder, database } = await setUp()
    const server = await startTestServer({ database })
    const { email } = await server.account()
    await server.close()
    for (const path of everythingIn(folder)) chownSync(path, service, service)
    return { env, folder, email }
  }

  test("root's commands leave no file of root's, and root's server is refused", async () => {
    const { env, folder, email } = await servicesFolder()
    const { folder: elsewhere } = await setUp()
    const [file, DATA_DIR] = [join(elsewhere, 'backup'), join(elsewhere, 'restored')]
    mkdirSync(DATA_DIR)
    chownSync(DATA_DIR, service, service)

    await runBuilt('backup/command.js', env, 'backup', file)
    await runBuilt('admin/reset-password.js', env, email)
    await runBuilt('backup/command.js', { DATA_DIR }, 'restore', file)
    expect(existsSync(join(DATA_DIR, 'postgres'))).toBe(true)
    const paths = [...everythingIn(folder), ...everythingIn(DATA_DIR)]
    expect(paths.filter((path) => lstatSync(path).uid !== service)).toEqual([])
    await expect(spawnServer(env)).rejects.toThrow(oneLine(`belongs to user ${service}`, 'chown'))
  }, 180_000)

  test('one file of another owner is named, with the command that mends it', async () => {
    const { folder } = await servicesFolder()
    const file = join(folder, 'postgres', 'global', 'pg_control')
    chownSync(file, 0, 0)
    chmodSync(file, 0o600)
    const module = new URL('../../dist/database/data-folder.js', import.meta.url)
    const script = `const { claimFolder } = await import('${module}')
      process.setgid(${service})
      process.setuid(${service})
      claimFolder(process.argv[1])`
    await expect(
      promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, folder]),
    ).rejects.toThrow(new RegExp(`may not use ${file}.*chown -RH ${service} "${folder}"`))
  })
})
