import { randomUUID } from 'node:crypto'
import { choosePort, createTestDatabase, startTestServer } from '@ladders/api/testing'
import { createSecret } from '@ladders/fair-dice'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { connect, followGame, signIn, viewOf, withRetries } from './index.ts'

const database = await createTestDatabase()
const env = { PORT: String(await choosePort()) }
const serve = () => startTestServer({ database, env, tuning: { games: { pace: 0 } } })
let server = await serve()
afterAll(async () => {
  await server.close()
  await database.remove()
})

async function restart() {
  await server.close()
  server = await serve()
}

/** A game in play in which one client has both seats. */
async function game(rules = {}) {
  const client = connect(server.url, (await signIn(server.url)).token, { timeoutMs: 60_000 })
  onTestFinished(client.close)
  const { code } = await client.http.games.create.mutate({
    requestId: randomUUID(),
    board: { size: 40, jumps: [] },
    rules: { finish: 'pass', ...rules },
    seats: [{ name: 'Ana' }, { name: 'Bo' }],
    start: true,
  })
  await client.http.games.contribute.mutate({ code, randomness: createSecret() })
  const roll = (index) => withRetries(() => client.http.games.roll.mutate({ code, index }))
  return { ...client, code, roll }
}

test('a loop gets each roll once through a restart, and ends with the game', async () => {
  const { code, follow, roll, http } = await game()
  const onInterrupted = vi.fn()
  const seen = []
  let last: unknown
  for await (const { view, turns } of follow(code, { onInterrupted })) {
    seen.push(...turns)
    last = view
    if (turns.some(({ index }) => index === 2)) await restart()
    if (view.status === 'playing') await roll(view.turns.length)
  }
  const stored = viewOf(await http.games.get.query({ code }))
  expect(seen).toEqual(stored.turns)
  expect(last).toMatchObject({ status: 'finished', secret: stored.secret, states: stored.states })
  expect(onInterrupted).toHaveBeenCalled()
})

test('a loop is shown each open choice, through a restart, and gets its turn once', async () => {
  const { code, follow, roll, http } = await game({ dice: { faces: [5] }, choose: 'direction' })
  const [seen, offered] = [[], new Set()]
  for await (const { view, turns } of follow(code)) {
    seen.push(...turns)
    if (view.status !== 'playing') continue
    const { rolls: index, decision } = view.state
    if (!decision) await roll(index)
    else {
      if (offered.size === 0) await restart()
      offered.add(index)
      await withRetries(() => http.games.choose.mutate({ code, index, step: 5 }))
    }
  }
  expect(seen).toEqual(viewOf(await http.games.get.query({ code })).turns)
  expect([...offered]).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14])
})

test('a slow reader gets what it missed as one update', async () => {
  const { code, follow, roll, ws } = await game()
  const updates = follow(code)
  await updates.next()
  for (const index of [0, 1, 2]) await roll(index)
  await ws.server.me.query()
  expect((await updates.next()).value.turns.map(({ index }) => index)).toEqual([0, 1, 2])
})

test('a loop goes on from an earlier view', async () => {
  const { code, follow, roll, http } = await game()
  await roll(0)
  const from = viewOf(await http.games.get.query({ code }))
  await roll(1)
  const { view, turns } = (await follow(code, { from }).next()).value
  expect(view.turns).toHaveLength(2)
  expect(turns).toEqual([view.turns[1]])
})

test('a database that has gone back in time gives the older game', async () => {
  const { code, roll, ws } = await game()
  const rolls = []
  const onError = vi.fn()
  onTestFinished(followGame(ws, code, { onView: ({ turns }) => rolls.push(turns.length), onError }))
  await roll(0)
  await expect.poll(() => rolls.at(-1)).toBe(1)
  const { prisma } = server.platform.database
  await prisma.$transaction([
    prisma.turn.deleteMany({ where: { game: { code } } }),
    prisma.game.update({ where: { code }, data: { version: { decrement: 1 }, rolls: 0 } }),
  ])
  await expect.poll(async () => (await ws.games.get.query({ code })) && rolls.at(-1)).toBe(0)
  expect(onError).not.toHaveBeenCalled()
})

test('a loop throws a refusal or its signal, and ends quietly on closing', async () => {
  const { code, follow, close } = await game()
  await expect(follow('BBBBBBBB').next()).rejects.toMatchObject({
    data: { refusal: { code: 'game-not-found' } },
  })
  const stopping = new AbortController()
  const [aborted, closed] = [follow(code, { signal: stopping.signal }), follow(code)]
  await Promise.all([aborted.next(), closed.next()])
  const waiting = [aborted.next(), closed.next()]
  stopping.abort(new Error('Enough'))
  await expect(waiting[0]).rejects.toThrow('Enough')
  await close()
  expect((await waiting[1]).done).toBe(true)
})

test('leaving a loop ends its subscription, and reactions come on the side', async () => {
  const { code, follow, ws } = await game()
  const [gone, staying] = [vi.fn(), vi.fn()]
  for await (const _ of follow(code, { onReaction: gone })) break
  await follow(code, { onReaction: staying }).next()
  await ws.games.react.mutate({ code, emoji: '🎉' })
  await expect
    .poll(() => staying.mock.calls)
    .toEqual([[{ type: 'reaction', seat: 0, emoji: '🎉' }]])
  expect(gone).not.toHaveBeenCalled()
})

/** Stands in for a socket, to deliver what a server sends only rarely. */
function scripted(options) {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const calls = []
  const subscribe = (input, handlers) => {
    calls.push({ ...input, ...handlers })
    return { unsubscribe() {} }
  }
  return { calls, stop: followGame({ games: { subscribe: { subscribe } } }, 'A', options) }
}

test('the parts of a backlog are not shown, and are not fetched again', async () => {
  const { code, http, close } = await game()
  const { turns, ...info } = await http.games.get.query({ code })
  await close()
  const update = (after, version, more) => ({
    data: { type: 'update', after, game: { ...info, version }, turns, changes: [], ...more },
  })
  const onView = vi.fn()
  const { calls } = scripted({ onView })
  calls[0].onData(update(0, 4000, { partial: true }))
  calls[0].onStopped()
  calls[0].onComplete()
  vi.runAllTimers()
  expect(onView).not.toHaveBeenCalled()
  expect(calls[1].lastEventId).toBe('4000')
  calls[1].onData(update(4000, 4001))
  expect(onView.mock.calls.map(([view]) => view.version)).toEqual([4001])
})

test('a follower waits as long as it is told to, unless it is stopped', () => {
  const busy = {
    data: { retryable: true, refusal: { code: 'rate-limited', retryAfterSeconds: 8 } },
  }
  const { calls, stop } = scripted({})
  calls[0].onError(busy)
  vi.advanceTimersByTime(7999)
  expect(calls).toHaveLength(1)
  vi.advanceTimersByTime(2001)
  calls[1].onError(busy)
  stop()
  vi.runAllTimers()
  expect(calls).toHaveLength(2)
})
