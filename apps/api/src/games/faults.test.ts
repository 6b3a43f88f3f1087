import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { unwrap } from '@ladders/engine'
import { clockDeadline } from '@ladders/protocol'
import pg from 'pg'
import { Registry } from 'prom-client'
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { follow, playOn, refusalOf, startTestCluster } from '../testing/index.ts'
import { createGamesService } from './games.ts'

const timings = {
  tickMs: 200,
  pollMs: 300,
  graceMs: 2500,
  startMs: 60_000,
  pace: 0,
  clockSecondMs: 300,
}
const cluster = await startTestCluster(timings)
const { east } = cluster
const { prisma } = east.platform.database
afterEach(() => vi.restoreAllMocks())
afterAll(() => cluster.close())

const board = { size: 400, jumps: [] }
const as = ({ id }) => ({ userId: id, address: '' })
const countTurns = (code) => prisma.turn.count({ where: { game: { code } } })
const cut = () => new Error('Connection terminated unexpectedly')

/** One more server on the database, which neither sends nor hears notifications. */
function startDeafServer(more = {}) {
  const database = { ...east.platform.database, embedded: true }
  const platform = { ...east.platform, database, metrics: new Registry() }
  return createGamesService(platform, async () => null, null, { ...timings, ...more })
}

/** Stands between the driver and the real database. `send` runs the statement there. */
function intercept(handle) {
  const { query } = pg.Client.prototype
  return vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (statement, ...rest) {
    return handle(statement.name, () => query.call(this, statement, ...rest))
  })
}

function interceptOnce(name, handle) {
  const spy = intercept((sent, send) => {
    if (sent !== name) return send()
    spy.mockRestore()
    return handle(send)
  })
}

const loseReply = (send) => send().then(() => Promise.reject(cut()))

test('nobody hears of a roll before it is stored, or of one that was not', async () => {
  const { code, ana, bo } = await cluster.game()
  interceptOnce('write_turns', () => sleep(300).then(() => Promise.reject(cut())))
  const refusal = await refusalOf(ana.ws.games.roll.mutate({ code, index: 0 }))
  expect(refusal).toMatchObject({ code: 'database-away', retryable: true })
  expect([ana.game.view.turns, bo.game.view.turns, await countTurns(code)]).toEqual([[], [], 0])
  await ana.ws.games.roll.mutate({ code, index: 0 })
  expect(await countTurns(code)).toBe(1)
})

test('a roll that was stored though its reply was lost is announced, and not played again', async () => {
  const { code, ana, bo } = await cluster.game()
  interceptOnce('write_turns', loseReply)
  expect((await refusalOf(ana.ws.games.roll.mutate({ code, index: 0 }))).retryable).toBe(true)
  for (const { game } of [ana, bo]) await game.until(({ turns }) => turns.length === 1)
  expect(await ana.ws.games.roll.mutate({ code, index: 0 })).toEqual(bo.game.events.at(-1))
  expect(await countTurns(code)).toBe(1)
})

test('a roll that commits only after its server has given up on it is announced too', async () => {
  const { code, ana, bo } = await cluster.game()
  let late = async () => {}
  interceptOnce('write_turns', (send) => {
    late = send
    return Promise.reject(Object.assign(cut(), { severity: 'ERROR' }))
  })
  await refusalOf(ana.ws.games.roll.mutate({ code, index: 0 }))
  await ana.ws.games.get.query({ code })
  await late()
  for (const { game } of [ana, bo]) await game.until(({ turns }) => turns.length === 1)
})

test('a creation whose reply was lost makes one game', async () => {
  const guest = await east.guest()
  const input = { requestId: randomUUID(), seats: [{ name: 'Ana' }] }
  interceptOnce('write_changes', loseReply)
  await guest.ws.games.create.mutate(input).catch(() => {})
  const { code } = await guest.ws.games.create.mutate(input)
  expect((await guest.ws.games.mine.query()).games).toMatchObject([{ code }])
})

test('a bad row fails its own game, and no other in its batch', async () => {
  const started = await Promise.all(Array.from({ length: 5 }, () => cluster.game()))
  const { id } = await prisma.game.findUniqueOrThrow({ where: { code: started[2].code } })
  await prisma.$executeRawUnsafe(`ALTER TABLE "Turn" ADD CONSTRAINT bad CHECK ("gameId" <> ${id})`)
  const rolls = await Promise.allSettled(
    started.map(({ code, ana }) => east.services.games.roll(as(ana), code, 0)),
  )
  await prisma.$executeRawUnsafe('ALTER TABLE "Turn" DROP CONSTRAINT bad')
  expect(rolls.map(({ value }) => value?.ok)).toEqual([true, true, undefined, true, true])
  expect(await Promise.all(started.map(({ code }) => countTurns(code)))).toEqual([1, 1, 0, 1, 1])
  expect(await prisma.game.findUnique({ where: { id } })).toMatchObject({ rolls: 0 })
})

