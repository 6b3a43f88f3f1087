import { randomUUID } from 'node:crypto'
import { verifyGame } from '@ladders/fair-dice'
import { hasEnded } from '@ladders/protocol'
import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { fillWithGames, refusalOf, startTestServer } from '../testing/index.ts'
import { gameFileOf, readEvidence } from './contract/evidence.ts'
import { CHOICE_FILTERS, SORTS, STATUS_FILTERS } from './contract/games.ts'

const DAY = 86_400_000
const server = await startTestServer()
const { prisma } = server.platform.database
const admin = await server.admin()
await fillWithGames(prisma, { games: 700, days: 14 })
// Ties in the sort key must not lose or repeat a game between pages.
await prisma.$executeRaw`UPDATE "Game" SET "createdAt" = date_trunc('day', "createdAt") WHERE id % 2 = 0 AND "endedAt" IS NOT NULL`
const stored = await prisma.game.findMany({
  include: { seats: { orderBy: { id: 'asc' } }, setup: true },
  orderBy: { id: 'asc' },
})
afterAll(() => server.close())

async function create(names, board) {
  const guest = await server.guest()
  const seats = names.map((name) => ({ name }))
  return (await guest.http.games.create.mutate({ requestId: randomUUID(), seats, board })).code
}

async function codesOf(filter) {
  const codes = []
  let cursor = null
  do {
    const page = await admin.http.admin.games.search.query({ ...filter, cursor })
    codes.push(...page.games.map(({ code }) => code))
    cursor = page.nextCursor
  } while (cursor)
  return codes
}

function download(file, user = admin) {
  const headers = { authorization: `Bearer ${user.token}` }
  return fetch(`${server.url}/api/admin/${file}`, { headers })
}

