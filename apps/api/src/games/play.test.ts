import { randomUUID } from 'node:crypto'
import { replay, unwrap } from '@ladders/engine'
import { commitTo, hashSetup, verifyGame } from '@ladders/fair-dice'
import { setupOf, viewOf } from '@ladders/protocol'
import { afterAll, expect, test } from 'vitest'
import { begin, follow, playOn, refusalOf, startTestCluster } from '../testing/index.ts'

const cluster = await startTestCluster({ pace: 0 })
const { prisma } = cluster.east.platform.database
afterAll(() => cluster.close())

const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1)
const storedTurns = (code) =>
  prisma.turn.findMany({ where: { game: { code } }, orderBy: { index: 'asc' } })
const alwaysSix = { dice: { faces: [6] }, finish: 'pass', extraRoll: { on: 'six' } }
const short = { size: 12, jumps: [{ from: 3, to: 9 }] }

test('two people play a whole game, which is stored, replays and verifies', async () => {
  const { code, ana, bo } = await cluster.game({ rules: { finish: 'pass', capture: true } })
  const seen = ana.game.view
  const [end] = await Promise.all([playOn(ana), playOn(bo)])

  expect(end.status).toBe('finished')
  expect(bo.game.view.turns).toEqual(end.turns)
  expect(ana.game.versions).toEqual(upTo(end.version))
  expect(bo.game.versions).toEqual(upTo(end.version))
  expect(viewOf(await ana.http.games.get.query({ code }))).toEqual(end)

  const { board, rules } = setupOf(end)
  const { states } = unwrap(replay(board, rules, 2, await storedTurns(code)))
  expect(states.at(-1)).toEqual(end.state)

  const seatOrder = seen.seats.map(({ id }) => id)
  const file = await bo.http.games.export.query({ code })
  const verified = verifyGame(file, {
    commitment: seen.commitment,
    setupHash: hashSetup({ board: seen.board, rules: seen.rules, seatOrder }),
    contributions: seen.contributions.map((value, seat) => ({ seat, value })),
  })
  expect(unwrap(verified).file.players).toEqual(['Ana', 'Bo'])

  const summary = await prisma.game.findUniqueOrThrow({ where: { code } })
  expect(summary).toMatchObject({ length: end.turns.length, winner: end.state.finishOrder[0] })
  expect(summary.checkAt).toBeNull()
  expect(summary.faceCounts[0]).toBe(end.turns.filter(({ faces }) => faces[0] === 1).length)
})

test('of 50 copies of a roll that earns another, exactly one is played', async () => {
  const { code, ana, bo } = await cluster.game({
    board: { size: 100, jumps: [] },
    rules: alwaysSix,
  })
  const doors = [ana.ws, ana.http, cluster.west.connect(ana).ws, cluster.west.connect(ana).http]
  const replies = await Promise.all(
    upTo(50).map((copy) => doors[copy % 4].games.roll.mutate({ code, index: 0 })),
  )
  for (const reply of replies) expect(reply).toEqual(replies[0])
  expect(await storedTurns(code)).toHaveLength(1)
  const view = await bo.game.until(({ turns }) => turns.length > 0)
  expect(view.turns).toMatchObject([{ faces: [6], extraRoll: true, by: 'player' }])

  await playOn(ana, 5)
  expect(await ana.ws.games.roll.mutate({ code, index: 0 })).toEqual(replies[0])
  expect(await storedTurns(code)).toHaveLength(5)
})

test('a retry of the winning roll gives the same turn, with the secret', async () => {
  const { code, ana } = await cluster.game({ board: short, rules: alwaysSix })
  const end = await playOn(ana)
  const again = await cluster.west.connect(ana).ws.games.roll.mutate({ code, index: 1 })
  expect(again).toEqual(ana.game.events.at(-1))
  expect(commitTo(again.secret)).toBe(end.commitment)
  expect(await refusalOf(ana.ws.games.roll.mutate({ code, index: 2 }))).toMatchObject({
    code: 'game-over',
  })
})

test("only a seat's owner rolls for it, at its turn, and refusals go on the timeline", async () => {
  const { code, ana, bo } = await cluster.game()
  const stranger = await cluster.east.guest()
  const codeOf = async (client, index) =>
    (await refusalOf(client.ws.games.roll.mutate({ code, index }))).code
  expect(await codeOf(cluster.east.visitor(), 0)).toBe('not-signed-in')
  expect(await codeOf(stranger, 0)).toBe('not-seated')
  expect(await codeOf(bo, 0)).toBe('not-your-turn')
  expect(await codeOf(ana, 1)).toBe('turn-not-reached')
  expect(await storedTurns(code)).toEqual([])

  const refusals = () => prisma.gameRefusal.findMany({ where: { game: { code } } })
  await expect.poll(refusals).toHaveLength(3)
  expect(await refusals()).toContainEqual(
    expect.objectContaining({
      request: 'roll',
      code: 'not-your-turn',
      seatId: bo.game.view.seats[1].id,
    }),
  )
  await ana.ws.games.roll.mutate({ code, index: 0 })
  expect(await codeOf(bo, 0)).toBe('not-your-turn')
})

