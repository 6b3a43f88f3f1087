import { randomUUID } from 'node:crypto'
import { verifyRace } from '@ladders/fair-dice'
import { markAt, RACE_LIMITS, timeLeft } from '@ladders/protocol/race'
import { afterAll, expect, test } from 'vitest'
import { startTestCluster } from '../testing/games.ts'
import { refusalOf } from '../testing/index.ts'
import { answerTo, rollAndAnswer, startRace, watchRace } from '../testing/races.ts'

const cluster = await startTestCluster({ tickMs: 200 })
const { east, west } = cluster
const { prisma } = east.platform.database
afterAll(() => cluster.close())

const sums = { arithmetic: { kind: 'sums', within: 10 } }
const newRace = (input) => ({ requestId: randomUUID(), questions: sums, minutes: 10, ...input })
const codeOf = async (call) => (await refusalOf(call)).code

test('a class races from the lobby to a report, and to a file that verifies', async () => {
  const { code, teacher, pupils } = await startRace([east, west])
  const [ana, bo] = pupils
  const [projector, anas] = [await watchRace(teacher, code), await watchRace(ana, code)]
  await watchRace(bo, code)
  await projector.until(({ connected }) => connected.length === 2)

  await rollAndAnswer(ana, code, 0)
  const ahead = await rollAndAnswer(ana, code, 1)
  const moved = await rollAndAnswer(bo, code, 0)
  const stuck = await rollAndAnswer(bo, code, 1, 'Paris')
  expect(stuck).toMatchObject({ square: moved.square, answered: 2, right: 1 })
  expect(stuck.marked.marking.answer).toBe(answerTo(stuck.marked.question.text))
  expect(await codeOf(bo.ws.races.roll.mutate({ code, number: 2 }))).toBe('not-ready')
  await anas.until(({ tokens, me }) => tokens[1].square === moved.square && me.rolls === 2)
  await projector.until(
    ({ answered, tokens }) => answered === 4 && tokens[0].square === ahead.square,
  )

  const live = await teacher.http.races.report.query({ code })
  expect(live).toMatchObject({ status: 'playing', answered: 4, right: 3 })
  await rollAndAnswer(ana, code, 2)
  await teacher.http.races.end.mutate({ code })
  await anas.until(({ status }) => status === 'finished')
  const report = await teacher.http.races.report.query({ code })
  expect(report.pupils).toMatchObject([
    { name: 'Ana', answered: 3, right: 3 },
    { name: 'Bo', answered: 2, right: 1 },
  ])
  const column = report.questions.findIndex(({ text }) => text === stuck.marked.question.text)
  expect(report.questions[column].commonestWrong).toEqual({ given: 'Paris', count: 1 })
  expect(markAt(report.pupils[1], column)).toBe('wrong')

  const file = await teacher.http.races.export.query({ code })
  expect(file.seats.map(({ turns }) => turns.length)).toEqual([3, 2])
  expect(verifyRace(file).ok).toBe(true)
  expect((await teacher.http.races.export.query({ code, from: 1 })).seats).toEqual([file.seats[1]])
  expect((await teacher.http.races.mine.query()).races).toMatchObject([
    { code, status: 'finished', questionsName: 'Quiz', questionCount: 12, pupils: 2, minutes: 10 },
  ])
})

test.each([1, 2, 3, 5, 7, 10, 15, 20])('a lap suits a race of %i minutes', async (minutes) => {
  const { races } = (await east.guest()).http
  const plan = await races.plan.mutate({ questions: sums, minutes })
  expect(plan.laps).toBeGreaterThan(minutes === 1 ? 0.5 : 1)
  expect(plan.laps).toBeLessThan(1.6)
  const made = await races.create.mutate(newRace({ minutes }))
  expect(made).toMatchObject({ board: plan.board, questionCount: plan.questionCount })
})

test("a plan names what does not apply of a teacher's rules, and refuses a lap that never ends", async () => {
  const { races } = (await east.guest()).http
  const plan = (choice) => races.plan.mutate({ questions: sums, minutes: 60, ...choice })
  expect(await plan({ board: 'classic', rules: { capture: true } })).toMatchObject({
    dropped: ['capture'],
    rules: { capture: false, ask: 'rolls' },
    board: { size: 100 },
  })
  const endless = { board: { size: 9 }, rules: { dice: { faces: [2] }, finish: 'exact' } }
  expect(await codeOf(plan(endless))).toBe('unplayable')
  expect(await codeOf(plan({ questions: { set: 'none' } }))).toBe('set-not-found')
})

