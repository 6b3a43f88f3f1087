import { randomUUID } from 'node:crypto'
import { unwrap } from '@ladders/engine'
import { CODE_LENGTH, GAME_LIMITS } from '@ladders/protocol'
import fc from 'fast-check'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { follow, refusalOf, startTestCluster } from '../testing/index.ts'
import { randomCode } from './creation.ts'

const cluster = await startTestCluster()
const { east } = cluster
const { games } = east.services
afterAll(() => cluster.close())

const plain = (more) => ({ requestId: randomUUID(), seats: [{ name: 'Ana' }], ...more })
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))
const someone = (address = randomUUID()) => ({ userId: randomUUID(), address })
/** Different codes share a statement. Guesses at one code take turns, 36 ms apart on a busy server. */
const wrongCode = () => randomCode(CODE_LENGTH)
const knockBack = { size: 30, jumps: times(6, (at) => ({ from: at + 1, to: 10 })) }
const endlessTurn = {
  size: 30,
  jumps: times(6, (at) => ({ from: at + 11, to: 10 })),
  effects: [{ square: 10, effect: 'rollAgain' }],
}
const gauntlet = {
  size: 60,
  jumps: times(40, (at) => ({ from: 10 + at + Math.floor(at / 5), to: 1 })),
}

/** Keeps limits from forgetting, however slowly the test runs. */
function stopTime() {
  const stopped = vi.spyOn(performance, 'now').mockReturnValue(Math.ceil(performance.now()))
  onTestFinished(() => stopped.mockRestore())
}

test.each([
  ['no such built-in board', { board: 'toString' }, { code: 'board-not-found' }],
  ['401 squares', { board: { size: 401, jumps: [] } }, { code: 'board-too-large' }],
  [
    'a faulty board',
    { board: { size: 9, jumps: [{ from: 3, to: 3 }] } },
    { code: 'invalid-board' },
  ],
  ['null for a board', { board: null }, { code: 'invalid-board' }],
  ['a misspelt rule', { rules: { captur: true } }, { code: 'invalid-rules' }],
  ['five dice', { rules: { dice: { count: 5 } } }, { code: 'invalid-rules' }],
  ['only bots', { seats: [{ bot: true }, { bot: true }] }, { code: 'invalid-players' }],
  ['one seat and a start', { start: true }, { code: 'invalid-players' }],
  ['one name twice', { seats: [{ name: 'A' }, { name: 'a' }] }, { code: 'name-taken' }],
  ['an abusive name', { seats: [{ name: 'Fuck you' }] }, { code: 'abusive-name' }],
  ['a clock of one second', { options: { clockSeconds: 1 } }, { code: 'invalid-input' }],
  [
    'endless captures',
    { board: knockBack, rules: { capture: true } },
    { fault: 'endless-capture' },
  ],
  ['an endless turn', { board: endlessTurn }, { code: 'unplayable' }],
  ['a game of billions of rolls', { board: gauntlet }, { fault: 'too-long' }],
])('refuses to create a game with %s', async (_, input, refusal) => {
  const guest = await east.guest()
  expect(await refusalOf(guest.ws.games.create.mutate(plain(input)))).toMatchObject(refusal)
  expect((await guest.ws.games.mine.query()).games).toEqual([])
})

test('rules that strand a token are refused with the square and a remedy that works', async () => {
  const { code, ana } = await cluster.lobby()
  const configure = (rules) => ana.ws.games.configure.mutate({ code, rules })
  const refusal = await refusalOf(configure({ dice: { count: 2 } }))
  expect(refusal).toMatchObject({ code: 'unplayable', fault: 'trap', squares: [99] })
  expect((await configure(refusal.remedy.rules)).rules.dice.count).toBe(2)
})

test('the start checks the length of the game again, for all its seats', async () => {
  const board = { size: 33, jumps: gauntlet.jumps.slice(0, 15) }
  const rules = { dice: { count: 1, sides: 6 }, finish: 'pass', capture: false, playOn: true }
  const host = someone()
  const { code } = unwrap(await games.create(host, plain({ board, rules })))
  for (const requestId of times(5, () => randomUUID())) await games.addBot(host, code, requestId)
  expect((await games.start(host, code)).error).toMatchObject({ fault: 'too-long' })
})

test("one person's hard checks cannot fill the queue for others", async () => {
  const rules = { dice: { count: 1, sides: 6 }, finish: 'exact', capture: false, playOn: false }
  const check = (size, userId) => games.playability.check({ ...gauntlet, size }, rules, { userId })
  const answers = await Promise.all([...times(8, (at) => check(61 + at, 'a')), check(70, 'b')])
  const codes = answers.map(({ error }) => error.code)
  expect(codes.slice(5)).toEqual([...Array(3).fill('too-many-checks'), 'unplayable'])
  expect(answers[5].error.retryAfterSeconds).toBeGreaterThanOrEqual(1)
  expect((await check(68, 'a')).error.code).toBe('unplayable')
})

test('any text in a board is stored and read back whole', async () => {
  const text = 'a"\\u0000\'🐍'
  const board = { name: text, size: 9, jumps: [{ from: 2, to: 5, label: text }] }
  const guest = await east.guest()
  const { code } = await guest.ws.games.create.mutate(plain({ board }))
  expect((await cluster.west.connect(guest).ws.games.get.query({ code })).board).toEqual(board)
  expect((await guest.ws.games.mine.query()).games[0].board).toEqual(board)
})

