import { randomUUID } from 'node:crypto'
import { afterAll, expect, test } from 'vitest'
import {
  postAuth,
  refusalOf,
  rollAndAnswer,
  startRace,
  startTestCluster,
  watchRace,
} from '../testing/index.ts'

const cluster = await startTestCluster({ tickMs: 100 })
const { east, west } = cluster
const { prisma } = east.platform.database
afterAll(() => cluster.close())

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000)
const prune = () => west.services.retention.prune()
const reportOf = ({ teacher, code }) => teacher.http.races.report.query({ code })
const deleteAccount = async ({ token }) =>
  expect((await postAuth(west.url, 'delete-account', {}, token)).status).toBe(200)

/** A race in which Ana and Bo have each typed something, and whose teacher has the report open. */
async function answeredRace() {
  const race = await startRace([east, west], ['Anastasia', 'Bogumil'])
  await rollAndAnswer(race.pupils[0], race.code, 0, 'typed-by-ana')
  await rollAndAnswer(race.pupils[1], race.code, 0)
  await rollAndAnswer(race.pupils[1], race.code, 1, 'typed-by-bo')
  await watchRace(race.teacher, race.code)
  expect(JSON.stringify(await reportOf(race))).toMatch(/typed-by-/)
  return race
}

async function ended(days) {
  const race = await answeredRace()
  const { code } = race
  await race.teacher.http.races.end.mutate({ code })
  await prisma.game.update({ where: { code }, data: { endedAt: daysAgo(days) } })
  return race
}

/** Whatever a race's rows, and its report if it has one, hold of its pupils. */
async function tracesIn(race) {
  const include = { seats: true, departures: true, answers: true, race: true }
  const rows = await prisma.game.findUnique({ where: { code: race.code }, include })
  const text = JSON.stringify([rows, await reportOf(race).catch(() => null)])
  const [ana, bo] = race.pupils
  const traces = { Ana: ['Anastasia', 'anastasia', 'typed-by-ana', ana.id] }
  traces.Bo = ['Bogumil', 'bogumil', 'typed-by-bo', bo.id]
  return Object.keys(traces).filter((who) => traces[who].some((trace) => text.includes(trace)))
}

test("pupils' names and answers go 90 days after a race, and their marks stay", async () => {
  const [old, recent] = [await ended(91), await ended(89)]
  await prune()
  expect([await tracesIn(old), await tracesIn(recent)]).toEqual([[], ['Ana', 'Bo']])
  expect(await reportOf(old)).toMatchObject({
    namesErased: true,
    pupils: [
      { name: 'Pupil 1', answered: 1, right: 0 },
      { name: 'Pupil 2', answered: 2, right: 1 },
    ],
  })
})

test('they go from a race that can no longer be loaded too', async () => {
  const { code: sound } = await ended(0)
  const { id, ...game } = await prisma.game.findUnique({ where: { code: sound } })
  // Under another code, no server has it in memory.
  const code = 'BCDFBCDF'
  await prisma.game.update({ where: { id }, data: { code, endedAt: daysAgo(91) } })
  await prisma.gameSetup.update({ where: { gameId: id }, data: { board: { size: -1 } } })
  await prune()
  const include = { seats: true, answers: true }
  const rows = JSON.stringify(await prisma.game.findUnique({ where: { id }, include }))
  expect(rows).toContain(game.hostId)
  expect(rows).not.toMatch(/anastasia|bogumil|typed-by/i)
})

test('deleting the report deletes the answers, the names and the file', async () => {
  const race = await ended(0)
  const { code, teacher } = race
  await teacher.http.races.deleteReport.mutate({ code })
  expect(await tracesIn(race)).toEqual([])
  expect(await prisma.answer.count({ where: { game: { code } } })).toBe(0)
  for (const name of ['report', 'export']) {
    const refusal = await refusalOf(west.connect(teacher).http.races[name].query({ code }))
    expect(refusal.code).toBe('report-deleted')
  }
})

test('a pupil who deletes themselves is taken out, and the others race on', async () => {
  const race = await answeredRace()
  await deleteAccount(race.pupils[0])
  expect(await tracesIn(race)).toEqual(['Bo'])
  expect(await reportOf(race)).toMatchObject({ status: 'playing', answered: 3 })
})

test('a teacher who deletes themselves ends their race, and takes its report and questions', async () => {
  const race = await answeredRace()
  const { code, teacher, pupils } = race
  const bos = await watchRace(pupils[1], code)
  await deleteAccount(teacher)
  await bos.until(({ status, role }) => status === 'abandoned' && role === 'onlooker')
  expect(await tracesIn(race)).toEqual([])
  const stored = await prisma.game.findUnique({ where: { code }, include: { setup: true } })
  expect(stored).toMatchObject({ hostId: null, questionsKey: null, setup: { questions: null } })
})

test('a teacher and a pupil who sign up in mid-race keep their parts', async () => {
  const { code, teacher, pupils } = await startRace([east, west])
  await rollAndAnswer(pupils[0], code, 0)
  const [account, ana] = [await west.account(teacher), await west.account(pupils[0])]
  await rollAndAnswer(ana, code, 1)
  expect((await reportOf({ code, teacher: account })).pupils[0]).toMatchObject({ right: 2 })
  expect((await account.http.races.mine.query()).races).toMatchObject([{ code }])
})

test("a ban takes a pupil off the board, and stops a teacher's race", async () => {
  const { code, teacher, pupils } = await startRace([east, west])
  const bos = await watchRace(pupils[1], code)
  await east.services.games.ban(pupils[0].id)
  await bos.until(({ tokens }) => tokens.length === 1)
  await east.services.games.ban(teacher.id)
  await bos.until(({ status }) => status === 'stopped')
})

test('a guest who teaches is kept, however long they are away', async () => {
  const [teacher, idle] = [await east.guest(), await east.guest()]
  const questions = { arithmetic: { kind: 'sums', within: 10 } }
  await teacher.http.races.create.mutate({ requestId: randomUUID(), questions, minutes: 5 })
  const [ids, data] = [{ in: [teacher.id, idle.id] }, { updatedAt: daysAgo(40) }]
  await prisma.user.updateMany({ where: { id: ids }, data })
  await prisma.session.updateMany({ where: { userId: ids }, data })
  await prune()
  expect(await prisma.user.findMany({ where: { id: ids } })).toMatchObject([{ id: teacher.id }])
})

test('a list of questions goes once no set or game has it, and none has asked for it in an hour', async () => {
  const { id: userId, http } = await east.guest()
  const list = (text) => [{ text, answers: ['yes'] }]
  const save = (text) =>
    http.sets.save.mutate({ requestId: randomUUID(), name: text, questions: list(text) })
  await save('in a set')
  const { id } = await save('in a race')
  await http.races.create.mutate({ requestId: randomUUID(), questions: { set: id }, minutes: 5 })
  await http.sets.delete.mutate({ id })
  await east.services.questions.freezeList(list('asked for long ago'), userId)
  await prisma.frozenQuestions.updateMany({ data: { frozenAt: daysAgo(1.1 / 24) } })
  await east.services.questions.freezeList(list('asked for just now'), userId)
  await prisma.questionSet.delete({ where: { id: (await save('never asked for')).id } })
  await prune()
  const kept = await prisma.frozenQuestions.findMany({ where: { count: 1 } })
  expect(kept.map(({ json }) => JSON.parse(json)[0].text).sort()).toEqual([
    'asked for just now',
    'in a race',
    'in a set',
  ])
})
