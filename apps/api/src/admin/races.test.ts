import { verifyRace } from '@ladders/fair-dice'
import { parse } from 'csv-parse/sync'
import { afterAll, describe, expect, it } from 'vitest'
import { fillWithGames, fillWithRaces, refusalOf, startTestServer } from '../testing/index.ts'
import { rollAndAnswer, startRace, watchRace } from '../testing/races.ts'
import { raceFileOf, readEvidence } from './contract/evidence.ts'

const server = await startTestServer()
const { prisma } = server.platform.database
const admin = await server.admin()
const { games, people, overview } = admin.http.admin
await fillWithGames(prisma, { games: 10, days: 1 })
const [full] = await fillWithRaces(prisma, [{ pupils: 100, minutes: 2 }])
afterAll(() => server.close())

const evidenceOf = (code) => readEvidence(games.evidence.query, code)
const codesOf = async (filter) => (await games.search.query(filter)).games.map(({ code }) => code)

async function download(file) {
  const headers = { authorization: `Bearer ${admin.token}` }
  return (await fetch(`${server.url}/api/admin/${file}`, { headers })).text()
}

describe('a finished race of a hundred', () => {
  it('is found by its kind, its length, its last pupil and its teacher', async () => {
    const { rolls, hostId, seats } = await prisma.game.findUniqueOrThrow({
      where: { code: full },
      include: { seats: { orderBy: { id: 'asc' } } },
    })
    const [found] = (await games.search.query({ sort: 'longest' })).games
    expect(found).toMatchObject({ code: full, rolls, pupils: 100, players: [], ask: 'rolls' })
    for (const filter of [{ kind: 'race' }, { person: hostId }, { person: seats[99].userId }]) {
      expect(await codesOf(filter)).toEqual([full])
    }
    expect(await codesOf({ name: seats[99].name })).toContain(full)
    expect(await codesOf({ kind: 'table' })).toHaveLength(10)
  })

  it("is exported with no pupil's name, in the columns of any game", async () => {
    const rows = parse(await download('games.csv'), { columns: true, bom: true })
    const row = rows.find(({ code }) => code === full)
    expect(row).toMatchObject({ players: '100', pupils: '100', winner: '', player_1: '' })
    expect(rows.filter(({ pupils }) => pupils === '')).toHaveLength(10)
    const line = JSON.parse(await download('games.jsonl?kind=race'))
    expect(line).toMatchObject({ version: 1, code: full, pupils: 100, players: [], winner: null })
  })

  it('comes whole, page by page, and makes a file that verifies', async () => {
    const evidence = await evidenceOf(full)
    const { game, seats, rolls, decisions, changes, race } = evidence
    expect(rolls.length).toBeGreaterThan(1000)
    expect(rolls.length + decisions.length + changes.length).toBe(game.version)
    expect(seats).toHaveLength(100)
    expect(race).toMatchObject({ teacher: { id: 'demo-teacher-0' }, settings: { ending: 'time' } })
    const checked = verifyRace(raceFileOf(evidence), { commitment: game.commitment })
    expect(checked.value.seats.flatMap(({ turns }) => turns)).toHaveLength(game.rolls)
  })

  it('adds each of its throws to the faces, those left open too, and nothing to the lengths', async () => {
    await server.services.admin.overview.tally()
    await expect.poll(() => prisma.game.count({ where: { code: full, tallied: true } })).toBe(1)
    const [{ count }] = await prisma.$queryRaw`
      SELECT sum(cardinality(faces))::int AS count FROM (
        SELECT "gameId", seat, index, faces FROM "Decision"
        UNION SELECT "gameId", seat, index, faces FROM "Turn" JOIN "Game" ON id = "gameId"
          WHERE NOT "isRace"
      ) thrown JOIN "Game" ON id = "gameId" WHERE "endedAt" IS NOT NULL`
    const counts = (await overview.faces.query()).flatMap((die) => die.counts)
    expect(counts.reduce((sum, [, times]) => sum + times, 0)).toBe(count)
    const { rolls, decisions } = await evidenceOf(full)
    expect(decisions.length).toBeGreaterThan(rolls.length)
    expect((await overview.setups.query({})).filter(({ rules }) => rules.ask)).toEqual([])
  })
})

it('shows an admin no secret, question, answer or move code of a race that is running', async () => {
  const { code, teacher, pupils } = await startRace([server])
  await rollAndAnswer(pupils[0], code, 0)
  await rollAndAnswer(pupils[1], code, 0, 'my private guess')
  await pupils[0].http.races.roll.mutate({ code, number: 1 })
  const { token } = await teacher.http.races.offerSeat.mutate({ code, seatId: 0 })
  const { secret } = await prisma.gameSetup.findFirstOrThrow({ where: { game: { code } } })

  const evidence = await evidenceOf(code)
  expect(evidence.decisions.map(({ seat, index }) => `${seat} ${index}`)).toEqual([
    '0 0',
    '1 0',
    '0 1',
  ])
  const shown = JSON.stringify([evidence, await games.search.query({ code })])
  for (const hidden of [secret, token, 'secret-', 'Question ', 'private', '"question"']) {
    expect(shown).not.toContain(hidden)
  }
  expect(raceFileOf(evidence)).toBeNull()
  expect((await refusalOf(admin.http.races.report.query({ code }))).code).toBe('not-teacher')
})

it("replaces a pupil's name, bans and erases pupils, and stops a race, which still verifies", async () => {
  const { code, teacher, pupils } = await startRace([server], ['Ana', 'Bo', 'Cy'])
  const projector = await watchRace(teacher, code)
  for (const pupil of pupils) await rollAndAnswer(pupil, code, 0)
  await games.replaceName.mutate({ code, seatId: 0, name: 'Pupil 1' })
  await people.ban.mutate({ id: pupils[1].id, banned: true })
  await people.erase.mutate({ id: pupils[2].id })
  await games.stop.mutate({ code })

  const view = await projector.until(({ status }) => status === 'stopped')
  expect(view.pupils).toMatchObject([{ name: 'Pupil 1', nameLocked: true }])
  const evidence = await evidenceOf(code)
  expect(evidence.seats.map(({ name }) => name)).toEqual(['Pupil 1', 'Bo', 'Erased player'])
  expect(verifyRace(raceFileOf(evidence)).value).toEqual(
    await teacher.http.races.export.query({ code }),
  )
})

it('stops the race of a banned teacher, and keeps no name in that of an erased one', async () => {
  const { code, teacher, pupils } = await startRace([server], ['Xanthippe'])
  await rollAndAnswer(pupils[0], code, 0)
  await people.ban.mutate({ id: teacher.id, banned: true })
  expect((await evidenceOf(code)).game.status).toBe('stopped')
  await people.erase.mutate({ id: teacher.id })
  const evidence = await evidenceOf(code)
  expect(evidence.race).toMatchObject({ teacher: null, settings: { reportDeleted: true } })
  expect(await codesOf({ name: 'xanthippe' })).toEqual([])
  expect(verifyRace(raceFileOf(evidence)).ok).toBe(true)
})

it('opens a race whose settings are damaged', async () => {
  await prisma.race.updateMany({ where: { game: { code: full } }, data: { settings: [1] } })
  expect((await games.evidence.query({ code: full })).race.settings).toBeNull()
})