test('lost notifications delay a game and do not hang it', async () => {
  const deaf = await startDeafServer()
  const { code, ana, bo } = await cluster.game()
  await deaf.roll(as(ana), code, 0)
  await deaf.roll(as(bo), code, 1)
  await deaf.stop(code)
  const end = await bo.game.until(({ status }) => status === 'stopped')
  expect(end.turns).toHaveLength(2)
  expect(bo.game.versions).toEqual(Array.from({ length: end.version }, (_, at) => at + 1))
})

test('a server with an old copy neither refuses wrongly nor overwrites', async () => {
  const deaf = await startDeafServer({ pollMs: 600_000 })
  const { code, ana, bo } = await cluster.game({ board })
  await deaf.read(code, as(ana))
  await ana.ws.games.roll.mutate({ code, index: 0 })
  expect(unwrap(await deaf.roll(as(bo), code, 1)).index).toBe(1)
  await east.services.games.stop(code)
  expect((await deaf.roll(as(ana), code, 2)).error.code).toBe('game-over')
  expect(await countTurns(code)).toBe(2)
})

test('servers that write the same games in opposite orders do not deadlock', async () => {
  const servers = [east.services.games, await startDeafServer(), await startDeafServer()]
  const players = Array.from({ length: 12 }, () => ({ userId: randomUUID(), address: '' }))
  const started = await Promise.all(
    players.map(async (player) => {
      const input = {
        requestId: randomUUID(),
        seats: [{ name: 'A' }, { name: 'B' }],
        board,
        start: true,
      }
      const { code } = unwrap(await servers[0].create(player, input))
      await servers[0].contribute(player, code, 'a'.repeat(64))
      return { player, code }
    }),
  )
  // Slow rows make the servers' statements overlap.
  await prisma.$executeRaw`
    CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN PERFORM pg_sleep(0.01); RETURN NEW; END'`
  await prisma.$executeRaw`
    CREATE TRIGGER dawdle BEFORE UPDATE ON "Game" FOR EACH ROW EXECUTE FUNCTION dawdle()`
  onTestFinished(() => prisma.$executeRaw`DROP FUNCTION dawdle CASCADE`)
  const errors = []
  intercept((_, send) =>
    send().catch((error) => {
      errors.push(error)
      throw error
    }),
  )
  for (let index = 0; index < 4; index++) {
    const [forwards, backwards] = await Promise.all([
      Promise.all(started.map(({ player, code }) => servers[0].roll(player, code, index))),
      Promise.all(
        started.toReversed().map(({ player, code }) => servers[1].roll(player, code, index)),
      ),
      Promise.all(
        started.toReversed().map(({ code }) => servers[2].replaceName(code, 0, `A${index}`)),
      ),
    ])
    expect(forwards.map(unwrap)).toEqual(backwards.toReversed().map(unwrap))
  }
  expect(errors).toEqual([])
})

test('an outage longer than the clock and the grace costs nobody a turn or a seat', async () => {
  const { code, ana, bo } = await cluster.game({ board })
  const watcher = await east.guest()
  await watcher.ws.games.mine.query()
  const { version } = await ana.ws.games.configure.mutate({ code, options: { clockSeconds: 10 } })
  const outage = intercept(() => Promise.reject(Object.assign(cut(), { severity: 'ERROR' })))
  const watching = follow(watcher, code)
  expect((await refusalOf(ana.ws.games.roll.mutate({ code, index: 0 }))).retryable).toBe(true)
  await sleep(3500)
  const mendedAt = Date.now()
  outage.mockRestore()

  await ana.game.until((view) => clockDeadline(view) >= mendedAt + 10_000)
  await sleep(700)
  expect((await watching).view.version).toBe(version)
  const [{ turns }] = await Promise.all([playOn(ana, 2), playOn(bo, 2)])
  expect(turns.map(({ by }) => by)).toEqual(['player', 'player'])
  await bo.game.until((view) => view.turns[2]?.by === 'clock')
})

test('subscribers are dropped if the database goes back to an earlier state', async () => {
  const { code, ana } = await cluster.game()
  await ana.ws.games.roll.mutate({ code, index: 0 })
  await prisma.$transaction([
    prisma.turn.deleteMany({ where: { game: { code } } }),
    prisma.game.update({ where: { code }, data: { version: { decrement: 1 }, rolls: 0 } }),
  ])
  expect((await ana.ws.games.get.query({ code })).turns).toEqual([])
  expect((await refusalOf(ana.game.until(() => false))).code).toBe('out-of-step')
})
