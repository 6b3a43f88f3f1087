import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { clockDeadline, watchingMs } from '@ladders/protocol'
import { afterAll, expect, test } from 'vitest'
import { follow, playOn, refusalOf, startTestCluster } from '../testing/index.ts'

const timings = { tickMs: 200, graceMs: 2500, pace: 0.05, clockSecondMs: 100 }
const cluster = await startTestCluster(timings)
const { east, west } = cluster
const { prisma } = east.platform.database
afterAll(() => cluster.close())

const board = { size: 400, jumps: [] }
const watch = async (code) => follow(await west.guest(), code)

test.concurrent('the clock rolls for a slow player, and no sooner than it says', async () => {
  const { code, ana, bo } = await cluster.game({ board, options: { clockSeconds: 5 } })
  const { turns } = await bo.game.until((view) => view.turns.length >= 3)
  expect(turns.slice(0, 3).map(({ by }) => by)).toEqual(['clock', 'clock', 'clock'])
  expect(turns[1].at - turns[0].at).toBeGreaterThanOrEqual(500 + watchingMs(turns[0]) * 0.05)
  expect(await ana.ws.games.roll.mutate({ code, index: 0 })).toMatchObject({ by: 'clock' })
  await east.services.games.stop(code)
})

test.concurrent('a player who comes back to their turn is shown a whole clock', async () => {
  const { code, ana } = await cluster.game({ board, options: { clockSeconds: 600 } })
  await sleep(1500)
  const before = Date.now()
  const account = await west.account(ana)
  const { view } = await follow(account, code)
  expect(clockDeadline(view)).toBeGreaterThanOrEqual(before + 599_900)
})

test.concurrent('once only bots are racing, a player can skip to the end', async () => {
  const seats = [{ name: 'Ana' }, { bot: true }, { bot: true }]
  const rules = { dice: { faces: [6] }, finish: 'pass', playOn: true }
  const { code, ana, bo } = await cluster.game({ seats, rules, board: { size: 6, jumps: [] } })
  const skip = () => ana.ws.games.skipToEnd.mutate({ code })
  await bo.ws.games.leave.mutate({ code })
  expect((await refusalOf(skip())).code).toBe('others-racing')
  await ana.ws.games.roll.mutate({ code, index: 0 })
  const end = await skip()
  expect(end).toMatchObject({ status: 'finished', state: { finishOrder: [0, 1, 2, 3] } })
  expect(await skip()).toEqual(end)
  unwrap(verifyGame(await ana.ws.games.export.query({ code })))
})

test.concurrent('a player who leaves is rolled for at a pace, and takes the seat back', async () => {
  const { code, ana, bo } = await cluster.game({ board })
  await bo.ws.games.leave.mutate({ code })
  const { turns, seats } = await playOn(ana, 4)
  expect(seats[1].presence).toBe('left')
  expect(turns.map(({ by }) => by)).toEqual(['player', 'clock', 'player', 'clock'])
  expect(turns[1].at - turns[0].at).toBeGreaterThanOrEqual(watchingMs(turns[0]) * 0.05)

  await bo.ws.games.roll.mutate({ code, index: 1 })
  expect((await bo.ws.games.get.query({ code })).seats[1].presence).toBe('left')
  await bo.ws.games.resume.mutate({ code })
  await ana.ws.games.roll.mutate({ code, index: 4 })
  await sleep(500)
  expect(await bo.ws.games.roll.mutate({ code, index: 5 })).toMatchObject({ by: 'player' })
})

test.concurrent('a player who drops out is rolled for after a grace, until they are back', async () => {
  const { code, ana, bo } = await cluster.game({ board })
  bo.game.stop()
  const { turns, seats, startedAt } = await playOn(ana, 2)
  expect(seats.map(({ presence }) => presence)).toEqual(['here', 'away'])
  expect(turns[1].at - startedAt).toBeGreaterThan(timings.graceMs / 2)
  await follow(east.connect(bo), code)
  await ana.game.until((view) => view.seats[1].presence === 'here')
  expect((await cluster.changesOf(code)).slice(-2)).toEqual(['disconnected', 'returned'])
})

test.concurrent('players who stay connected, or keep calling, stay here', async () => {
  const { code, bo } = await cluster.game()
  bo.game.stop()
  for (let polls = 0; polls < 20; polls++) {
    await bo.http.games.get.query({ code })
    await sleep(timings.graceMs / 8)
  }
  expect(await cluster.changesOf(code)).not.toContain('disconnected')
})

test.concurrent('a game with nobody present pauses, clock and bots too, and resumes', async () => {
  const seats = [{ name: 'Ana' }, { bot: true }]
  const { code, ana, bo } = await cluster.game({ board, seats, options: { clockSeconds: 5 } })
  const watcher = await watch(code)
  ana.game.stop()
  bo.game.stop()
  const paused = await watcher.until(({ status }) => status === 'paused')
  await sleep(1500)
  expect(watcher.view.version).toBe(paused.version)

  const back = await follow(bo, code)
  await back.until(({ turns }) => turns.length >= paused.turns.length + 3)
  await east.services.games.stop(code)
})

test.concurrent('a roll resumes a paused game', async () => {
  const { code, ana, bo } = await cluster.game({ board })
  await bo.ws.games.leave.mutate({ code })
  expect((await ana.ws.games.leave.mutate({ code })).status).toBe('paused')
  expect(await ana.ws.games.roll.mutate({ code, index: 0 })).toMatchObject({ by: 'player' })
  expect(await ana.game.until(({ turns }) => turns.length === 2)).toMatchObject({ hosting: true })
})

test.concurrent('someone stands in for a host who is away, until the host is back', async () => {
  const { code, ana, bo } = await cluster.lobby()
  ana.game.stop()
  expect(await bo.game.until(({ hosting }) => hosting)).toMatchObject({
    standingIn: true,
    hostSeatId: 0,
  })
  for (const request of [bo.ws.games.remove, bo.ws.games.offerSeat]) {
    expect((await refusalOf(request.mutate({ code, seatId: 0 }))).code).toBe('hosts-seat')
  }
  await bo.ws.games.addBot.mutate({ code, requestId: randomUUID() })
  await (await follow(ana, code)).until(({ hosting }) => hosting)
  await bo.game.until(({ hosting }) => !hosting)
})

/** Moves a game's times into the past, as a change that servers will read. */
async function age(code, days) {
  const then = new Date(Date.now() - days * 86_400_000)
  const data = {
    createdAt: then,
    waitingSince: then,
    checkAt: new Date(),
    version: { increment: 1 },
  }
  await prisma.game.update({ where: { code }, data })
}

test.concurrent('a game paused for a week is abandoned, and then verifies', async () => {
  const { code, ana, bo } = await cluster.game({ board })
  await Promise.all([playOn(ana, 2), playOn(bo, 2)])
  await bo.ws.games.leave.mutate({ code })
  await ana.ws.games.leave.mutate({ code })
  await age(code, 6.9)
  await sleep(1000)
  expect((await ana.ws.games.get.query({ code })).status).toBe('paused')
  await age(code, 7)
  await bo.game.until(({ status }) => status === 'abandoned')
  expect(unwrap(verifyGame(await bo.ws.games.export.query({ code }))).turns).toHaveLength(2)
})

test.concurrent('a lobby expires after a day', async () => {
  const { code, bo } = await cluster.lobby()
  await age(code, 1)
  await bo.game.until(({ status }) => status === 'expired')
  expect((await bo.ws.games.mine.query()).games).toEqual([])
})
