import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import {
  bearer,
  createTestDatabase,
  openSocket,
  refusalOf,
  spawnServer,
  startTestServer,
} from '../testing/index.ts'
import { closeCodes } from './calls/player-socket.ts'

const newGame = () => ({ requestId: randomUUID(), seats: [{ name: 'Ana' }] })

async function start(options) {
  const server = await startTestServer(options)
  onTestFinished(server.close)
  return server
}

test('500 pupils behind one address arrive at once, each with a wrong code, and all get in', async () => {
  const server = await start({ limits: {} })
  const groups = await Promise.all(
    Array.from({ length: 100 }, async () => {
      const pupils = await Promise.all([0, 1, 2, 3, 4].map(server.guest))
      const { code } = await pupils[0].ws.games.create.mutate(newGame())
      await Promise.all(
        pupils.map(async ({ ws: { games } }, at) => {
          const wrong = await refusalOf(games.get.query({ code: 'BBBBBBBB' }))
          expect(wrong.code).toBe('game-not-found')
          if (at > 0) await games.join.mutate({ code, name: `Pupil ${at}` })
          await new Promise((onData, onError) =>
            games.subscribe.subscribe({ code }, { onData, onError }),
          )
        }),
      )
      return (await pupils[0].ws.games.get.query({ code })).seats.length
    }),
  )
  expect(groups).toEqual(Array(100).fill(5))
}, 180_000)

test("a guest's subscriptions are limited, and each way of ending one frees its place", async () => {
  const server = await start({ limits: { subscriptionsPerUser: 2 } })
  const guest = await server.guest()
  const { code } = await guest.http.games.create.mutate(newGame())
  const [one, other] = [
    await openSocket(server.url, bearer(guest)),
    await openSocket(server.url, bearer(guest)),
  ]
  async function subscribe(socket, input = { code }) {
    const { result, error } = await socket.call('subscription', 'games.subscribe', input)
    return result?.type ?? error.data.refusal.code
  }

  expect([await subscribe(one), await subscribe(one, {})]).toEqual(['started', 'invalid-input'])
  expect([await subscribe(one), await subscribe(other)]).toEqual([
    'started',
    'too-many-subscriptions',
  ])
  one.socket.send(JSON.stringify({ id: 1, method: 'subscription.stop' }))
  await expect.poll(() => subscribe(other)).toBe('started')
  one.socket.terminate()
  await expect.poll(() => subscribe(other)).toBe('started')
  expect(await subscribe(other)).toBe('too-many-subscriptions')

  const input = encodeURIComponent(JSON.stringify({ code }))
  const stream = await fetch(`${server.url}/trpc/games.subscribe?input=${input}`, {
    headers: bearer(guest),
  })
  expect(await stream.text()).toContain('needs-websocket')
})

test('a shutdown answers the calls in hand, then tells sockets to reconnect', async () => {
  const server = await startTestServer()
  const guest = await server.guest()
  const socket = await openSocket(server.url, bearer(guest))
  const { games } = server.services
  const gamesOf = games.gamesOf
  const slow = vi
    .spyOn(games, 'gamesOf')
    .mockImplementation((...all) => sleep(500).then(() => gamesOf(...all)))

  const answers = Promise.all([socket.call('query', 'games.mine'), guest.http.games.mine.query()])
  await expect.poll(() => slow.mock.calls.length).toBe(2)
  await server.close()
  expect(await answers).toMatchObject([{ result: { data: { games: [] } } }, { games: [] }])
  expect(await socket.closed).toBe(closeCodes.restarting)
})

test('the program serves metrics on their own port, logs JSON and exits on SIGTERM', async () => {
  const database = await createTestDatabase()
  onTestFinished(database.remove)
  const server = await spawnServer({ ...database.env, METRICS_PORT: '0' })
  await fetch(`${server.url}/trpc/server.me`)
  const metrics = await (await fetch(/Metrics are at (\S+)/.exec(server.output())[1])).text()
  expect(metrics).toContain('ladders_call_seconds_count{procedure="server.me"} 1')

  expect(await server.stop('SIGTERM')).toBe(0)
  const last = server.output().trim().split('\n').at(-1)
  expect(JSON.parse(last)).toMatchObject({ level: 'info', msg: 'draining' })
})

test('the program refuses an invalid setting with no stack trace', async () => {
  await expect(spawnServer({ PORT: '-1' })).rejects.toThrow(/^Some settings.*\n {2}PORT: .*\n$/)
})

test.each(['PORT', 'METRICS_PORT'])(
  'a %s that is taken is refused with the remedy',
  async (name) => {
    const { port } = new URL((await start()).url)
    const database = await createTestDatabase()
    onTestFinished(database.remove)
    await expect(startTestServer({ database, env: { [name]: port } })).rejects.toThrow(
      `Port ${port} is in use. Stop the program that has it, or set ${name} to another.`,
    )
  },
)