test('a request that is sent twice, to two servers at once, counts once', async () => {
  const [teacher, ana] = [await east.guest(), await east.guest()]
  const [teachers, anas] = [teacher, ana].map((user) => [user, west.connect(user)])
  const twice = (users, name, input) =>
    Promise.all(users.map(({ ws }) => ws.races[name].mutate(input)))
  const [{ code }, again] = await twice(teachers, 'create', newRace())
  expect(again.code).toBe(code)
  await twice(anas, 'join', { code, name: 'Ana' })
  await twice(teachers, 'start', { code })
  const rolls = await twice(anas, 'roll', { code, number: 0 })
  expect(rolls[1].me.open).toEqual(rolls[0].me.open)
  const answers = await Promise.all(
    anas.map(({ ws }, at) => ws.races.answer.mutate({ code, number: 0, given: `wrong ${at}` })),
  )
  expect(answers[1].me.marked).toEqual(answers[0].me.marked)
  const offers = await twice(teachers, 'offerSeat', { code, seatId: 0 })
  expect(offers[1]).toEqual(offers[0])
  await twice(teachers, 'lock', { code, locked: true })
  for (const name of ['pause', 'resume', 'end']) await twice(teachers, name, { code })
  expect(await prisma.answer.count({ where: { game: { code } } })).toBe(1)
  await twice(teachers, 'deleteReport', { code })
  expect((await cluster.changesOf(code)).filter((kind) => kind !== 'delayed').join(' ')).toBe(
    'created joined started offered locked paused resumed ended report-deleted',
  )
})

test('a hundred pupils join and answer at once, in a few writes, and one more finds it full', async () => {
  const { code, teacher, pupils } = await startRace([east], ['First'])
  const others = await Promise.all(
    Array.from({ length: RACE_LIMITS.pupils }, (_, at) => [east, west][at % 2].guest()),
  )
  const joins = await Promise.allSettled(
    others.map(({ ws }, at) => ws.races.join.mutate({ code, name: `Pupil ${at}` })),
  )
  const refused = joins.filter(({ reason }) => reason).map(({ reason }) => reason.data.refusal.code)
  expect(refused).toEqual(['game-full'])
  const all = [...pupils, ...others.filter((_, at) => joins[at].value)]
  await Promise.all(all.map((pupil) => rollAndAnswer(pupil, code, 0)))

  const report = await teacher.http.races.report.query({ code })
  expect(report.pupils.map(({ right }) => right)).toEqual(Array(100).fill(1))
  const [{ writes }] = await prisma.$queryRaw`
    SELECT count(DISTINCT t.xmin::text)::int AS writes
    FROM "Turn" t JOIN "Game" ON id = "gameId" WHERE code = ${code}`
  expect(writes).toBeLessThan(50)
})

test('a roll with a choice waits for the step, and then for the answer', async () => {
  const rules = { dice: { count: 2, sides: 6 }, choose: 'sumOrDifference', finish: 'pass' }
  const { code, pupils } = await startRace([east], ['Ana'], { board: { size: 400 }, rules })
  const { races } = west.connect(pupils[0]).ws
  for (let number = 0; ; number++) {
    const rolled = (await pupils[0].ws.races.roll.mutate({ code, number })).me.open
    const step = rolled.options?.[0].step
    const { open } = step
      ? (await races.choose.mutate({ code, number, step })).me
      : { open: rolled }
    const given = answerTo(open.question.text)
    const { me } = await pupils[0].ws.races.answer.mutate({ code, number, given })
    if (step) return expect(me.lastTurn).toMatchObject({ step, right: true })
  }
})

