import { randomUUID } from 'node:crypto'
import { verifyGame } from '@ladders/fair-dice'
import { expect, onTestFinished, test } from 'vitest'
import {
  createTestDatabase,
  postAuth,
  rollAndAnswer,
  startRace,
  startTestServer,
} from '../testing/index.ts'

const board = { size: 2, jumps: [] }
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000)

async function start(env, options) {
  const server = await startTestServer({ env, ...options })
  onTestFinished(server.close)
  const { prisma } = server.platform.database

  /** A game of one person's, which is left `open` or ended some days ago. */
  async function game({ http: { games } }, kind, days = 0) {
    const seats = [{ name: 'Ana' }, { name: 'Bo' }]
    const setUp = { seats, board, rules: { finish: 'pass' }, start: kind !== 'lobby' }
    const { code } = await games.create.mutate({ requestId: randomUUID(), ...setUp })
    if (kind === 'lobby') await games.leave.mutate({ code })
    else await games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
    if (kind === 'finished') {
      for (let index = 0; !(await games.roll.mutate({ code, index })).secret; index++);
    }
    const endedAt = kind === 'open' ? null : daysAgo(days)
    await prisma.game.update({ where: { code }, data: { createdAt: daysAgo(days), endedAt } })
    return code
  }

  /** A game of one person's with one choice made and another open. */
  async function choosing({ http: { games } }) {
    const { code } = await games.create.mutate({
      requestId: randomUUID(),
      seats: [{ name: 'Ana' }, { name: 'Bo' }],
      board: { size: 30, jumps: [{ from: 2, to: 10 }] },
      rules: { dice: { faces: [2] }, choose: 'direction', finish: 'pass' },
      start: true,
    })
    await games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
    for (const index of [0, 1, 2]) await games.roll.mutate({ code, index })
    await games.choose.mutate({ code, index: 2, step: -2 })
    await games.roll.mutate({ code, index: 3 })
    return code
  }

  async function prunedGames() {
    await server.services.admin.overview.tally()
    await server.services.retention.prune()
    return (await prisma.game.findMany({ orderBy: { id: 'asc' } })).map(({ code }) => code)
  }

  return { server, prisma, game, choosing, prunedGames }
}

test('by default only old lobbies go, and games stay however old', async () => {
  const { server, game, prunedGames } = await start()
  const ana = await server.guest()
  for (let lobby = 0; lobby < 30; lobby++) await game(ana, 'lobby', 8)
  const kept = [await game(ana, 'lobby', 6), await game(ana, 'finished', 9999)]
  expect(await prunedGames()).toEqual(kept)
})

test('a server tallies and prunes unasked, soon after it starts', async () => {
  const database = await createTestDatabase()
  onTestFinished(database.remove)
  const { server, game } = await start({}, { database })
  const ana = await server.guest()
  await game(ana, 'lobby', 8)
  const code = await game(ana, 'finished')
  await server.close()

  const { prisma } = await start({}, { database, tuning: { upkeep: true } })
  await expect
    .poll(() => prisma.game.findMany(), { interval: 500, timeout: 60_000 })
    .toMatchObject([{ code, tallied: true }])
}, 180_000)

test('with a retention period, races go too', async () => {
  const { server, prisma, prunedGames } = await start({ KEEP_GAMES_DAYS: '30' })
  const codes = []
  for (const days of [31, 31, 29]) {
    const { code, teacher, pupils } = await startRace([server], ['Ana'])
    await rollAndAnswer(pupils[0], code, 0)
    await teacher.http.races.end.mutate({ code })
    const data = { createdAt: daysAgo(days), endedAt: daysAgo(days) }
    codes.push((await prisma.game.update({ where: { code }, data })).code)
  }
  expect(await prunedGames()).toEqual([codes[2]])
  expect([await prisma.race.count(), await prisma.answer.count()]).toEqual([1, 1])
})

test('with a retention period, games that ended before it go with all their rows', async () => {
  const settings = { KEEP_GAMES_DAYS: '30', CONTACT: 'office@school.example' }
  const { server, prisma, game, prunedGames } = await start(settings)
  const [ana, admin] = [await server.guest(), await server.admin()]
  await game(ana, 'finished', 31)
  const kept = [await game(ana, 'finished', 29), await game(ana, 'open', 99)]
  expect(await prunedGames()).toEqual(kept)
  expect(await prisma.seat.count()).toBe(4)
  expect(await admin.http.admin.overview.setups.query({})).toMatchObject([{ games: 2 }])
  expect(await server.visitor().http.server.privacy.query()).toMatchObject({
    contact: 'office@school.example',
    keepGamesDays: 30,
  })
})

