import { randomUUID } from 'node:crypto'
import { afterAll, expect, test } from 'vitest'
import { createAppRouter } from '../server/features.ts'
import {
  follow,
  RACE_QUESTIONS,
  refusalOf,
  rollAndAnswer,
  startRace,
  startTestCluster,
  watchRace,
} from '../testing/index.ts'

const cluster = await startTestCluster({ tickMs: 100 })
const { east, west } = cluster
afterAll(() => cluster.close())

const router = createAppRouter(east.services, () => ({ publicUrl: null }))
const takingCode = (prefix) =>
  Object.entries(router._def.procedures)
    .filter(([path, { _def }]) => path.startsWith(prefix) && 'code' in (_def.inputs[0].shape ?? {}))
    .filter(([, { _def }]) => _def.type !== 'subscription')
    .map(([path, { _def }]) => ({ name: path.slice(prefix.length), ..._def }))

const FIELDS = {
  name: 'Cy',
  seatId: 0,
  index: 0,
  number: 0,
  step: 1,
  given: 'x',
  level: 'easy',
  order: 'shuffle',
  locked: true,
  requestId: randomUUID(),
  randomness: '0'.repeat(64),
}

function call(procedures, { name, type, inputs: [{ shape }] }, code) {
  const emoji = shape.emoji?.options[0]
  // A seat's link and a player's piece are both called a token.
  const token = ['AAAAAA', 'cat'].find((one) => shape.token?.safeParse(one).success)
  const fields = Object.entries({ ...FIELDS, emoji, token, code }).filter(([key]) => key in shape)
  return procedures[name][type === 'query' ? 'query' : 'mutate'](Object.fromEntries(fields))
}

const outcomeOf = (request) => request.catch(({ message, data }) => ({ message, data }))

test('no request about tables reaches a race, in play or ended, whoever makes it', async () => {
  const { code, teacher, pupils } = await startRace([east, west])
  await rollAndAnswer(pupils[0], code, 0)
  const people = [teacher, ...pupils, await east.guest()]
  expect(takingCode('games.').length).toBeGreaterThan(20)
  for (const ended of [false, true]) {
    if (ended) await teacher.http.races.end.mutate({ code })
    for (const person of people) {
      const { games } = person.ws
      const borrowing = { rules: { ask: 'rolls' }, questions: { game: code } }
      const requests = [
        ...takingCode('games.').map((procedure) => () => call(games, procedure, code)),
        () =>
          games.create.mutate({ requestId: randomUUID(), seats: [{ name: 'Cy' }], ...borrowing }),
        () => follow(person, code),
      ]
      for (const request of requests) expect((await refusalOf(request())).code).toBe('is-a-race')
      expect((await games.mine.query()).games).toEqual([])
    }
  }
})

test('no request about races reaches a table', async () => {
  const { code, ana } = await cluster.game()
  expect(takingCode('races.').length).toBeGreaterThan(15)
  for (const procedure of takingCode('races.')) {
    expect((await refusalOf(call(ana.ws.races, procedure, code))).code).toBe('not-a-race')
  }
  expect((await refusalOf(watchRace(ana, code))).code).toBe('not-a-race')
})

test("nothing that a pupil or an onlooker is sent holds an unearned answer, or another's results", async () => {
  const { code, teacher, pupils } = await startRace([east, west], ['Ana', 'Bogumil'])
  const [ana, bo, onlooker] = [...pupils, await west.guest()]
  const feeds = await Promise.all([ana, onlooker, teacher].map((one) => watchRace(one, code)))
  const fetched = [[], []]
  async function tryEverything() {
    const reading = takingCode('races.').filter(({ name }) => !/join|answer/.test(name))
    const again = { requestId: randomUUID(), questions: { missedIn: code }, minutes: 5 }
    for (const [at, { ws }] of [ana, onlooker].entries()) {
      for (const one of reading) fetched[at].push(await outcomeOf(call(ws.races, one, code)))
      fetched[at].push(await ws.races.mine.query())
      expect((await refusalOf(ws.races.create.mutate(again))).code).toBe('not-teacher')
      expect((await refusalOf(ws.races.report.query({ code }))).code).toBe('not-teacher')
    }
  }

  fetched[0].push(await rollAndAnswer(ana, code, 0))
  fetched[0].push(await ana.ws.races.roll.mutate({ code, number: 1 }))
  const [earned, { open }] = [fetched[0][0].marked.marking, fetched[0][1].me]
  for (const number of [0, 1, 2]) await rollAndAnswer(bo, code, number)
  await rollAndAnswer(bo, code, 3, 'what-bo-typed')
  await tryEverything()
  const { secret } = await east.platform.database.prisma.gameSetup.findFirst({
    where: { game: { code } },
  })
  expect(JSON.stringify([fetched, feeds])).not.toContain(secret)
  expect(JSON.stringify(fetched[0].slice(2))).toContain(open.question.text)
  await teacher.http.races.end.mutate({ code })
  for (const feed of feeds) await feed.until(({ status }) => status === 'finished')
  await tryEverything()

  const [anas, onlookers, projector] = feeds.map(({ events }, at) =>
    JSON.stringify([events, fetched[at]]),
  )
  const secretsIn = (text) => [...new Set(text.match(/secret-\d+-\w+/g))].sort()
  expect(secretsIn(anas)).toEqual([earned.answer, earned.explanation])
  for (const text of [anas, onlookers]) {
    expect(text).not.toMatch(/Bogumil|what-bo-typed|"answered":[2-9]|"rolls":[2-9]/)
    for (const { id } of [teacher, bo]) expect(text).not.toContain(id)
  }
  expect(onlookers).not.toMatch(/secret-|Question \d|"Ana"|"right"|"laps"/)
  expect(projector).not.toMatch(/secret-|Question \d|what-bo-typed|"right"/)
  const file = await ana.ws.races.export.query({ code })
  expect(file.seats.map(({ seat }) => seat)).toEqual([0])
  const report = JSON.stringify(await teacher.ws.races.report.query({ code }))
  expect(report).toContain('what-bo-typed')
  expect(
    RACE_QUESTIONS.filter(({ answers }) => report.includes(answers[0])).length,
  ).toBeGreaterThan(3)
})

test('someone who has guessed too many codes cannot tell a race from no game', async () => {
  const { code, teacher, pupils } = await startRace([east], ['Ana'])
  const stranger = await east.guest()
  // All at once, since a guess is forgotten every six seconds.
  await Promise.all(
    [stranger, teacher, pupils[0]].flatMap(({ ws }) =>
      Array.from({ length: 11 }, () => refusalOf(ws.races.get.query({ code: 'BBBBBBBB' }))),
    ),
  )
  for (const router of ['games', 'races']) {
    expect((await refusalOf(stranger.ws[router].get.query({ code }))).code).toBe('too-many-guesses')
  }
  await rollAndAnswer(pupils[0], code, 0)
  expect((await teacher.ws.races.report.query({ code })).answered).toBe(1)
})
