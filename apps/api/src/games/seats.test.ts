import { randomUUID } from 'node:crypto'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { GAME_LIMITS } from '@ladders/protocol'
import { afterAll, describe, expect, test } from 'vitest'
import { follow, playOn, refusalOf, startTestCluster } from '../testing/index.ts'

const cluster = await startTestCluster({ pace: 0 })
const { east, west } = cluster
const { games } = east.services
const { prisma } = east.platform.database
afterAll(() => cluster.close())

const codeOf = async (call) => (await refusalOf(call)).code
const as = ({ id }) => ({ userId: id, address: '' })
const idOf = ({ game }) => game.view.seats.find(({ mine }) => mine).id
const board = { size: 20, jumps: [] }

async function handOver(code, from, seatId) {
  const phone = await east.guest()
  const { token } = await from.ws.games.offerSeat.mutate({ code, seatId })
  await phone.ws.games.claimSeat.mutate({ code, token })
  return phone
}

describe('whoever loses a seat can be told why', () => {
  test.each(['lobby', 'game'])('removed from a %s, also after a reload', async (stage) => {
    const { code, ana, bo } = await cluster[stage]()
    const seatId = idOf(bo)
    await ana.ws.games.remove.mutate({ code, seatId })
    const { departures } = (await follow(bo, code)).view
    expect(departures).toMatchObject([{ seatId, reason: 'removed', mine: true }])
    expect((await ana.ws.games.get.query({ code })).departures[0].mine).toBe(false)
  })

  test('until they join again', async () => {
    const { code, bo } = await cluster.lobby()
    expect((await bo.ws.games.leave.mutate({ code })).departures[0].reason).toBe('left')
    expect((await bo.ws.games.join.mutate({ code, name: 'Bo' })).departures).toEqual([])
    expect(await prisma.departure.count({ where: { game: { code } } })).toBe(0)
  })

  test('handed over, also once they have signed up', async () => {
    const { code, bo } = await cluster.game()
    await handOver(code, bo, idOf(bo))
    const { departures } = await (await west.account(bo)).ws.games.get.query({ code })
    expect(departures).toMatchObject([{ reason: 'handed-over', mine: true }])
  })

  test.each(['lobby', 'game'])('erased from a %s, by the id of the seat', async (stage) => {
    const { code, ana, bo } = await cluster[stage]()
    const seatId = idOf(bo)
    await games.erase(bo.id)
    const { departures } = await ana.ws.games.get.query({ code })
    expect(departures).toMatchObject([{ seatId, reason: 'erased' }])
  })

  test('banned, and no game waits for them', async () => {
    const { code, ana, bo } = await cluster.game({ board })
    const lobby = await cluster.lobby()
    await bo.ws.games.join.mutate({ code: lobby.code, name: 'Cy' })
    await (await east.admin()).http.admin.people.ban.mutate({ id: bo.id, banned: true })
    const now = await ana.ws.games.get.query({ code })
    expect(now.seats[1].presence).toBe('left')
    expect(now.departures).toMatchObject([{ seatId: now.seats[1].id, reason: 'banned' }])
    await playOn(ana)
    const kinds = await cluster.changesOf(code)
    expect(kinds.at(-1)).toBe('banned')
    expect((await ana.ws.games.get.query({ code: lobby.code })).seats).toHaveLength(2)
  })
})

describe('erasing reaches a seat', () => {
  const seats = [{ name: 'Wilhelmina' }]
  test.each([
    ['that was handed over', ({ code, ana }) => handOver(code, ana, 0)],
    ['that was given up', ({ code, ana }) => ana.ws.games.remove.mutate({ code, seatId: 0 })],
    [
      'that they were removed from',
      async ({ code, ana, bo }) => {
        await ana.ws.games.leave.mutate({ code })
        await bo.ws.games.remove.mutate({ code, seatId: 0 })
      },
    ],
  ])('%s, before they signed up', async (_, lose) => {
    const seated = await cluster.game({ seats, board })
    const { code, ana } = seated
    await lose(seated)
    await games.stop(code)
    const account = await west.account(ana)
    await games.erase(account.id)
    const include = { seats: true, departures: true }
    const rows = JSON.stringify(await prisma.game.findUnique({ where: { code }, include }))
    expect(rows).not.toMatch(new RegExp(`wilhelmina|${ana.id}|${account.id}`, 'i'))
    unwrap(verifyGame(unwrap(await games.exportGame(code, as(seated.bo)))))
  })

  test('but not the name that its next player chose', async () => {
    const { code, bo } = await cluster.lobby()
    const seatId = idOf(bo)
    const phone = await handOver(code, bo, seatId)
    await phone.ws.games.rename.mutate({ code, seatId, name: 'Cy' })
    await games.erase(bo.id)
    const { seats } = await phone.ws.games.get.query({ code })
    expect(seats[1]).toMatchObject({ name: 'Cy', mine: true })
  })
})

