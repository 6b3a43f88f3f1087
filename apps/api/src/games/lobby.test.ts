import { randomUUID } from 'node:crypto'
import { builtInBoard } from '@ladders/engine/boards'
import { afterAll, expect, test } from 'vitest'
import { begin, follow, playOn, refusalOf, startTestCluster } from '../testing/index.ts'

const cluster = await startTestCluster({ pace: 0 })
const { east, west } = cluster
afterAll(() => cluster.close())

const codeOf = async (call) => (await refusalOf(call)).code
const names = ({ seats }) => seats.map(({ name }) => name)
const plain = (more) => ({ requestId: randomUUID(), seats: [{ name: 'Ana' }], ...more })

test('create, join, add a bot and start can each be sent many times at once', async () => {
  const [host, guest] = [await east.guest(), await west.guest()]
  const everywhere = (user, call) =>
    Promise.all([east, west, east, west].map((server) => call(server.connect(user).http.games)))
  const input = plain()
  const created = await everywhere(host, (games) => games.create.mutate(input))
  const { code } = created[0]
  expect(created.map((game) => game.code)).toEqual([code, code, code, code])
  expect((await guest.ws.games.create.mutate(input)).code).not.toBe(code)

  const requestId = randomUUID()
  await everywhere(guest, (games) => games.join.mutate({ code, name: 'Bo' }))
  await everywhere(host, (games) => games.addBot.mutate({ code, requestId }))
  for (const game of await everywhere(host, (games) => games.start.mutate({ code }))) {
    expect(game).toMatchObject({ version: 4, status: 'starting' })
    expect(names(game)).toEqual(['Ana', 'Bo', 'Robo'])
  }
  expect((await guest.ws.games.join.mutate({ code, name: 'Bo' })).version).toBe(4)
  expect(await codeOf(guest.ws.games.join.mutate({ code, name: 'Cy' }))).toBe('already-started')
})

test("the time that a board's check takes does not count against the host", async () => {
  const { games } = (await east.guest()).http
  const { seats, createdAt } = await games.create.mutate(plain({ board: { size: 77, jumps: [] } }))
  expect(seats[0].clockFrom).toBe(createdAt)
})

test('of ten who race for the last four seats, four get one', async () => {
  const { code, ana } = await cluster.lobby()
  const guests = await Promise.all(
    Array.from({ length: 10 }, (_, at) => [east, west][at % 2].guest()),
  )
  const joins = await Promise.allSettled(
    guests.map(({ ws }, at) => ws.games.join.mutate({ code, name: `Guest ${at}` })),
  )
  const refusals = joins.flatMap(({ reason }) => reason?.data.refusal.code ?? [])
  expect(refusals).toEqual(Array(6).fill('game-full'))
  await ana.game.until(({ seats }) => seats.length === 6)
  expect(ana.game.versions).toEqual([1, 2, 3, 4, 5, 6])
})

test('six seats mix two devices and bots, and play on for every place', async () => {
  const seats = [{ name: 'Ana' }, { bot: true }, { name: 'Al' }, { bot: true }]
  const board = { size: 20, jumps: [] }
  const { code, ana, bo } = await cluster.lobby({ seats, board, rules: { playOn: true } })
  await bo.ws.games.join.mutate({ code, name: 'Bea' })
  await ana.ws.games.start.mutate({ code })
  await Promise.all([begin(ana), begin(bo)])
  const [end] = await Promise.all([playOn(ana), playOn(bo)])
  expect(end.seats.map(({ mine }) => mine)).toEqual([true, false, true, false, false, false])
  expect(end.state.finishOrder.toSorted()).toEqual([0, 1, 2, 3, 4, 5])
})

test('only the host sets up, arranges, removes and starts', async () => {
  const { code, ana, bo } = await cluster.lobby()
  const { games } = bo.ws
  for (const call of [
    () => games.configure.mutate({ code, board: 'leela' }),
    () => games.arrange.mutate({ code, order: 'shuffle' }),
    () => games.addBot.mutate({ code, requestId: randomUUID() }),
    () => games.remove.mutate({ code, seatId: 0 }),
    () => games.offerSeat.mutate({ code, seatId: 0 }),
    () => games.start.mutate({ code }),
  ]) {
    expect(await codeOf(call())).toBe('not-host')
  }
  expect(await codeOf(games.rename.mutate({ code, seatId: 0, name: 'X' }))).toBe('not-seated')
  expect((await ana.ws.games.get.query({ code })).version).toBe(2)
})

