import { randomUUID } from 'node:crypto'
import { verifyGame } from '@ladders/fair-dice'
import { afterAll, expect, it } from 'vitest'
import { follow, playOn, postAuth, refusalOf, startTestCluster } from '../testing/index.ts'
import { gameFileOf, readEvidence } from './contract/evidence.ts'

const board = { size: 30, jumps: [] }
const cluster = await startTestCluster({ pace: 0 })
const { east, west } = cluster
const { prisma } = east.platform.database
const admin = await east.admin()
const api = admin.http.admin
afterAll(() => cluster.close())

async function played(rolls = Infinity) {
  const game = await cluster.game({ board })
  await Promise.all([playOn(game.ana, rolls), playOn(game.bo, rolls)])
  return game
}

const evidenceOf = (code) => readEvidence(api.games.evidence.query, code)
const verify = async (code) => verifyGame(gameFileOf(await evidenceOf(code)))
const latestEntry = async () => (await api.audit.query({})).entries[0]

/** Runs some work while the database rejects a kind of write. */
async function whileFailing(event, table, work) {
  await prisma.$executeRaw`CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE EXCEPTION ''made to fail''; END'`
  await prisma.$executeRawUnsafe(
    `CREATE TRIGGER failing BEFORE ${event} ON "${table}" FOR EACH ROW EXECUTE FUNCTION fail()`,
  )
  const { log } = east.platform
  log.level = 'silent'
  try {
    await work()
  } finally {
    log.level = 'error'
    await prisma.$executeRawUnsafe(`DROP TRIGGER failing ON "${table}"`)
  }
}

it("keeps a running game's secret from admins, and reveals it when they stop the game", async () => {
  const { code, bo } = await played(3)
  const { secret } = await prisma.gameSetup.findFirst({ where: { game: { code } } })
  const headers = { authorization: `Bearer ${admin.token}` }
  const seen = await Promise.all([
    evidenceOf(code),
    api.games.search.query({ code }),
    fetch(`${east.url}/api/admin/games.jsonl`, { headers }).then((response) => response.text()),
  ])
  expect(seen[0]).toMatchObject({ game: { secret: null }, rolls: { length: 3 } })
  expect(JSON.stringify(seen)).not.toContain(secret)

  await api.games.stop.mutate({ code })
  expect((await bo.game.until(({ status }) => status === 'stopped')).secret).toBe(secret)
  expect((await verify(code)).ok).toBe(true)
  expect(await latestEntry()).toMatchObject({
    action: 'stop-game',
    code,
    outcome: 'done',
    actor: { person: { email: admin.email } },
  })
})

it('checks stored rows and not the cache, and names the first that was altered', async () => {
  const { code } = await played()
  const where = (index) => ({ game: { code }, index })
  expect((await verify(code)).ok).toBe(true)

  await prisma.turn.updateMany({ where: where(5), data: { to: { increment: 1 } } })
  expect((await verify(code)).error).toMatchObject({ subject: 'move', index: 5 })
  const { faces } = await prisma.turn.findFirst({ where: where(2) })
  await prisma.turn.updateMany({ where: where(2), data: { faces: [(faces[0] % 6) + 1] } })
  expect((await verify(code)).error).toMatchObject({ subject: 'roll', index: 2 })
  await prisma.gameSetup.updateMany({ where: { game: { code } }, data: { secret: 'a'.repeat(64) } })
  expect((await verify(code)).error).toMatchObject({ subject: 'secret' })
})

it('gives the same game file as the players get', async () => {
  const { code, ana } = await played()
  expect(gameFileOf(await evidenceOf(code))).toEqual(await ana.http.games.export.query({ code }))
})

it('gives the rows of a very long game in small replies, whatever they hold', async () => {
  const { code } = await played()
  const { id, rolls, version } = await prisma.game.findUnique({ where: { code } })
  await prisma.$executeRaw`
    INSERT INTO "Turn" SELECT now(), ${id}, n, n, 'player', 0, 0, 1, 1, array_fill(6, ARRAY[200])
    FROM generate_series(1000, 12999) n`
  await prisma.$executeRaw`
    INSERT INTO "GameChange" SELECT ${id}, n, 'returned', 0, now() FROM generate_series(20000, 33999) n`
  const huge = { ...board, name: 'x'.repeat(2_000_000) }
  await prisma.gameSetup.update({ where: { gameId: id }, data: { board: huge } })

  const evidence = await readEvidence(async (input) => {
    const page = await api.games.evidence.query(input)
    expect(JSON.stringify(page).length).toBeLessThan(300_000)
    return page
  }, code)
  expect(evidence.rolls).toHaveLength(rolls + 12_000)
  expect(evidence.changes).toHaveLength(version - rolls + 14_000)
  expect(evidence.setup).toEqual({ state: 'too-large' })
})

it('shows who holds each seat, and what was refused', async () => {
  const { code, ana, bo } = await cluster.game({ board })
  await refusalOf(bo.ws.games.roll.mutate({ code, index: 0 }))
  await expect
    .poll(async () => (await evidenceOf(code)).refusals)
    .toMatchObject([{ request: 'roll', code: 'not-your-turn' }])
  const { seats } = await evidenceOf(code)
  expect(seats.map(({ holder }) => holder.id).sort()).toEqual([ana.id, bo.id].sort())
})

it('replaces a name for everyone, and logs neither name', async () => {
  const { code, bo } = await played(2)
  await api.games.replaceName.mutate({ code, seatId: 0, name: 'Quokka' })
  await bo.game.until(({ seats }) => seats[0].name === 'Quokka')
  expect((await api.games.search.query({ name: 'quok' })).games).toMatchObject([{ code }])
  expect(JSON.stringify(await prisma.auditEntry.findMany())).not.toContain('Quokka')
})

