import { execFileSync } from 'node:child_process'
import { chownSync, statSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { pino } from 'pino'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { readSettings } from '../operator/settings.ts'
import { runBuilt, spawnServer, startPostgres } from '../testing/index.ts'
import { openDatabase } from './database.ts'
import { faultOf } from './suitability.ts'

const postgres = await startPostgres()
const owner = new pg.Client(postgres.url)
await owner.connect()
afterAll(() => owner.end().then(postgres.remove))

const urlOf = (path) => new URL(path, postgres.url).href

async function open(DATABASE_URL, log = pino()) {
  const database = await openDatabase(readSettings({ DATABASE_URL }), log)
  onTestFinished(database.close)
  return database
}

test("times are right whatever the server's zone and the URL's options", async () => {
  await owner.query('CREATE DATABASE zoned')
  await owner.query("ALTER DATABASE zoned SET timezone = 'Asia/Tokyo'")
  await owner.query("ALTER DATABASE zoned SET datestyle = 'German'")
  const { prisma } = await open(urlOf('zoned?options=-c%20work_mem%3D9MB'))
  const seenAt = new Date('2030-01-02T03:04:05.678Z')
  await prisma.heartbeat.create({ data: { serverId: 'a', seenAt } })
  expect(
    await prisma.$queryRaw`SELECT "seenAt", extract(epoch FROM "seenAt")::float8 AS epoch,
      current_setting('work_mem') AS memory FROM "Heartbeat"`,
  ).toEqual([{ seenAt, epoch: seenAt / 1000, memory: '9MB' }])
})

test('a database that will not do is refused in one line, whose remedy works', async () => {
  await owner.query("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
  await expect(open(urlOf('latin'))).rejects.toThrow(/^.*is in LATIN1.*createdb.*UTF8.*$/)
  await expect(open(urlOf('missing'))).rejects.toThrow(/^.*does not exist.*createdb.*$/)

  await owner.query("CREATE ROLE guest LOGIN PASSWORD 'guest'")
  const asGuest = (name) => urlOf(name).replace(/\/\/.*@/, '//guest:guest@')
  for (const name of ['empty', 'filled']) {
    await owner.query(`CREATE DATABASE ${name}`)
    if (name === 'filled') await open(urlOf(name))
    const { message } = await open(asGuest(name)).catch((error) => error)
    await owner.query(/^Cannot use DATABASE_URL: .* run in psql: (.*)$/.exec(message)[1])
    expect(await (await open(asGuest(name))).isReachable()).toBe(true)
  }
})

test.each([
  ['a symbol in its password', postgres.url.replace('@', '#/@'), /percent-encode/],
  ['no password', postgres.url.replace(/:[^:]*@/, '@'), /Check its user and password/],
  ['TLS that the server lacks', `${postgres.url}?sslmode=require`, /leave out sslmode/],
  ['a missing certificate', `${postgres.url}?sslrootcert=missing.crt`, /whole path/],
])('a URL with %s gets that remedy, from the server and its commands', async (_, url, remedy) => {
  await expect(open(url)).rejects.toThrow(remedy)
  const reset = runBuilt('admin/reset-password.js', { DATABASE_URL: url }, 'ana@example.org')
  const { stderr } = await reset.catch((error) => error)
  expect(stderr).toMatch(/^Cannot use DATABASE_URL: .*\n$/)
  expect(stderr).toMatch(remedy)
})

test('a server older than 14 is refused', () => {
  const facts = { encoding: 'UTF8', role: 'a', name: 'b', mayCreate: true, otherOwner: null }
  expect(faultOf({ ...facts, version: 13 })).toMatch(/PostgreSQL 13.*14 or later/)
  expect(faultOf({ ...facts, version: 14 })).toBeNull()
})

test('a server that answers queries but takes no writes is not ready, and is named', async () => {
  const lines = []
  await owner.query('CREATE DATABASE stuck')
  const database = await open(urlOf('stuck'), pino({}, { write: (line) => lines.push(line) }))
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const fail = "DO $$ BEGIN RAISE SQLSTATE '53100'; END $$"
  await expect(database.prisma.$executeRawUnsafe(fail)).rejects.toThrow()
  expect(await database.isReachable()).toBe(false)
  expect(lines).toEqual([expect.stringContaining('disk is full')])
  vi.advanceTimersByTime(3001)
  expect(await database.isReachable()).toBe(true)
})

test('a self-signed certificate is refused in one line, and both of its remedies work', async () => {
  const folder = (await owner.query('SHOW data_directory')).rows[0].data_directory
  const [key, certificate] = [join(folder, 'server.key'), join(folder, 'server.crt')]
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1'.split(' ')
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' })
  chownSync(key, statSync(folder).uid, statSync(folder).gid)
  await owner.query('ALTER SYSTEM SET ssl = on')
  await owner.query('SELECT pg_reload_conf()')
  await expect.poll(async () => (await owner.query('SHOW ssl')).rows[0].ssl).toBe('on')

  const url = postgres.url.replace('127.0.0.1', 'localhost')
  await expect(spawnServer({ DATABASE_URL: `${url}?sslmode=require` })).rejects.toThrow(
    /^Cannot use DATABASE_URL: self.signed certificate.*sslrootcert=FILE.*sslmode=no-verify.*\n$/,
  )
  for (const query of [`sslmode=require&sslrootcert=${certificate}`, 'sslmode=no-verify']) {
    expect(await (await open(`${url}?${query}`)).isReachable()).toBe(true)
  }
})
