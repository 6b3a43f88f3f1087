import { randomUUID } from 'node:crypto'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { GAME_LIMITS, viewOf } from '@ladders/protocol'
import { applyHistory, nextTurn } from '@ladders/protocol/commands'
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest'
import { follow, refusalOf, startTestCluster } from '../testing/index.ts'
import { readHistories } from './store/history-reads.ts'

const cluster = await startTestCluster({ pace: 0 })
const { east } = cluster
const { games, boards } = east.services
const { database } = east.platform
const { prisma } = database
afterEach(() => vi.restoreAllMocks())
afterAll(() => cluster.close())

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value))
const plain = (more) => ({ requestId: randomUUID(), seats: [{ name: 'Ana' }], ...more })
const labelled = (labels, letter = 'x') => ({
  size: 400,
  jumps: times(labels, (at) => ({ from: at + 1, to: 399, label: letter.repeat(200) })),
})
const large = labelled(270)
const huge = labelled(390, 'é')
const create = (user, more) => user.http.games.create.mutate(plain(more))
const save = (user, board) => user.http.boards.save.mutate({ requestId: randomUUID(), board })

describe('a board', () => {
  test('of too many bytes, or with an odd size, is refused', async () => {
    const ana = await east.guest()
    const odd = { size: { valueOf: 1, toString: 1 }, jumps: [] }
    for (const send of [(board) => create(ana, { board }), (board) => save(ana, board)]) {
      expect((await refusalOf(send(huge))).code).toBe('board-too-large')
      expect((await refusalOf(send(odd))).code).toBe('invalid-board')
    }
  })

  test('that was stored larger still opens, plays and can be edited', async () => {
    const ana = await east.guest()
    const { id, revision } = await save(ana, large)
    await prisma.savedBoard.update({ where: { id }, data: { board: huge } })
    expect((await ana.http.boards.mine.query()).boards[0].board).toEqual(huge)
    const { code } = await create(ana, { board: { id } })
    await ana.http.games.configure.mutate({ code, board: huge, rules: { finish: 'pass' } })
    await ana.http.boards.update.mutate({ id, revision, board: labelled(389, 'é') })
  })
})

test('lists of large boards come in small pages, and miss nothing', async () => {
  const ana = await east.guest()
  for (let made = 0; made < 10; made++) {
    await create(ana, { board: { id: (await save(ana, { ...large, name: 'Listed' })).id } })
  }
  for (const read of [
    (cursor) => ana.http.games.mine.query({ cursor }),
    (cursor) => ana.http.boards.mine.query({ cursor }),
    (cursor) => boards.review({ search: 'Listed', cursor }),
  ]) {
    const listed = new Set()
    for (let cursor: unknown; cursor !== null; ) {
      const page = await read(cursor)
      expect(bytesOf(page)).toBeLessThan(300_000)
      for (const { code, id } of page.games ?? page.boards) listed.add(code ?? id)
      cursor = page.games ? page.nextCursor : page.cursor
    }
    expect(listed.size).toBe(10)
  }
  expect((await boards.review({ search: 'Listed' })).boards[0].ownerId).toBe(ana.id)
})