test('the secret reaches nobody until the game is over', async () => {
  const { code, ana, bo } = await cluster.game()
  const { secret } = await prisma.gameSetup.findFirstOrThrow({ where: { game: { code } } })
  const { games } = cluster.east.services
  await Promise.all([playOn(ana, 4), playOn(bo, 4)])
  const seen = [
    ana.game.events,
    await ana.ws.games.get.query({ code }),
    await ana.ws.games.mine.query(),
    await (await cluster.west.guest()).ws.games.get.query({ code }),
  ]
  expect(JSON.stringify(seen)).not.toContain(secret)
  expect((await refusalOf(ana.ws.games.export.query({ code }))).code).toBe('game-not-over')

  await games.stop(code)
  expect(await bo.game.until(({ status }) => status === 'stopped')).toMatchObject({ secret })
  expect(unwrap(verifyGame(await bo.ws.games.export.query({ code }))).turns).toHaveLength(4)
})

test('play waits for the randomness of each browser, and takes it once', async () => {
  const { code, ana, bo } = await cluster.lobby({ seats: [{ name: 'Ana' }, { name: 'Al' }] })
  const add = (player, digit) =>
    player.ws.games.contribute.mutate({ code, randomness: digit.repeat(64) })
  expect((await refusalOf(add(ana, 'a'))).code).toBe('not-started')
  await ana.ws.games.start.mutate({ code })
  const first = await add(ana, 'a')
  expect(first.status).toBe('starting')
  expect(await add(ana, 'a')).toEqual(first)
  expect((await refusalOf(add(ana, 'c'))).code).toBe('too-late')
  expect((await refusalOf(ana.ws.games.roll.mutate({ code, index: 0 }))).code).toBe('not-started')
  expect(await add(bo, 'b')).toMatchObject({
    status: 'playing',
    contributions: ['a'.repeat(64), null, 'b'.repeat(64)],
  })
})

test('a subscriber resumes by version, with one update for all that was missed', async () => {
  const { code, ana, bo } = await cluster.game()
  const watcher = await cluster.west.guest()
  const early = await follow(watcher, code)
  early.stop()
  await Promise.all([playOn(ana, 3), playOn(bo, 3)])
  await ana.ws.games.configure.mutate({ code, options: { showChances: false } })
  const [now] = await Promise.all([playOn(ana, 6), playOn(bo, 6)])

  const late = await follow(watcher, code, early.view)
  expect(late.events).toHaveLength(1)
  expect([...early.versions, ...late.versions]).toEqual(upTo(now.version))
  expect(late.view).toMatchObject({ turns: now.turns, state: now.state, hosting: false })
  expect(late.view.board).toBe(early.view.board)

  expect((await follow(watcher, code, late.view)).events).toMatchObject([
    { turns: [], changes: [] },
  ])
  expect((await follow(ana, code, late.view)).view.hosting).toBe(true)
  const ahead = follow(watcher, code, { ...late.view, version: now.version + 1 })
  expect((await refusalOf(ahead)).code).toBe('version-not-reached')
})

test('watchers who arrive in mid-play see no gap and no duplicate', async () => {
  const { code, ana, bo } = await cluster.game({ board: { size: 150, jumps: [] } })
  const guests = [await cluster.east.guest(), await cluster.west.guest()]
  const played = Promise.all([playOn(ana), playOn(bo)])
  const watchers = []
  for (const at of upTo(10)) {
    await ana.game.until(({ turns }) => turns.length >= at * 4)
    watchers.push(follow(guests[at % 2], code))
  }
  const [end] = await played
  for (const watcher of await Promise.all(watchers)) {
    await watcher.until(({ status }) => status === 'finished')
    expect(watcher.versions).toEqual(upTo(end.version))
  }
})

test('one call starts a game against a bot, which rolls for itself', async () => {
  const guest = await cluster.east.guest()
  const seats = [{ name: 'Robo' }, { bot: true }]
  const input = { requestId: randomUUID(), seats, board: short, start: true }
  const { code } = await guest.http.games.create.mutate(input)
  const player = { ...guest, game: await follow(guest, code) }
  await begin(player)
  const end = await playOn(player)
  expect(end.seats.map(({ name }) => name)).toEqual(['Robo', 'Pixel'])
  expect(end.contributions[1]).toBeNull()
  for (const { seat, by } of end.turns) expect(by).toBe(seat === 0 ? 'player' : 'bot')
})

test('my games tell how each ended', async () => {
  const { code, ana, bo } = await cluster.game({ board: short })
  const [end] = await Promise.all([playOn(ana), playOn(bo)])
  expect((await bo.ws.games.mine.query()).games).toMatchObject([
    { code, status: 'finished', rolls: end.turns.length, winner: end.state.finishOrder[0] },
  ])
})

test('reactions come from seats, from a fixed set, and not too fast', async () => {
  const { code, ana, bo } = await cluster.game()
  const react = (player, more) => player.ws.games.react.mutate({ code, emoji: '🎉', ...more })
  const { version } = bo.game.view
  await react(bo)
  await ana.game.until(() => ana.game.events.at(-1).type === 'reaction')
  expect(ana.game.events.at(-1)).toEqual({ type: 'reaction', seat: 1, emoji: '🎉' })
  expect(ana.game.view.version).toBe(version)

  expect((await refusalOf(react(bo, { emoji: 'hello' }))).code).toBe('invalid-input')
  expect((await refusalOf(react(bo, { seatId: 0 }))).code).toBe('not-seated')
  const flood = Promise.all(upTo(30).map(() => react(ana)))
  expect(await refusalOf(flood)).toMatchObject({ code: 'too-many-reactions', retryAfterSeconds: 1 })
})