test('choices outlive their player without a name, and go with their game', async () => {
  const { server, prisma, choosing, prunedGames } = await start({ KEEP_GAMES_DAYS: '30' })
  const [ana, admin] = [await server.guest(), await server.admin()]
  const code = await choosing(ana)
  await admin.http.admin.games.stop.mutate({ code })
  expect((await postAuth(server.url, 'delete-account', undefined, ana.token)).status).toBe(200)

  const evidence = await admin.http.admin.games.evidence.query({ code })
  expect(await prisma.decision.count()).toBe(2)
  expect(JSON.stringify(evidence)).not.toMatch(new RegExp(`"Ana"|${ana.id}`))
  expect(verifyGame(await admin.http.games.export.query({ code })).value?.file).toMatchObject({
    players: ['Erased player', 'Erased player'],
    turns: [{}, {}, { step: -2, chosenBy: 'player' }],
  })

  await prisma.game.updateMany({ data: { createdAt: daysAgo(31), endedAt: daysAgo(31) } })
  expect(await prunedGames()).toEqual([])
  expect([await prisma.decision.count(), await prisma.turn.count()]).toEqual([0, 0])
})

test('expired sessions go, and so do idle guests who own nothing, but nobody else', async () => {
  const { server, prisma, game } = await start()
  const [idle, recent, player, designer, returned] = await Promise.all(
    [1, 2, 3, 4, 5].map(server.guest),
  )
  const account = await server.account()
  await game(player, 'finished')
  await designer.http.boards.save.mutate({ requestId: randomUUID(), board })
  const crowd = Array.from({ length: 1200 }, (_, at) => ({ id: `${at}`, email: `${at}`, name: '' }))
  await prisma.user.createMany({ data: crowd.map((user) => ({ ...user, isAnonymous: true })) })
  const others = { not: recent.id }
  await prisma.user.updateMany({ where: { id: others }, data: { updatedAt: daysAgo(31) } })
  const lastUsed = { updatedAt: daysAgo(31), expiresAt: daysAgo(31 - 365) }
  await prisma.session.updateMany({ where: { userId: others }, data: lastUsed })
  await prisma.session.update({ where: { token: account.token }, data: { expiresAt: daysAgo(1) } })
  await returned.http.server.me.query()

  await server.services.retention.prune()
  const guests = [recent, player, designer, returned].map(({ id }) => id)
  const users = await prisma.user.findMany()
  expect(new Set(users.map(({ id }) => id))).toEqual(new Set([...guests, account.id]))
  const sessions = await prisma.session.findMany()
  expect(new Set(sessions.map(({ userId }) => userId))).toEqual(new Set(guests))
  expect(await idle.http.server.me.query()).toBeNull()
})

test('a guest deletes themselves, an account needs its password, and an admin cannot', async () => {
  const { server, prisma, game } = await start()
  const [guest, account, admin] = [
    await server.guest(),
    await server.account(),
    await server.admin(),
  ]
  const remove = async ({ token }, body) =>
    (await postAuth(server.url, 'delete-account', body, token)).status
  const codes = [await game(guest, 'finished'), await game(account, 'open')]
  await account.http.boards.save.mutate({ requestId: randomUUID(), board })

  expect(await remove({})).toBe(401)
  expect([await remove(account), await remove(account, { password: 'a guess' })]).toEqual([
    403, 403,
  ])
  expect(await remove(admin, { password: admin.password })).toBe(409)
  expect(await prisma.user.count({ where: { banned: false } })).toBe(3)

  expect([await remove(guest), await remove(account, { password: account.password })]).toEqual([
    200, 200,
  ])
  expect(await prisma.user.findMany()).toMatchObject([{ id: admin.id }])
  expect(await prisma.savedBoard.count()).toBe(0)
  for (const code of codes) {
    const { seats } = await admin.http.games.get.query({ code })
    expect(seats.map(({ name }) => name)).toEqual(['Erased player', 'Erased player'])
  }
})