test('any value in place of a board or rules gives a game or a refusal', async () => {
  const board = fc.oneof(fc.jsonValue(), fc.record({ id: fc.string({ unit: 'binary' }) }))
  const choice = fc.record({ board, rules: fc.jsonValue() }, { requiredKeys: [] })
  await fc.assert(
    fc.asyncProperty(choice, async (input) => {
      const game = await games.create(someone(), plain(input))
      expect(game.ok ? game.value.status : game.error.code).toMatch(/^(lobby|invalid-|board-)/)
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('a guesser learns nothing from right codes either, but keeps their own games', async () => {
  const { code, ana } = await cluster.game()
  const other = await cluster.lobby()
  stopTime()
  const get = async (tried) => (await refusalOf(ana.ws.games.get.query({ code: tried }))).code
  const wrong = await Promise.all(times(GAME_LIMITS.wrongCodesByUser + 5, () => get('BBBBBBBB')))
  expect(wrong.filter((refusal) => refusal === 'game-not-found')).toHaveLength(10)
  const barred = await refusalOf(ana.ws.games.get.query({ code: 'CCCCCCCC' }))
  expect(barred).toMatchObject({ code: 'too-many-guesses', retryAfterSeconds: 6 })
  for (const attempt of [
    () => ana.ws.games.get.query({ code: other.code }),
    () => ana.ws.games.join.mutate({ code: other.code, name: 'X' }),
    () => ana.ws.games.export.query({ code: other.code }),
    () => ana.ws.games.start.mutate({ code: other.code }),
    () => follow(ana, other.code),
  ]) {
    expect((await refusalOf(attempt())).code).toBe('too-many-guesses')
  }
  expect(await ana.ws.games.roll.mutate({ code, index: 0 })).toMatchObject({ index: 0 })
})

test('500 pupils at one address all get in, each after three wrong codes', async () => {
  const hosts = times(100, () => someone('a school'))
  const lobbies = await Promise.all(hosts.map((host) => games.create(host, plain())))
  const joins = times(500, async (at) => {
    const pupil = someone('a school')
    for (const wrong of times(3, wrongCode)) await games.read(wrong, pupil)
    return games.join(pupil, unwrap(lobbies[at % 100]).code, `Pupil ${at}`)
  })
  expect((await Promise.all(joins)).flatMap(({ error }) => error ?? [])).toEqual([])
})

test('300 pupils open lobbies at once, each on a board of their own', async () => {
  const boardOf = (at) => ({ name: `Board ${at}`, size: 30, jumps: [] })
  const made = await Promise.all(
    times(300, (at) => games.create(someone(), plain({ board: boardOf(at) }))),
  )
  expect(made.flatMap(({ error }) => error ?? [])).toEqual([])
})

test("new sessions do not renew an address's guesses, and slips do not use them", async () => {
  const { code } = await cluster.lobby()
  stopTime()
  const guess = (tried) => games.read(tried, someone('a guesser'))
  await Promise.all(times(GAME_LIMITS.wrongCodesByAddress - 1, () => guess(wrongCode())))
  await guess('NO CODE')
  expect((await guess(code)).ok).toBe(true)
  await guess('BBBBBBBB')
  expect((await guess(code)).error).toMatchObject({
    code: 'too-many-guesses',
    retryAfterSeconds: 5,
  })
})

test('nobody joins under an abusive name, or changes to one', async () => {
  const { code, ana } = await cluster.lobby()
  const name = 'Shithead'
  expect((await games.join(someone(), code, name)).error?.code).toBe('abusive-name')
  const rename = ana.ws.games.rename.mutate({ code, seatId: 0, name })
  expect((await refusalOf(rename)).code).toBe('abusive-name')
})

test('a person is in a limited number of games, and can page through them', async () => {
  const host = someone()
  const { activeGames } = GAME_LIMITS
  const made = await Promise.all(times(activeGames + 3, () => games.create(host, plain())))
  expect(made.flatMap(({ error }) => error?.code ?? [])).toEqual(Array(3).fill('too-many-games'))
  await games.stop(made[0].value.code)
  const newest = unwrap(await games.create(host, plain()))

  const first = await games.gamesOf(host.userId)
  const second = await games.gamesOf(host.userId, first.nextCursor)
  expect(first.games[0].code).toBe(newest.code)
  expect(second).toMatchObject({ games: [{ code: made[0].value.code }], nextCursor: null })
})

test('an unfinished game is listed before any number of newer ones', async () => {
  const host = someone()
  const codes = []
  for (let made = 0; made < 25; made++) {
    codes.unshift(unwrap(await games.create(host, plain())).code)
    if (made > 0) await games.stop(codes[0])
  }
  const first = await games.gamesOf(host.userId)
  const second = await games.gamesOf(host.userId, first.nextCursor)
  const listed = [...first.games, ...second.games].map(({ code }) => code)
  expect(listed).toEqual([codes.at(-1), ...codes.slice(0, -1)])
})

test("a timeline keeps the latest refusals, and an onlooker's push out no player's", async () => {
  const { code, ana } = await cluster.lobby()
  await refusalOf(ana.ws.games.contribute.mutate({ code, randomness: 'a'.repeat(64) }))
  const stranger = someone()
  await Promise.all(times(GAME_LIMITS.storedRefusals + 20, () => games.roll(stranger, code, 0)))
  await games.resume(stranger, code)
  const query = { where: { game: { code } }, orderBy: { id: 'asc' } }
  const requests = async () =>
    (await east.platform.database.prisma.gameRefusal.findMany(query)).map(({ request }) => request)
  await expect.poll(requests).toEqual(['contribute', ...Array(49).fill('roll'), 'resume'])
})
