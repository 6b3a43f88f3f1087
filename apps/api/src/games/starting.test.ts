import { randomUUID } from 'node:crypto'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { follow, startTestCluster, startTestServer } from '../testing/index.ts'

// Each wait is either short or endless, since every stall of the machine starts it again.
const timings = { tickMs: 200, graceMs: 2500, startMs: 1000, soloStartMs: 600_000 }
const cluster = await startTestCluster(timings)
afterAll(() => cluster.close())

/** A game that Ana has started and does not follow. */
async function againstBot(server) {
  const ana = await server.guest()
  const input = { requestId: randomUUID(), seats: [{ name: 'Ana' }, { bot: true }], start: true }
  const { code } = await ana.http.games.create.mutate(input)
  return { ana, code, watcher: await follow(await server.guest(), code) }
}

/** The same after her grace, which is longer than the usual wait for randomness. */
async function afterSilence() {
  const started = await againstBot(cluster.east)
  await started.watcher.until(({ seats }) => seats[0].presence === 'away')
  return started
}

test('play begins without the randomness of a browser that sends none', async () => {
  const { code, ana, bo } = await cluster.lobby()
  await ana.ws.games.start.mutate({ code })
  const view = await bo.game.until(({ status }) => status === 'playing')
  expect(view.contributions).toEqual([null, null])
  expect(view.waitingSince - view.startedAt).toBeGreaterThanOrEqual(timings.startMs)
})

test('a slow phone that keeps nobody waiting still adds its randomness', async () => {
  const { ana, code } = await afterSilence()
  const randomness = 'a'.repeat(64)
  const { contributions } = await ana.http.games.contribute.mutate({ code, randomness })
  expect(contributions).toEqual([randomness, null])
})

test('but it is not awaited for ever', async () => {
  const games = { tickMs: 200, graceMs: 800, startMs: 400, soloStartMs: 2000 }
  const server = await startTestServer({ tuning: { games } })
  onTestFinished(() => server.close())
  const { watcher } = await againstBot(server)
  const view = await watcher.until(({ status }) => status !== 'starting')
  expect(view.waitingSince - view.startedAt).toBeGreaterThanOrEqual(games.soloStartMs)
})

test('a script that sends no randomness can roll after the usual wait', async () => {
  const { ana, code } = await afterSilence()
  expect(await ana.http.games.roll.mutate({ code, index: 0 })).toMatchObject({ by: 'player' })
})