test('the teacher locks, renames, removes and pauses, and each pupil is told', async () => {
  const { code, teacher, pupils } = await startRace([east, west])
  const { races } = teacher.http
  const [bo, late] = [pupils[1], await west.guest()]
  const bos = await watchRace(bo, code)
  await races.lock.mutate({ code, locked: true })
  expect(await codeOf(late.http.races.join.mutate({ code, name: 'Cy' }))).toBe('race-locked')
  await races.lock.mutate({ code, locked: false })
  expect((await late.http.races.join.mutate({ code, name: 'Cy' })).me.seatId).toBe(2)
  await races.rename.mutate({ code, seatId: 1, name: 'Bo B' })
  await bos.until(({ me }) => me.name === 'Bo B')
  const { clock } = await races.pause.mutate({ code })
  expect(timeLeft(clock, Date.now() + 60_000)).toBe(clock.leftMs)
  await bos.until(({ status }) => status === 'paused')
  expect(await codeOf(bo.ws.races.roll.mutate({ code, number: 0 }))).toBe('race-paused')
  await races.remove.mutate({ code, seatId: 1 })
  await bos.until(({ role, departure }) => role === 'onlooker' && departure === 'removed')
})

test('a pupil moves to another device with their open question, and guessing its code is cut short', async () => {
  const { code, teacher, pupils } = await startRace([east], ['Ana'])
  const [tablet, guesser] = [await west.guest(), await east.guest()]
  const old = await watchRace(pupils[0], code)
  const { me } = await pupils[0].ws.races.roll.mutate({ code, number: 0 })
  const { token } = await teacher.http.races.offerSeat.mutate({ code, seatId: 0 })
  await guesser.ws.races.join.mutate({ code, name: 'Bo' })
  const guess = (token) => codeOf(guesser.ws.races.claimSeat.mutate({ code, token }))
  await Promise.all(Array.from({ length: 12 }, () => guess('AAAAAA')))
  expect(await guess(token)).toBe('too-many-guesses')

  const claimed = await tablet.http.races.claimSeat.mutate({ code, token: token.toLowerCase() })
  expect(claimed.me).toMatchObject({ name: 'Ana', open: me.open })
  await old.until(({ departure }) => departure === 'handed-over')
})

test('a race on the most missed asks only those, and its name says so once', async () => {
  const { code, teacher, pupils } = await startRace([east, west])
  const again = (missedIn) => teacher.http.races.create.mutate(newRace({ questions: { missedIn } }))
  await rollAndAnswer(pupils[0], code, 0)
  expect(await codeOf(again(code))).toBe('nothing-missed')
  const { marked } = await rollAndAnswer(pupils[1], code, 0, 'Paris')
  const second = await again(code)
  expect(second).toMatchObject({ questionCount: 1, questionsName: 'Most missed: Quiz' })
  await pupils[1].ws.races.join.mutate({ code: second.code, name: 'Bo' })
  await teacher.http.races.start.mutate({ code: second.code })
  const asked = await rollAndAnswer(pupils[1], second.code, 0, 'Rome')
  expect(asked.marked.question).toEqual(marked.question)
  expect((await again(second.code)).questionsName).toBe('Most missed: Quiz')
})

test('those who raced, and nobody else, are told of the race on their most missed', async () => {
  const { code, teacher, pupils } = await startRace([east, west])
  await rollAndAnswer(pupils[0], code, 0, 'Paris')
  await teacher.http.races.remove.mutate({ code, seatId: 1 })
  await teacher.http.races.end.mutate({ code })
  const seen = await watchRace(pupils[0], code)
  const again = () => teacher.http.races.create.mutate(newRace({ questions: { missedIn: code } }))
  for (let made = 0; made < 2; made++) {
    const next = await again()
    await seen.until(({ me }) => me.rematch === next.code)
    for (const other of [pupils[1], await west.guest()]) {
      expect(JSON.stringify(await other.http.races.get.query({ code }))).not.toContain(next.code)
    }
  }
})

test("a teacher's races come in pages, and only so many can be open", async () => {
  const { races } = (await east.guest()).http
  const codes = []
  for (let made = 0; made < 20; made++) codes.unshift((await races.create.mutate(newRace())).code)
  expect(await codeOf(races.create.mutate(newRace()))).toBe('too-many-games')
  await east.services.games.stop(codes[0])
  codes.unshift((await races.create.mutate(newRace())).code)
  const first = await races.mine.query()
  const second = await races.mine.query({ cursor: first.nextCursor })
  expect([...first.races, ...second.races].map(({ code }) => code)).toEqual(codes)
  expect(second.nextCursor).toBeNull()
})