it('ends the sessions and sockets of a banned player, until the ban is lifted', async () => {
  const player = await west.account()
  const { code } = await cluster.lobby()
  const game = await follow(player, code)
  const signIn = async () => (await postAuth(west.url, 'sign-in/email', player)).status

  await api.people.ban.mutate({ id: player.id, banned: true })
  expect((await refusalOf(game.until(() => false))).code).toBe('not-signed-in')
  expect(await player.http.server.me.query()).toBeNull()
  expect(await signIn()).toBe(403)
  expect((await api.people.banned.query({})).people).toMatchObject([{ email: player.email }])

  await api.people.ban.mutate({ id: player.id, banned: false })
  expect(await signIn()).toBe(200)
  const { entries } = await api.audit.query({ person: player.id })
  expect(entries.map(({ action }) => action)).toEqual(['unban', 'ban'])
})

it('erases a person from every table, and their games still verify', async () => {
  const { code, ana } = await played()
  await api.games.replaceName.mutate({ code, seatId: 0, name: 'Xanthippe' })
  await ana.http.games.create.mutate({ requestId: randomUUID(), seats: [{ name: 'Xanthippe' }] })
  await ana.http.boards.save.mutate({
    requestId: randomUUID(),
    board: { ...board, name: "Xanthippe's" },
  })
  const account = await east.account(ana)
  const headers = { authorization: `Bearer ${admin.token}` }
  for (const query of ['name=Xanthippe+of+nowhere', 'board=Xanthippe', 'name=XANTHIPPE']) {
    await (await fetch(`${east.url}/api/admin/games.csv?${query}`, { headers })).text()
  }
  expect((await latestEntry()).search).toMatchObject({ format: 'csv', name: 'xanthippe' })
  await api.people.ban.mutate({ id: account.id, banned: true })
  await api.people.erase.mutate({ id: account.id })

  const tables =
    await prisma.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`
  for (const { tablename } of tables) {
    const traces = await prisma.$queryRawUnsafe(
      `SELECT t::text FROM "${tablename}" t WHERE t::text ~* $1`,
      `xanthippe|${account.email}`,
    )
    expect(traces).toEqual([])
  }
  expect((await verify(code)).value.file.players).toEqual(['Erased player', 'Bo'])
  expect(await latestEntry()).toMatchObject({ action: 'erase', subject: { person: null } })
})

it('features and hides boards, and logs a refusal as one', async () => {
  const owner = await east.guest()
  const { id } = await owner.http.boards.save.mutate({ requestId: randomUUID(), board })
  const gallery = async () => (await owner.http.boards.gallery.query()).boards.map((b) => b.id)
  await api.boards.moderate.mutate({ id, action: 'feature-board', revision: 1 })
  expect(await gallery()).toContain(id)
  await api.boards.moderate.mutate({ id, action: 'hide-board' })
  expect(await gallery()).not.toContain(id)
  await refusalOf(api.boards.moderate.mutate({ id, action: 'feature-board' }))
  expect(await latestEntry()).toMatchObject({ boardId: id, outcome: 'board-hidden' })
})

it('goes on tallying and charting when games are damaged or pruned', async () => {
  const { overview } = east.services.admin
  const [older, newer, damaged] = [await played(), await played(), await played()]
  const where = ({ code }) => ({ where: { code } })
  await prisma.gameSetup.updateMany({
    where: { game: { code: damaged.code } },
    data: { rules: { dice: 7 } },
  })
  await prisma.game.update({ ...where(damaged), data: { setupKey: 'damaged' } })
  await expect
    .poll(() =>
      overview
        .tally()
        .then(() => prisma.game.count({ where: { status: 'finished', tallied: false } })),
    )
    .toBe(0)

  await prisma.game.delete(where(older))
  const [{ setupKey, players }, ...others] = await api.overview.setups.query({})
  expect(others).toEqual([])
  expect((await api.overview.lengths.query({ setupKey, players })).board).toMatchObject(board)
  await prisma.game.delete(where(newer))
  expect(await prisma.setupTally.count({ where: { setupKey } })).toBe(0)
})

it('does nothing that it cannot log', async () => {
  const { code, ana } = await played(1)
  await whileFailing('INSERT', 'AuditEntry', async () => {
    await refusalOf(api.games.stop.mutate({ code }))
    await refusalOf(api.people.ban.mutate({ id: ana.id, banned: true }))
    await refusalOf(api.people.erase.mutate({ id: ana.id }))
  })
  expect((await ana.http.games.get.query({ code })).status).toBe('playing')
})

it('carries through, from any server, an action that was logged and then interrupted', async () => {
  const { code, bo } = await played(1)
  await whileFailing('INSERT', 'GameChange', async () => {
    await refusalOf(api.games.stop.mutate({ code }))
    expect(await latestEntry()).toMatchObject({ code, outcome: null })
  })
  await west.services.admin.actions.resume(0)
  await bo.game.until(({ status }) => status === 'stopped')
  expect((await api.audit.query({ code })).entries).toMatchObject([{ outcome: 'done' }])
})

it('keeps the log from being edited, even by a query', async () => {
  await api.staff.invite.mutate()
  for (const edit of [
    prisma.auditEntry.updateMany({ data: { outcome: 'undone' } }),
    prisma.auditEntry.updateMany({ data: { actorId: null } }),
    prisma.auditEntry.deleteMany(),
    prisma.$executeRaw`TRUNCATE "AuditEntry"`,
  ]) {
    await expect(edit).rejects.toThrow('append-only')
  }
})
