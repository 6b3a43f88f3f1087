import { setTimeout as sleep } from 'node:timers/promises'
import { timeLeft } from '@ladders/protocol/race'
import pg from 'pg'
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest'
import {
  answerTo,
  createTestDatabase,
  refusalOf,
  rollAndAnswer,
  startRace,
  startTestServer,
  watchRace,
} from '../testing/index.ts'

const database = await createTestDatabase()
afterEach(() => vi.restoreAllMocks())
afterAll(() => database.remove())

async function start() {
  const server = await startTestServer({
    database,
    tuning: { games: { tickMs: 200, graceMs: 1000 } },
  })
  onTestFinished(() => server.close())
  return server
}

const cut = () => Promise.reject(new Error('Connection terminated unexpectedly'))

/** Stands between the driver and the real database. `send` runs the statement there. */
function intercept(handle) {
  const { query } = pg.Client.prototype
  return vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (statement, ...rest) {
    return handle(statement.name, () => query.call(this, statement, ...rest))
  })
}

/**
 * Restarts a server as if it had been down since a race's last sign of life. The times are moved
 * while no server has the race in memory, from where it could write its own over them.
 */
async function restartLate(first, code, startMs, lastSignMs) {
  await first.close()
  const now = Date.now()
  const second = await start()
  const { prisma } = second.platform.database
  const { race } = await prisma.game.findUnique({ where: { code }, include: { race: true } })
  const clock = { ...race.settings.clock, runningSince: now - startMs }
  await prisma.game.update({
    where: { code },
    data: {
      waitingSince: new Date(now - lastSignMs),
      checkAt: new Date(now),
      race: { update: { settings: { ...race.settings, clock } } },
    },
  })
  return second
}

test('after a restart each pupil is where they were, with the same question, in a race of many reads', async () => {
  const first = await start()
  const names = Array.from({ length: 30 }, (_, at) => `Pupil ${at}`)
  const { code, teacher, pupils } = await startRace([first], names)
  await Promise.all(
    pupils.map(async (pupil, at) => {
      for (let number = 0; number < 35; number++) await rollAndAnswer(pupil, code, number)
      if (at % 2) await rollAndAnswer(pupil, code, 35, 'Paris')
      else await pupil.ws.races.roll.mutate({ code, number: 35 })
    }),
  )
  async function stateOn(server) {
    const read = (user, name) => server.connect(user).ws.races[name].query({ code })
    const views = await Promise.all(pupils.map((pupil) => read(pupil, 'get')))
    const seats = views.map(({ me: { version, ...me }, tokens }) => ({ me, tokens }))
    return { seats, report: { ...(await read(teacher, 'report')), version: null } }
  }
  const before = await stateOn(first)
  expect(before.report.answered).toBe(30 * 35 + 15)
  await first.close()
  expect(await stateOn(await start())).toEqual(before)
})

test('a race whose time ran out while the server was down gets that time back', async () => {
  const first = await start()
  const { code, pupils } = await startRace([first], ['Ana'], { minutes: 2 })
  const { open } = (await pupils[0].ws.races.roll.mutate({ code, number: 0 })).me
  const second = await restartLate(first, code, 3_630_000, 3_600_000)

  const { races } = second.connect(pupils[0]).ws
  const { me } = await races.answer.mutate({ code, number: 0, given: answerTo(open.question.text) })
  expect(me.right).toBe(1)
  const { status, clock } = await races.get.query({ code })
  expect(status).toBe('playing')
  expect(clock.leftMs).toBeCloseTo(90_000, -3)
})

test('a race that nobody follows finishes when its time is up, and no pupil counts as gone', async () => {
  const first = await start()
  const { code } = await startRace([first], ['Ana'], { minutes: 1 })
  const { prisma } = (await restartLate(first, code, 69_500, 10_000)).platform.database
  const stored = () => prisma.game.findUnique({ where: { code }, include: { seats: true } })
  await expect
    .poll(stored)
    .toMatchObject({ status: 'finished', checkAt: null, seats: [{ presence: 'here' }] })
})

test('the time for which the database was away is given back, though nobody asks for anything', async () => {
  const { code, pupils } = await startRace([await start()], ['Ana'])
  const anas = await watchRace(pupils[0], code)
  const { clock } = await anas.until(() => true)
  const [cutAt, away] = [Date.now(), intercept(cut)]
  await sleep(2500)
  away.mockRestore()
  const after = await anas.until((view) => view.clock.runningSince >= cutAt + 2000)
  expect(after.clock.leftMs).toBeGreaterThanOrEqual(timeLeft(clock, cutAt))
})

test.each([
  ['that failed', cut, 0],
  ['whose reply was lost', (send) => send().then(cut), 1],
])('nobody is told of a write %s, and answering again counts once', async (_, fail, kept) => {
  const server = await start()
  const { code, teacher, pupils } = await startRace([server], ['Ana'])
  const { races } = pupils[0].ws
  const { open } = (await races.roll.mutate({ code, number: 0 })).me
  const spy = intercept((name, send) => (name === 'write_race_plays' ? fail(send) : send()))
  const refusal = await refusalOf(races.answer.mutate({ code, number: 0, given: 'Paris' }))
  expect(refusal).toMatchObject({ code: 'database-away', retryable: true })
  spy.mockRestore()
  const given = answerTo(open.question.text)
  const { me } = await races.answer.mutate({ code, number: 0, given })
  expect(me.marked.marking.given).toBe(kept ? 'Paris' : given)
  expect((await teacher.ws.races.report.query({ code })).answered).toBe(1)
})