test('the host changes the board, rules and options, and the start freezes the first two', async () => {
  const { code, ana, bo } = await cluster.lobby({ rules: { finish: 'bounce' } })
  const configure = (more) => ana.ws.games.configure.mutate({ code, ...more })
  await configure({ board: 'leela' })
  await configure({ options: { clockSeconds: 60 } })
  expect(await bo.game.until(({ options }) => options.clockSeconds)).toMatchObject({
    board: builtInBoard('leela').toJSON(),
    rules: { finish: 'bounce' },
    options: { clockSeconds: 60, showChances: true },
  })
  await ana.ws.games.start.mutate({ code })
  expect(await codeOf(configure({ rules: {} }))).toBe('already-started')
  const { options } = await configure({ options: { showChances: false } })
  expect(options).toEqual({ clockSeconds: 60, showChances: false, hints: false, botAccuracy: 0.75 })
})

test('settings chosen from an old view overwrite nothing, and start no other game', async () => {
  const { code, ana } = await cluster.lobby()
  const { configure, start } = ana.ws.games
  const seen = ana.game.view.settingsKey
  const newer = await configure.mutate({ code, seen, board: 'leela' })
  expect(await configure.mutate({ code, seen, board: 'leela' })).toEqual(newer)
  expect(await codeOf(configure.mutate({ code, seen, board: 'classic' }))).toBe('settings-changed')
  const timed = await configure.mutate({ code, options: { clockSeconds: 20 } })
  expect(await codeOf(start.mutate({ code, seen: newer.settingsKey }))).toBe('settings-changed')
  expect((await start.mutate({ code, seen: timed.settingsKey })).setupKey).toBe(newer.setupKey)
})

test('the host orders and shuffles seats', async () => {
  const { code, ana } = await cluster.lobby({ seats: [{ name: 'Ana' }, { bot: true }] })
  const arrange = (order) => ana.ws.games.arrange.mutate({ code, order })
  const [a, b, c] = (await ana.ws.games.get.query({ code })).seats.map(({ id }) => id)
  expect(names(await arrange([c, a, b]))).toEqual(['Bo', 'Ana', 'Robo'])
  expect(names(await west.connect(ana).ws.games.get.query({ code }))).toEqual(['Bo', 'Ana', 'Robo'])
  for (const order of [
    [a, b],
    [a, a, b],
    [a, b, 99],
  ]) {
    expect(await codeOf(arrange(order))).toBe('invalid-order')
  }
  const firsts = new Set()
  for (let tries = 0; tries < 200 && firsts.size < 3; tries++) {
    firsts.add(names(await arrange('shuffle'))[0])
  }
  expect(firsts.size).toBe(3)
})

test('a late retry of a removal does not remove whoever joined next', async () => {
  const { code, ana, bo } = await cluster.lobby()
  const seatId = bo.game.view.seats[1].id
  expect(names(await ana.ws.games.remove.mutate({ code, seatId }))).toEqual(['Ana'])
  expect(await codeOf(ana.ws.games.start.mutate({ code }))).toBe('invalid-players')
  await (await west.guest()).ws.games.join.mutate({ code, name: 'Cy' })
  expect(names(await ana.ws.games.remove.mutate({ code, seatId }))).toEqual(['Ana', 'Cy'])
})

test('a player removed in mid-game is rolled for, and cannot take the seat back', async () => {
  const { code, ana, bo } = await cluster.game({ board: { size: 20, jumps: [] } })
  await ana.ws.games.remove.mutate({ code, seatId: bo.game.view.seats[1].id })
  expect(await codeOf(bo.ws.games.resume.mutate({ code }))).toBe('not-seated')
  const { turns } = await playOn(ana)
  expect(turns[1]).toMatchObject({ seat: 1, by: 'clock' })
})

test('hosting passes on when the host leaves, and the last to leave ends the lobby', async () => {
  const { code, ana, bo } = await cluster.lobby({ seats: [{ name: 'Ana' }, { bot: true }] })
  await ana.ws.games.leave.mutate({ code })
  const { seats } = await bo.game.until(({ hosting }) => hosting)
  expect(seats).toMatchObject([{ name: 'Robo' }, { name: 'Bo', host: true }])
  expect((await bo.ws.games.leave.mutate({ code })).status).toBe('expired')
  expect(await codeOf(ana.ws.games.join.mutate({ code, name: 'Ana' }))).toBe('game-over')
})

