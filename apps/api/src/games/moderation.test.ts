import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { viewOf } from '@ladders/protocol'
import { afterAll, expect, test } from 'vitest'
import { follow, playOn, refusalOf, startTestCluster } from '../testing/index.ts'

const cluster = await startTestCluster({ pace: 0 })
const { east, west } = cluster
const { games } = east.services
const { prisma } = east.platform.database
afterAll(() => cluster.close())

const onlooker = { userId: 'onlooker', address: '' }
const short = { size: 20, jumps: [] }

test('a roll and a stop that race take one version each, or the roll is refused', async () => {
  for (let round = 0; round < 10; round++) {
    const { code, ana, bo } = await cluster.game()
    const [rolled, stopped] = await Promise.all([
      games.roll({ userId: ana.id, address: '' }, code, 0),
      west.services.games.stop(code),
    ])
    const end = await bo.game.until(({ status }) => status === 'stopped')
    expect(end.version).toBe(unwrap(stopped).version)
    expect(end.turns).toHaveLength(rolled.ok ? 1 : 0)
    expect(rolled.error?.code ?? 'game-over').toBe('game-over')
    expect(await prisma.turn.count({ where: { game: { code } } })).toBe(end.turns.length)
    expect(unwrap(await games.stop(code)).version).toBe(end.version)
  }
})

test('a replaced name reaches the players at once', async () => {
  const { code, bo } = await cluster.game()
  await games.replaceName(code, 0, 'Player 1')
  await bo.game.until(({ seats }) => seats[0].name === 'Player 1')
  expect((await games.replaceName(code, 99, 'X')).error.code).toBe('seat-not-found')
})

test('an erased person is in no row, event or copy, and their games go on and verify', async () => {
  const seats = [{ name: 'Wilhelmina' }]
  const past = await cluster.game({ seats, board: short })
  await Promise.all([playOn(past.ana), playOn(past.bo)])
  past.bo.game.stop()
  const { ana, bo } = past
  const { code } = await ana.ws.games.rematch.mutate({ code: past.code })
  await bo.ws.games.rematch.mutate({ code: past.code })
  const lobby = await cluster.lobby()
  await ana.ws.games.join.mutate({ code: lobby.code, name: 'Wilhelmina' })

  await games.erase(ana.id)

  const running = { ...bo, game: await follow(bo, code) }
  await bo.ws.games.contribute.mutate({ code, randomness: 'b'.repeat(64) })
  expect(await playOn(running)).toMatchObject({ status: 'finished', hosting: true })
  const files = [
    await bo.ws.games.export.query({ code }),
    await bo.ws.games.export.query({ code: past.code }),
  ]
  for (const file of files) expect(unwrap(verifyGame(file)).file.players).toContain('Erased player')

  const tables = [
    prisma.game,
    prisma.gameSetup,
    prisma.departure,
    prisma.seat,
    prisma.gameChange,
    prisma.turn,
  ]
  const everything = JSON.stringify([
    await Promise.all(tables.map((table) => table.findMany())),
    (await follow(bo, past.code)).events,
    (await follow(bo, lobby.code)).events,
    running.game.events,
  ])
  expect(everything).not.toMatch(/wilhelmina/i)
  expect(everything).not.toContain(ana.id)
})

test("erasing takes a person's text off the boards of games that have not started", async () => {
  const author = await east.guest()
  const board = { name: 'By Wilhelmina', size: 20, jumps: [{ from: 2, to: 9, label: 'My dog' }] }
  const { id } = await author.ws.boards.save.mutate({ requestId: randomUUID(), board })
  const [lobby, started] = [
    await cluster.lobby({ board: { id } }),
    await cluster.game({ board: { id } }),
  ]
  const own = await cluster.lobby({ board })
  await own.ana.ws.games.leave.mutate({ code: own.code })

  await games.erase((await west.account(author)).id)
  await games.erase(own.ana.id)

  for (const { code, bo } of [lobby, own]) {
    const view = await bo.game.until((now) => !now.board.name)
    expect(view.board).toEqual({ size: 20, jumps: [{ from: 2, to: 9 }] })
    const row = await prisma.game.findUnique({ where: { code }, include: { setup: true } })
    expect(JSON.stringify(row)).not.toMatch(/Wilhelmina|dog/)
  }
  await games.stop(started.code)
  expect(
    unwrap(verifyGame(unwrap(await games.exportGame(started.code, onlooker)))).file.setup.board,
  ).toEqual(board)
})

