import pg from 'pg'
import { afterAll, expect, test } from 'vitest'
import { listenerName } from '../database/remote.ts'
import {
  bearer,
  openSocket,
  postAuth,
  refusalOf,
  spawnServer,
  startPostgres,
  startTestServer,
} from '../testing/index.ts'
import { closeCodes } from './calls/player-socket.ts'

const postgres = await startPostgres()
const database = { env: { DATABASE_URL: postgres.url } }
const start = () => startTestServer({ database, env: { LOG_LEVEL: 'silent' } })
// They start together, so both find the database empty.
const [one, other] = await Promise.all([start(), start()])
afterAll(async () => {
  await Promise.all([one.close(), other.close()])
  await postgres.remove()
})

const health = async () => (await fetch(`${one.url}/healthz`)).status

async function socketOn(server, headers) {
  const socket = await openSocket(server.url, headers)
  expect((await socket.call('query', 'server.me')).result.data).not.toBeNull()
  return socket
}

test('a cookie signed by one process is good on another', async () => {
  const response = await postAuth(one.url, 'sign-in/anonymous')
  await socketOn(other, { cookie: response.headers.get('set-cookie').split(';')[0] })
})

test("ending a user's sessions closes their sockets in every process", async () => {
  const guest = await one.guest()
  const sockets = [await socketOn(one, bearer(guest)), await socketOn(other, bearer(guest))]
  await one.platform.accounts.disconnect(guest.id)
  for (const { closed } of sockets) expect(await closed).toBe(closeCodes.sessionEnded)
})

test('an admin removed while the listening connection was down loses their socket', async () => {
  const admin = await one.admin()
  const socket = await socketOn(other, bearer(admin))
  const client = new pg.Client(postgres.url)
  await client.connect()
  await client.query('UPDATE "User" SET role = NULL')
  await client.query(
    'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1',
    [listenerName],
  )
  await client.end()
  expect(await socket.closed).toBe(closeCodes.sessionEnded)
})

test('while the database is away everything fails retryably, and then works again', async () => {
  const guest = await one.guest()
  const request = { requestId: crypto.randomUUID(), seats: [{ name: 'Ana' }] }
  await guest.ws.server.me.query()
  await postgres.crash()

  expect(await health()).toBe(503)
  for (const client of [guest.ws, guest.http]) {
    const refusal = await refusalOf(client.games.create.mutate(request))
    expect(refusal).toMatchObject({ code: 'database-away', retryable: true })
  }
  expect((await postAuth(one.url, 'sign-in/anonymous')).status).toBe(503)
  expect((await fetch(`${one.url}/api/auth/get-session`, { headers: bearer(guest) })).status).toBe(
    503,
  )
  expect(await (await openSocket(one.url, bearer(guest))).closed).toBe(closeCodes.databaseAway)
  await expect(spawnServer(database.env)).rejects.toThrow(/^Cannot use DATABASE_URL: .*\n$/)

  await postgres.start()
  await expect.poll(health).toBe(200)
  const { code } = await guest.ws.games.create.mutate(request)
  expect((await guest.http.games.create.mutate(request)).code).toBe(code)
})
