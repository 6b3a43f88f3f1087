import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { clockDeadline } from '@ladders/protocol'
import { expect, onTestFinished, test } from 'vitest'
import {
  connectClient,
  createEmbeddedDatabase,
  createFaultySystem,
  follow,
  signIn,
} from '../testing/index.ts'

const HOUR_MS = 3_600_000

/** Ana against a bot, on a server whose system clock a test can move. Every roll is a 1. */
async function setUp(options) {
  const [{ env, remove }, system] = [await createEmbeddedDatabase(), createFaultySystem()]
  onTestFinished(() => system.remove().then(remove))
  const server = await system.spawnServer(env)
  const { token } = await signIn(server.url)
  const ana = connectClient(server.url, token)
  onTestFinished(ana.close)
  const { code } = await ana.http.games.create.mutate({
    requestId: randomUUID(),
    seats: [{ name: 'Ana' }, { bot: true }],
    board: { size: 30, jumps: [] },
    rules: { dice: { faces: [1] } },
    options,
    start: true,
  })
  await ana.http.games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  const roll = () => ana.http.games.roll.mutate({ code, index: 0 })
  return { env, system, server, token, code, roll, game: await follow(ana, code) }
}

const toldTheTime = (game, shiftMs) => () =>
  game.events.some(({ now }) => Math.abs(now - Date.now() - shiftMs) < HOUR_MS / 2)

test('when the clock is put back an hour, bots play on and the turn clock runs', async () => {
  const { system, roll, game } = await setUp({ clockSeconds: 60 })
  await roll()
  system.set({ clockShiftMs: -HOUR_MS })
  await game.until(toldTheTime(game, -HOUR_MS))
  const view = await game.until(({ turns }) => turns.length === 2)
  expect(clockDeadline(view) - (Date.now() - HOUR_MS)).toBeLessThan(120_000)
})

test('and so too if it is put back while the server is down', async () => {
  const { env, system, server, token, code, roll } = await setUp({})
  await roll()
  await server.stop('SIGKILL')
  system.set({ clockShiftMs: -HOUR_MS })
  const ana = connectClient((await system.spawnServer(env)).url, token)
  onTestFinished(ana.close)
  const { turns } = await (await follow(ana, code)).until((view) => view.turns.length === 2)
  expect(turns[1].by).toBe('bot')
})

test('when it is put forward an hour, nobody loses their turn', async () => {
  const { system, roll, game } = await setUp({ clockSeconds: 60 })
  system.set({ clockShiftMs: HOUR_MS })
  const view = await game.until(toldTheTime(game, HOUR_MS))
  expect(clockDeadline(view)).toBeGreaterThan(Date.now() + HOUR_MS)
  // Long enough for the server to look at the game again.
  await sleep(2500)
  expect(await roll()).toMatchObject({ by: 'player' })
})