test('a seat is handed to a new browser by a token that works once', async () => {
  const { code, ana, bo } = await cluster.game()
  const [phone, thief] = [await east.guest(), await west.guest()]
  const offer = () => bo.ws.games.offerSeat.mutate({ code, seatId: bo.game.view.seats[1].id })
  const [replaced, { token }] = [await offer(), await offer()]
  expect(await codeOf(thief.ws.games.claimSeat.mutate({ code, ...replaced }))).toBe('invalid-token')

  const claimed = await phone.ws.games.claimSeat.mutate({ code, token })
  expect(await phone.ws.games.claimSeat.mutate({ code, token })).toEqual(claimed)
  expect(await codeOf(thief.ws.games.claimSeat.mutate({ code, token }))).toBe('invalid-token')
  await ana.ws.games.roll.mutate({ code, index: 0 })
  expect(await codeOf(bo.ws.games.roll.mutate({ code, index: 1 }))).toBe('not-seated')
  expect(await phone.ws.games.roll.mutate({ code, index: 1 })).toMatchObject({ by: 'player' })
  await bo.game.until(({ seats }) => !seats[1].mine)
})

test('names in any script are kept as text, and look-alikes are one name', async () => {
  const { code, bo } = await cluster.lobby()
  const seatId = bo.game.view.seats[1].id
  const rename = (name) => bo.ws.games.rename.mutate({ code, seatId, name })
  const family = '👨‍👩‍👧‍👦'
  for (const name of [
    '李小龍',
    'محمد',
    'می‌خواهم',
    'श्रीकृष्ण',
    family.repeat(3),
    `<b>"'\\--`,
    '=1+1',
  ]) {
    await rename(name)
    expect(names(await east.connect(bo).http.games.get.query({ code }))[1]).toBe(name)
  }
  expect(names(await rename('  Zoe\u0308 \n B '))[1]).toBe('Zoë B')
  for (const name of ['ANA', 'Ａｎａ', 'A\u200bna'])
    expect(await codeOf(rename(name))).toBe('name-taken')
  for (const name of ['', ' ', '\u200b', '\u3164', 'a\0', '\u202eana', '\ud800', 'x'.repeat(21)]) {
    expect(await codeOf(rename(name))).toBe('invalid-input')
  }
})

test('a code is read in any case, with spaces or a hyphen', async () => {
  const { code, bo } = await cluster.lobby()
  const typed = ` ${code.slice(0, 4)}-${code.slice(4)}`.toLowerCase()
  expect((await follow(bo, typed)).view.code).toBe(code)
})

test('a game keeps its own copy of a saved board and its rules', async () => {
  const host = await east.guest()
  const board = { name: 'Mine', size: 30, jumps: [{ from: 3, to: 22 }] }
  const save = { requestId: randomUUID(), board, rules: { finish: 'bounce' } }
  const { id } = await host.ws.boards.save.mutate(save)
  const { code } = await host.ws.games.create.mutate(plain({ board: { id } }))
  await host.ws.boards.delete.mutate({ id })
  const game = await west.connect(host).ws.games.get.query({ code })
  expect(game).toMatchObject({ board, rules: { finish: 'bounce' } })
  expect(await codeOf(host.ws.games.create.mutate(plain({ board: { id } })))).toBe(
    'board-not-found',
  )
})

test('a guest who signs up keeps their seat, their hosting and their past games', async () => {
  const { code, ana } = await cluster.game()
  const past = await ana.ws.games.create.mutate(plain({ seats: [{ name: 'A' }, { name: 'B' }] }))
  await east.services.games.stop(past.code)
  const account = await west.account(ana)
  expect((await account.ws.games.mine.query()).games).toMatchObject([{ code }, { code: past.code }])
  expect((await account.ws.games.get.query({ code })).hosting).toBe(true)
  expect(await east.connect(account).ws.games.roll.mutate({ code, index: 0 })).toMatchObject({
    index: 0,
  })
})

test('a fault in a name says which sentence it is, so that a client can translate it', async () => {
  const { games } = (await east.guest()).http
  const refusalFor = (name) => refusalOf(games.create.mutate(plain({ seats: [{ name }] })))
  const { code } = await games.create.mutate(plain())
  const tooLong = { code: 'invalid-input', reason: 'name-too-long', params: { characters: 20 } }
  expect(await refusalOf(games.join.mutate({ code, name: 'x'.repeat(25) }))).toMatchObject(tooLong)
  expect(await refusalFor('x'.repeat(500))).toMatchObject({ code: 'invalid-input' })
  expect(await refusalFor(' ')).toMatchObject({ code: 'invalid-input', reason: 'blank-name' })
})

test('a bot is named in the language of whoever adds it, or else in English', async () => {
  const { games } = (await east.guest()).http
  const seats = [{ name: 'روبو' }, { bot: true }]
  const { code } = await games.create.mutate(plain({ seats, language: 'ar-u-nu-latn' }))
  const add = (language) => games.addBot.mutate({ code, requestId: randomUUID(), language })
  await add('ar')
  await add('tlh')
  expect(names(await add(undefined))).toEqual(['روبو', 'بكسل', 'برق', 'Robo', 'Pixel'])
})