test('a very long game is read, exported and followed in parts', async () => {
  const { code, ana, bo } = await cluster.game()
  const early = ana.game.view
  for (const { game } of [ana, bo]) game.stop()
  // No token can enter, so the game goes on for as long as rolls are added.
  const rules = {
    ...early.rules,
    dice: { count: 1, faces: [1, 2], weights: [1, 1e-12] },
    enterOn: [2],
  }
  const { id } = await prisma.game.update({
    where: { code },
    data: { code: 'ZZZZZZZZ', setup: { update: { rules } } },
  })
  const long = { code: 'ZZZZZZZZ' }
  let stored = applyHistory(null, (await readHistories(prisma, [{ ...long, after: 0 }]))[0])
  const rolls = 2 * GAME_LIMITS.rollsInReply + 500
  const rows = times(rolls, () => {
    const { turn, record, game: next } = unwrap(nextTurn(stored, 'player', Date.now()))
    stored = next
    const { seat, from, landed, to } = turn
    return { ...record, gameId: id, at: new Date(record.at), seat, from, landed, to }
  })
  await prisma.$executeRaw`
    INSERT INTO "Turn" SELECT * FROM json_populate_recordset(NULL::"Turn", ${JSON.stringify(rows)}::json)`
  await prisma.game.update({ where: { id }, data: { rolls, version: stored.version } })
  await games.stop(long.code)

  const { get, export: exportGame } = ana.http.games
  expect((await refusalOf(get.query(long))).code).toBe('game-too-long')
  expect(bytesOf(await exportGame.query({ ...long, from: 0 }))).toBeLessThan(500_000)
  async function inPages({ query }) {
    const pages = await Promise.all(
      times(3, (page) => query({ ...long, from: page * GAME_LIMITS.rollsInReply })),
    )
    return { ...pages[0], turns: pages.flatMap(({ turns }) => turns) }
  }
  const file = await inPages(exportGame)
  expect(unwrap(verifyGame(file)).turns).toHaveLength(rolls)
  const whole = viewOf(await inPages(get))

  const fresh = await follow(ana, long.code)
  expect(await fresh.until(({ status }) => status === 'stopped')).toEqual(whole)
  expect(fresh.versions).toEqual(times(whole.version, (at) => at + 1))
  expect(fresh.events.map(({ partial }) => partial)).toEqual([true, true, undefined])
  expect(Math.max(...fresh.events.map(bytesOf))).toBeLessThan(400_000)
  expect(fresh.events[0].game.secret).toBeNull()

  const turns = whole.turns.slice(0, 4200)
  const state = { ...whole.state, rolls: turns.length }
  const resumed = await follow(ana, long.code, {
    ...whole,
    turns,
    state,
    version: turns.at(-1).version,
  })
  await resumed.until(({ version }) => version === whole.version)
  expect(resumed.versions).toEqual(fresh.versions.slice(turns.at(-1).version))
})

describe('what one person stores in a day', () => {
  const spent = { code: 'allowance-spent', status: 'TOO_MANY_REQUESTS' }

  test('is bounded, whether boards are saved, edited or played', async () => {
    const ana = await east.guest()
    const { id, revision } = await save(ana, labelled(1))
    const { code } = await create(ana)
    const made = await Promise.allSettled(
      times(80, async () => {
        await cluster.west
          .connect(ana)
          .http.boards.delete.mutate({ id: (await save(ana, large)).id })
      }),
    )
    const stored = made.filter(({ status }) => status === 'fulfilled').length
    expect(stored).toBe(Math.floor(GAME_LIMITS.bytesADay / bytesOf(large)))
    for (const request of [
      () => ana.http.boards.update.mutate({ id, revision, board: large }),
      () => create(ana, { board: large }),
      () => ana.http.games.configure.mutate({ code, board: large }),
    ]) {
      const refusal = await refusalOf(request())
      expect(refusal).toMatchObject(spent)
      expect(refusal.retryAfterSeconds).toBeGreaterThan(80_000)
    }
    await create(ana, { seats: [{ name: 'Ana' }, { bot: true }], start: true })

    await prisma.allowance.update({ where: { userId: ana.id }, data: { renewsAt: new Date(0) } })
    await save(ana, large)
  })

  test('counts the rolls of very long games', async () => {
    const ana = await east.guest()
    const rules = { dice: { sides: 2 }, playOn: true }
    const board = { size: 400, jumps: [{ from: 390, to: 1 }] }
    const seats = times(6, (at) => ({ name: `Player ${at}` }))
    const starts = times(10, () => create(ana, { board, rules, seats, start: true }))
    expect(await refusalOf(Promise.all(starts))).toMatchObject(spent)
    await Promise.allSettled(starts)
  })

  test('counts the lobbies that they made and left', async () => {
    const ana = { userId: randomUUID(), address: '' }
    for (let made = 0; made < GAME_LIMITS.gamesADay; made++) {
      await games.leave(ana, unwrap(await games.create(ana, plain())).code)
    }
    expect((await games.create(ana, plain())).error?.code).toBe('too-many-games')
  })
})

test('a nearly full disk takes no more boards, and games on built-in ones go on', async () => {
  const ana = await east.guest()
  const small = labelled(1)
  const { id, revision } = await save(ana, small)
  const { board } = await create(ana)
  vi.spyOn(database, 'freeBytes').mockResolvedValue(100e6)
  const { code } = await create(ana, { board })
  await ana.http.games.configure.mutate({ code, board: 'leela' })
  for (const request of [
    () => save(ana, small),
    () => ana.http.boards.copy.mutate({ requestId: randomUUID(), id }),
    () => ana.http.boards.update.mutate({ id, revision, board: labelled(2) }),
    () => create(ana, { board: { id } }),
    () => ana.http.games.configure.mutate({ code, board: small }),
  ]) {
    expect((await refusalOf(request())).code).toBe('storage-full')
  }
})