test('a game whose board is damaged keeps nobody from signing up, or from being erased', async () => {
  const { code, ana, bo } = await cluster.game({ seats: [{ name: 'Wilhelmina' }] })
  const data = { code: 'ZZZZZZZZ', setup: { update: { board: { size: 0 } } } }
  for (const { game } of [ana, bo]) game.stop()
  const { id } = await prisma.game.update({ where: { code }, data })
  const account = await west.account(ana)
  await games.ban(account.id)
  await games.erase(account.id)
  const row = await prisma.game.findUnique({ where: { id }, include: { seats: true } })
  expect(JSON.stringify(row)).not.toMatch(new RegExp(`wilhelmina|${ana.id}|${account.id}`, 'i'))
  await prisma.game.delete({ where: { id } })
})

test('the migration finds who lost a seat before that was recorded, where rows can tell', async () => {
  const first = await cluster.game()
  await games.stop(first.code)
  await first.ana.ws.games.rematch.mutate({ code: first.code })
  const rematch = await first.bo.ws.games.rematch.mutate({ code: first.code })
  await first.ana.ws.games.remove.mutate({ code: rematch.code, seatId: rematch.seats[0].id })
  const recent = await cluster.game()
  await recent.ana.ws.games.remove.mutate({
    code: recent.code,
    seatId: recent.bo.game.view.seats[1].id,
  })
  const { id: gameId } = await prisma.game.findUnique({ where: { code: recent.code } })
  const lease = { gameId, userId: recent.bo.id, seenAt: new Date() }
  await prisma.lease.createMany({ data: lease, skipDuplicates: true })

  const where = { userId: { in: [first.bo.id, recent.bo.id] } }
  const read = () =>
    prisma.departure.findMany({ where, omit: { changes: true }, orderBy: { gameId: 'asc' } })
  const recorded = await read()
  await prisma.departure.deleteMany()
  const file = new URL(
    '../../prisma/migrations/20270101112300_departures/migration.sql',
    import.meta.url,
  )
  await prisma.$executeRawUnsafe(/INSERT INTO "Departure".*/s.exec(readFileSync(file, 'utf8'))[0])
  expect(recorded).toHaveLength(2)
  expect(await read()).toEqual(recorded)
})

test('an export shows a stored row as it has been altered', async () => {
  const { code, ana, bo } = await cluster.game({ board: short })
  await Promise.all([playOn(ana), playOn(bo)])
  await prisma.turn.updateMany({ where: { game: { code }, index: 2 }, data: { to: 0 } })
  const file = unwrap(await games.exportGame(code, onlooker))
  expect(verifyGame(file).error).toMatchObject({ subject: 'move', index: 2 })
  await prisma.gameSetup.updateMany({ where: { game: { code } }, data: { secret: '0'.repeat(64) } })
  expect(verifyGame(unwrap(await games.exportGame(code, onlooker))).error.subject).toBe('secret')
})

test('a game that has lost a stored roll opens as it stood before, and takes no more', async () => {
  const { code, ana, bo } = await cluster.game()
  await Promise.all([playOn(ana, 4), playOn(bo, 4)])
  await prisma.turn.deleteMany({ where: { game: { code }, index: 2 } })
  // Under another code, it has to be read from its rows.
  const damaged = { code: 'ZZZZZZZZ' }
  await prisma.game.update({ where: { code }, data: damaged })
  const stored = await ana.http.games.get.query(damaged)
  expect(viewOf(stored)).toMatchObject({ state: stored.state, mismatch: { index: 2 } })
  const refusal = await refusalOf(ana.http.games.roll.mutate({ ...damaged, index: 2 }))
  expect(refusal).toMatchObject({ code: 'game-damaged', status: 'CONFLICT' })
  expect(unwrap(await games.stop(damaged.code)).status).toBe('stopped')
})