describe('over the demo games', () => {
  it('every combination of filters and sorts pages through what a plain scan finds', async () => {
    const filters = fc.record(
      {
        name: fc.constantFrom('a', 'ROBO', 'kar', 'ОЛЬ', 'nobody', '%', '_'),
        board: fc.constantFrom('garden PATH', 'Garden path'),
        status: fc.constantFrom(...STATUS_FILTERS, 'finished', 'finished'),
        choose: fc.constantFrom(...CHOICE_FILTERS),
        from: fc.integer({ min: 5, max: 14 }).map((days) => Date.now() - days * DAY),
        before: fc.integer({ min: 0, max: 6 }).map((days) => Date.now() - days * DAY),
        minRolls: fc.nat(30),
        maxRolls: fc.integer({ min: 20, max: 90 }),
        sort: fc.constantFrom(...SORTS),
      },
      { requiredKeys: [] },
    )
    const some = fc.tuple(filters, fc.nat(511)).map(([filter, keep]) => {
      return Object.fromEntries(Object.entries(filter).filter((_, at) => (keep >> at) & 1))
    })
    const property = fc.asyncProperty(some, async (filter) => {
      const { name = '', board, status, from = 0, before = Infinity, sort } = filter
      const { minRolls = 0, maxRolls = Infinity } = filter
      const key = (game) => (sort === 'longest' ? game.rolls : game.createdAt.getTime())
      const expected = stored
        .filter((game) => game.seats.some((s) => s.name.toUpperCase().includes(name.toUpperCase())))
        .filter((game) => !board || game.boardName === 'Garden path')
        .filter((game) => !status || (status === 'open' ? !game.endedAt : game.status === status))
        .filter(({ setup: { rules } }) =>
          [undefined, rules.choose ?? 'none', rules.choose && 'any'].includes(filter.choose),
        )
        .filter((game) => game.createdAt >= from && game.createdAt < before)
        .filter((game) => game.rolls >= minRolls && game.rolls <= maxRolls)
        .sort((a, b) => (key(b) - key(a) || b.id - a.id) * (sort === 'oldest' ? -1 : 1))
      expect(await codesOf(filter)).toEqual(expected.map(({ code }) => code))
    })
    // With over 500 games, a rare name is looked up in the index and a common one is not.
    const examples = SORTS.flatMap((sort) => ['', 'a', 'kar'].map((name) => [{ sort, name }]))
    examples.push(...CHOICE_FILTERS.map((choose) => [{ choose }]), [{ choose: 'die', name: 'kar' }])
    await fc.assert(property, { seed: 7, numRuns: 60, examples })
  }, 120_000)

  it('finds a game by its code as people type it, or by the start of it, or by a person', async () => {
    const { code, seats } = stored[40]
    const typed = `${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase()
    expect(await codesOf({ code: typed })).toEqual([code])
    expect(await codesOf({ code: code.slice(0, 5) })).toEqual([code])
    const theirs = stored.filter((game) => game.seats.some((s) => s.userId === seats[0].userId))
    const found = await codesOf({ person: seats[0].userId })
    expect(found.sort()).toEqual(theirs.map((game) => game.code).sort())
  })

  it('ended games verify', async () => {
    const ended = stored.filter((game) => hasEnded(game.status) && game.startedAt).slice(0, 200)
    expect(new Set(ended.map(({ status }) => status))).toContain('abandoned')
    expect(ended.some(({ choiceLimit }) => choiceLimit)).toBe(true)
    for (const { code, rolls } of ended) {
      const evidence = await readEvidence(admin.http.admin.games.evidence.query, code)
      const versions = [...evidence.rolls, ...evidence.decisions, ...evidence.changes].map(
        ({ version }) => version,
      )
      expect(new Set(versions).size).toBe(evidence.game.version)
      expect(evidence.setup.state).toBe('intact')
      const file = gameFileOf(evidence)
      expect(verifyGame(file).value?.turns.length).toBe(rolls)
    }
  }, 120_000)

  it('the overview agrees with the games, before and after they are tallied', async () => {
    const today = Math.floor(Date.now() / DAY) * DAY
    const starts = Array.from({ length: 10 }, (_, day) => today - (9 - day) * DAY)
    const begun = stored.filter((game) => game.startedAt)
    const periods = starts.map((start) => {
      const within = (time) => time >= start && time < start + DAY
      const ending = (status) =>
        begun.filter((g) => g.status === status && within(g.endedAt)).length
      const isLive = (g) => g.startedAt < start + DAY && !(g.endedAt && g.endedAt < start + DAY)
      return {
        start,
        started: begun.filter((game) => within(game.startedAt)).length,
        finished: ending('finished'),
        abandoned: ending('abandoned'),
        stopped: ending('stopped'),
        live: begun.filter(isLive).length,
      }
    })
    const { overview } = admin.http.admin
    await prisma.$transaction([
      prisma.$executeRaw`TRUNCATE "ActivityTally", "SetupTally", "LengthTally", "FaceTally"`,
      prisma.game.updateMany({ data: { tallied: false } }),
    ])
    expect((await overview.activity.query({ starts })).periods).toEqual(periods)
    await Promise.all([1, 2, 3].map(() => server.services.admin.overview.tally()))
    await expect
      .poll(() => prisma.game.count({ where: { tallied: false, endedAt: { not: null } } }))
      .toBe(0)
    expect((await overview.activity.query({ starts })).periods).toEqual(periods)

    const [most] = await overview.setups.query({ board: 'classic' })
    const { setupKey, players } = most
    const alike = stored.filter(
      (g) => g.setupKey === setupKey && g.seatCount === players && g.status === 'finished',
    )
    const { lengths, board } = await overview.lengths.query({ setupKey, players })
    expect([most.games, board.size]).toEqual([alike.length, 100])
    expect(lengths.flatMap(([rolls, games]) => Array(games).fill(rolls))).toEqual(
      alike.map(({ rolls }) => rolls).sort((a, b) => a - b),
    )

    const thrown = await prisma.$queryRaw`
      SELECT face::int, count(*)::int FROM (
        SELECT "gameId", index, faces FROM "Turn" UNION SELECT "gameId", index, faces FROM "Decision"
      ) rolls JOIN "GameSetup" USING ("gameId")
        JOIN "Game" ON id = "gameId", unnest(faces) face
      WHERE "endedAt" IS NOT NULL AND rules -> 'dice' ->> 'sides' = '6' GROUP BY 1 ORDER BY 1`
    expect((await overview.faces.query())[0]).toEqual({
      die: { count: 1, sides: 6 },
      counts: thrown.map(({ face, count }) => [face, count]),
    })
  })

  it('exports a search whole and in order, as CSV and as JSON Lines', async () => {
    const codes = await codesOf({ sort: 'longest', minRolls: 5 })
    const query = '?sort=longest&minRolls=5&name='
    const csv = parse(await (await download(`games.csv${query}`)).text(), { columns: true })
    const lines = (await (await download(`games.jsonl${query}`)).text()).trimEnd().split('\n')
    expect(codes.length).toBeGreaterThan(200)
    expect(csv.map(({ code }) => code)).toEqual(codes)
    expect(lines.map((line) => JSON.parse(line).code)).toEqual(codes)
    expect(JSON.parse(lines[0])).toMatchObject({ format: 'ladders-game-summary', version: 1 })
  })

  it('exports the rule of choice, after the columns of the first release', async () => {
    const text = await (await download('games.csv?choose=any')).text()
    const lines = (await (await download('games.jsonl?choose=any')).text()).trimEnd().split('\n')
    expect(text.split('\r\n')[0]).toBe(
      'code,status,board,rolls,winner,created,started,ended,players,bots,player_1,player_2,player_3,player_4,player_5,player_6,format_version,choose,ask,pupils',
    )
    const byCode = (games) => new Map(games.map(({ code, choose }) => [code, choose]))
    const games = stored.map(({ code, setup }) => ({ code, choose: setup.rules.choose }))
    const expected = byCode(games.filter(({ choose }) => choose))
    expect(new Set(expected.values())).toEqual(new Set(['die', 'sumOrDifference']))
    expect(byCode(parse(text, { columns: true }))).toEqual(expected)
    expect(byCode(lines.map((line) => JSON.parse(line)))).toEqual(expected)
  })
})

it('counts each face once, that of a roll whose choice was never made too', async () => {
  const { games } = (await server.guest()).http
  const { code } = await games.create.mutate({
    requestId: randomUUID(),
    seats: [{ name: 'Ana' }, { name: 'Bo' }],
    board: { size: 30, jumps: [{ from: 2, to: 10 }] },
    rules: { dice: { faces: [2] }, choose: 'direction' },
    start: true,
  })
  await games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  for (const index of [0, 1, 2]) await games.roll.mutate({ code, index })
  await games.choose.mutate({ code, index: 2, step: -2 })
  expect(await games.roll.mutate({ code, index: 3 })).toMatchObject({ type: 'decision' })
  await admin.http.admin.games.stop.mutate({ code })
  await expect
    .poll(async () => {
      await server.services.admin.overview.tally()
      return (await admin.http.admin.overview.faces.query()).find(
        ({ die }) => `${die.faces}` === '2',
      )?.counts
    })
    .toEqual([[2, 4]])
})

it('counts once a roll that waited on its choice and then on its question, and exports the rule', async () => {
  const { games } = (await server.guest()).http
  const { code } = await games.create.mutate({
    requestId: randomUUID(),
    seats: [{ name: 'Ana' }, { name: 'Bo' }],
    board: {
      size: 30,
      jumps: [
        { from: 3, to: 12 },
        { from: 15, to: 18 },
      ],
    },
    rules: { dice: { faces: [3] }, choose: 'direction', ask: 'rolls', finish: 'pass' },
    start: true,
  })
  await games.contribute.mutate({ code, randomness: 'ab'.repeat(32) })
  for (const index of [0, 1]) {
    const { question } = await games.roll.mutate({ code, index })
    const [a, b] = question.text.match(/\d+/g).map(Number)
    const given = String(question.text.includes('+') ? a + b : a - b)
    await games.answer.mutate({ code, index, given })
  }
  await games.roll.mutate({ code, index: 2 })
  expect(await games.choose.mutate({ code, index: 2, step: 3 })).toMatchObject({ kind: 'ask' })
  await admin.http.admin.games.stop.mutate({ code })
  await expect
    .poll(async () => {
      await server.services.admin.overview.tally()
      const faces = await admin.http.admin.overview.faces.query()
      return faces.find(({ die }) => `${die.faces}` === '3')?.counts
    })
    .toEqual([[3, 3]])
  const { games: found } = await admin.http.admin.games.search.query({ code })
  expect(found).toMatchObject([{ choose: 'direction', ask: 'rolls' }])
})

it('cuts off the download of an admin who is removed after it has begun', async () => {
  const leaver = await server.admin()
  const { staff } = server.services.admin
  const { isAdmin } = staff
  const checks = vi.spyOn(staff, 'isAdmin').mockImplementation(async (id) => {
    // The first two checks are for the request and its first page.
    if (checks.mock.calls.length === 3) await staff.remove(admin.id, leaver.id)
    return isAdmin(id)
  })
  const response = await download('games.csv', leaver)
  expect(response.status).toBe(200)
  await expect(response.text()).rejects.toThrow('terminated')
  checks.mockRestore()
})

describe('names', () => {
  it.each([
    ['Ærøskøbing', 'ÆRØSK'],
    ['Анастасия', 'СТАС'],
    ['Οδυσσέας', 'ΣΣΈΑΣ'],
    ['Straße', 'STRASSE'],
    ['Işıl İnci', 'IŞIL inci'],
    ['山田太郎', '田'],
    ['ＷＩＤＥ', 'wide'],
    ['Zoe\u0308lle', 'ZOËLLE'],
    ["d'A\\r:*|&!", "'a\\r:*|&"],
    ['Wolfeschlegelsteinha', 'olfeschlegelsteinh'],
    ['🦄🦄', '🦄'],
  ])('%s is found by %s', async (name, typed) => {
    const code = await create([name])
    // The newest game is found by trying games in order, and the last of all only by the index.
    for (const sort of SORTS) expect(await codesOf({ name: typed, sort })).toEqual([code])
    expect(await codesOf({ name: `${typed}q` })).toEqual([])
  })

  it('stay text in a spreadsheet, whichever delimiter it assumes', async () => {
    const names = ['=1+1', '+SUM(A1)', '-2', '@cmd', 'a;=1+1', 'Bo, "B"']
    const code = await create(names, { name: ' =HYPERLINK("x")', size: 20, jumps: [] })
    const bytes = Buffer.from(await (await download(`games.csv?code=${code}`)).arrayBuffer())
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
    const [row] = parse(bytes, { columns: true, bom: true })
    expect(names.map((_, seat) => row[`player_${seat + 1}`])).toEqual([
      "'=1+1",
      "'+SUM(A1)",
      "'-2",
      "'@cmd",
      "a;'=1+1",
      'Bo, "B"',
    ])
    expect(row.board).toMatch(/^' ?=HYPERLINK/)
    const line = await (await download(`games.jsonl?code=${code}`)).json()
    expect(line.players.map(({ name }) => name)).toEqual(names)
  })
})

it('refuses bad input with its cause', async () => {
  const { search } = admin.http.admin.games
  for (const input of [{ cursor: 'x' }, { name: 'a\0' }, { minRolls: -1 }, { colour: 'red' }]) {
    expect((await refusalOf(search.query(input))).code).toBe('invalid-input')
  }
  const far = { sort: 'longest', cursor: '99999999999999_9999999999' }
  expect((await search.query(far)).games).toHaveLength(25)
  expect((await search.query({ ...far, sort: 'oldest' })).games).toEqual([])
  const response = await download('games.csv?minRolls=many')
  expect([response.status, (await response.json()).message]).toEqual([
    400,
    expect.stringContaining('minRolls'),
  ])
})