test('a hand-over link can be shown again without ending it', async () => {
  const { code, bo } = await cluster.game()
  const offer = (user) => user.ws.games.offerSeat.mutate({ code, seatId: idOf(bo), reuse: true })
  const sent = await offer(bo)
  expect(await offer(east.connect(bo))).toEqual(sent)
  const claimed = await (await east.guest()).ws.games.claimSeat.mutate({ code, ...sent })
  expect(claimed.seats[1].mine).toBe(true)
})

test('the host cannot give away the seat of a player who is here, or is back', async () => {
  const { code, ana, bo } = await cluster.game()
  const offer = () => ana.ws.games.offerSeat.mutate({ code, seatId: idOf(bo) })
  expect(await codeOf(offer())).toBe('seat-in-use')
  await bo.ws.games.leave.mutate({ code })
  const { token } = await offer()
  await bo.ws.games.resume.mutate({ code })
  expect(await codeOf(ana.ws.games.claimSeat.mutate({ code, token }))).toBe('invalid-token')
})

test('moving a player on the same phone to the top does not make them the host', async () => {
  const { code, ana, bo } = await cluster.lobby({ seats: [{ name: 'Ana' }, { name: 'Al' }] })
  const { seats } = await ana.ws.games.arrange.mutate({ code, order: [1, 0, idOf(bo)] })
  expect(seats.find(({ host }) => host).name).toBe('Ana')
})

test("a name that an admin replaced stays, and is nobody else's", async () => {
  const { code, bo } = await cluster.lobby()
  const seatId = idOf(bo)
  expect((await games.replaceName(code, seatId, 'ANA')).error?.code).toBe('name-taken')
  await games.replaceName(code, seatId, 'Player 2')
  const join = (name) => bo.ws.games.join.mutate({ code, name })
  expect(await codeOf(bo.ws.games.rename.mutate({ code, seatId, name: 'Bo' }))).toBe(
    'name-replaced',
  )
  expect(await codeOf(join('Bo'))).toBe('name-replaced')
  await bo.ws.games.leave.mutate({ code })
  expect(await refusalOf(join('Bo'))).toMatchObject({ code: 'name-replaced', name: 'Player 2' })
  expect((await join('Player 2')).seats[1].nameLocked).toBe(true)
})

describe("one person's changes leave the others theirs", () => {
  /** Repeats some requests until one is refused, and gives the refusal. */
  async function exhaust(...requests) {
    for (let made = 0; made <= 2 * GAME_LIMITS.changes; made++) {
      const { error } = await requests[made % requests.length]()
      if (error) return error.code
    }
  }

  test('offers of a seat', async () => {
    const { code, ana, bo } = await cluster.lobby()
    const seatId = idOf(bo)
    expect(await exhaust(() => games.offerSeat(as(bo), code, seatId))).toBe('too-many-changes')
    unwrap(await games.addBot(as(ana), code, randomUUID()))
    unwrap(await games.remove(as(ana), code, seatId))
    expect(await codeOf(bo.ws.games.join.mutate({ code, name: 'Bo' }))).toBe('too-many-changes')
  })

  test('leaving and joining', async () => {
    const { code, ana, bo } = await cluster.lobby()
    const loop = [() => games.leave(as(bo), code), () => games.join(as(bo), code, 'Bo')]
    expect(await exhaust(...loop)).toBe('too-many-changes')
    expect(await prisma.departure.count({ where: { game: { code } } })).toBe(1)
    await (await east.guest()).ws.games.join.mutate({ code, name: 'Cy' })
    expect((await ana.ws.games.start.mutate({ code })).status).toBe('starting')
  })

  test('leaving and resuming', async () => {
    const { code, ana, bo } = await cluster.game()
    const loop = [() => games.leave(as(bo), code), () => games.resume(as(bo), code)]
    expect(await exhaust(...loop)).toBe('too-many-changes')
    unwrap(await games.leave(as(ana), code))
    unwrap(await games.resume(as(ana), code))
  })

  test('in many games together', async () => {
    const ana = { userId: randomUUID(), address: '' }
    const create = () => games.create(ana, { requestId: randomUUID(), seats: [{ name: 'Ana' }] })
    // All are made first, or the first might reach its own limit while the others wait.
    const made = await Promise.all(Array.from({ length: GAME_LIMITS.activeGames }, create))
    const refusals = await Promise.all(
      made.map(unwrap).map(({ code }) => exhaust(() => games.offerSeat(ana, code, 0))),
    )
    expect(new Set(refusals)).toEqual(new Set(['allowance-spent']))
  })

  test('and whoever has none left can still start, remove and leave', async () => {
    const { code, ana, bo } = await cluster.lobby()
    expect(await exhaust(() => games.offerSeat(as(ana), code, 0))).toBe('too-many-changes')
    unwrap(await games.start(as(ana), code))
    unwrap(await games.remove(as(ana), code, idOf(bo)))
    expect(unwrap(await games.leave(as(ana), code)).status).toBe('paused')
  })
})
