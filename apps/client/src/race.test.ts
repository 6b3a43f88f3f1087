import { randomUUID } from 'node:crypto'
import { choosePort, createTestDatabase, startTestServer } from '@ladders/api/testing'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { connect, followRace, signIn } from './index.ts'

const database = await createTestDatabase()
const env = { PORT: String(await choosePort()) }
const serve = () => startTestServer({ database, env })
let server = await serve()
afterAll(async () => {
  await server.close()
  await database.remove()
})

async function person() {
  const client = connect(server.url, (await signIn(server.url)).token, { timeoutMs: 60_000 })
  onTestFinished(client.close)
  return client
}

async function follow({ ws }, code) {
  const told = { onView: vi.fn(), onError: vi.fn(), onInterrupted: vi.fn(), onClose: vi.fn() }
  const race = followRace(ws, code, told)
  onTestFinished(race.stop)
  await expect.poll(() => race.view ?? told.onError.mock.calls[0]).toBeTruthy()
  return Object.assign(race, told)
}

/** A race that has started, as its one pupil follows it. */
async function started(more = {}) {
  const [teacher, pupil] = [await person(), await person()]
  const { races } = teacher.http
  const questions = { arithmetic: { kind: 'times', tables: [7] } }
  const { code } = await races.create.mutate({
    requestId: randomUUID(),
    questions,
    minutes: 5,
    ...more,
  })
  await pupil.http.races.join.mutate({ code, name: 'Ana' })
  await races.start.mutate({ code })
  return { code, races, teacher, pupil, race: await follow(pupil, code) }
}

function productIn({ me }) {
  const [a, b] = me.open.question.text.match(/\d+/g)
  return String(a * b)
}

test('a double tap rolls and answers once, and the projector follows', async () => {
  const { code, races, teacher, race } = await started()
  const projector = await follow(teacher, code)
  await race.answer('too soon')
  await Promise.all([race.roll(), race.roll()])
  await race.roll()
  const right = productIn(race.view)
  await Promise.all([race.answer(right), race.answer('a second thought')])
  await race.answer(right)
  expect(race.view.me).toMatchObject({ rolls: 1, answered: 1, right: 1, open: null })
  await expect.poll(() => projector.view.tokens).toMatchObject([{ square: race.view.me.square }])
  expect(await races.report.query({ code })).toMatchObject({ answered: 1, right: 1 })
  await expect(projector.roll()).rejects.toThrow('Only a pupil')
})

test('an answer given while the server is down counts once it is back', async () => {
  const { code, races, race } = await started()
  await race.roll()
  await server.close()
  await expect.poll(() => race.onInterrupted).toHaveBeenCalled()
  const answered = race.answer(productIn(race.view))
  server = await serve()
  await answered
  expect(race.view.me).toMatchObject({ answered: 1, right: 1 })
  await races.end.mutate({ code })
  await expect.poll(() => race.view.status).toBe('finished')
  expect(await races.report.query({ code })).toMatchObject({ answered: 1, right: 1 })
  expect(race.onError).not.toHaveBeenCalled()
})

test('a choice comes before its question, and a refused move can be made again', async () => {
  const rules = { dice: { faces: [2] }, choose: 'direction', finish: 'pass' }
  const { race } = await started({ board: { size: 30, jumps: [{ from: 2, to: 10 }] }, rules })
  await race.roll()
  await race.answer(productIn(race.view))
  await race.roll()
  await expect(race.choose(5)).rejects.toMatchObject({
    data: { refusal: { code: 'invalid-step' } },
  })
  await race.choose(-2)
  await race.answer(productIn(race.view))
  expect(race.view.me.square).toBe(8)
})

test('a roll after a wrong answer waits its time, unless following stops', async () => {
  const { code, pupil, race } = await started()
  await race.roll()
  await race.answer('0')
  const secondTab = await follow(pupil, code)
  const dropped = secondTab.roll()
  secondTab.stop()
  await expect(dropped).rejects.toThrow('no longer followed')
  expect(race.view.me.open).toBeNull()
  await race.roll()
  expect(race.view.me).toMatchObject({ rolls: 1, open: { kind: 'question' } })
})

test('a removed pupil is told, a wrong code is an error, and closing ends the following', async () => {
  const { code, races, pupil, race } = await started()
  await races.remove.mutate({ code, seatId: 0 })
  await expect.poll(() => race.view).toMatchObject({ role: 'onlooker', departure: 'removed' })
  const lost = await follow(pupil, 'BBBBBBBB')
  expect(lost.onError.mock.calls).toMatchObject([
    [{ data: { refusal: { code: 'game-not-found' } } }],
  ])
  await pupil.close()
  await expect.poll(() => race.onClose).toHaveBeenCalledOnce()
})

test("the time is the server's, however wrong the device's clock and however late an event", () => {
  vi.useFakeTimers({ now: 5_000_000 })
  onTestFinished(() => void vi.useRealTimers())
  let deliver: (event: unknown) => void
  const subscribe = (_, { onData }) => {
    deliver = onData
    return { unsubscribe() {} }
  }
  const race = followRace({ races: { subscribe: { subscribe } } }, 'A', { onView() {} })
  deliver({ type: 'view', now: 1000, view: { role: 'onlooker', version: 1, tokens: [] } })
  vi.advanceTimersByTime(60_000)
  deliver({ type: 'change', now: 2000, version: 2 })
  expect(race.now()).toBe(61_000)
})
