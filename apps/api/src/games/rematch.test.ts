import { randomUUID } from 'node:crypto'
import { awaitedInRematch } from '@ladders/protocol'
import { afterAll, expect, test } from 'vitest'
import { refusalOf, startTestCluster } from '../testing/index.ts'

const cluster = await startTestCluster({ pace: 0 })
const { east, west } = cluster
const { games } = east.services
afterAll(() => cluster.close())

const names = ({ seats }) => seats.map(({ name }) => name)
const rematch = ({ ws }, code) => ws.games.rematch.mutate({ code })

/** A game of Ana, Bo and Cy that is over. */
async function ofThree(beforeTheEnd = async () => {}) {
  const seated = await cluster.lobby()
  const { code, ana } = seated
  const cy = await west.guest()
  await cy.ws.games.join.mutate({ code, name: 'Cy' })
  await ana.ws.games.start.mutate({ code })
  await beforeTheEnd({ ...seated, cy })
  await games.stop(code)
  return { ...seated, cy }
}

test('a rematch seats only those who accept, and starts with the last of them', async () => {
  const { code, ana, bo, cy } = await ofThree()
  const offer = await rematch(cy, code)
  expect(offer).toMatchObject({ status: 'lobby', follows: code, hosting: true })
  expect(names(offer)).toEqual(['Cy'])
  const last = await ana.game.until((view) => view.rematch === offer.code)
  expect(awaitedInRematch(last, offer).map(({ name }) => name)).toEqual(['Ana', 'Bo'])
  expect((await ana.ws.games.mine.query()).games).toMatchObject([{ code }])

  const second = await rematch(ana, code)
  expect(await rematch(ana, code)).toEqual(second)
  expect(second.status).toBe('lobby')
  const next = await rematch(bo, code)
  expect(next).toMatchObject({ code: offer.code, status: 'starting', setupKey: last.setupKey })
  expect(names(next)).toEqual(['Bo', 'Cy', 'Ana'])
  expect(next.commitment).not.toBe(last.commitment)
})

test('all may ask at once, on any server, and get one game', async () => {
  const { code, ana, bo, cy } = await ofThree()
  const asked = await Promise.all([ana, bo, cy, ana, bo, cy].map((one) => rematch(one, code)))
  expect(new Set(asked.map((game) => game.code)).size).toBe(1)
  const next = await ana.ws.games.get.query({ code: asked[0].code })
  expect([next.status, ...names(next)]).toEqual(['starting', 'Bo', 'Cy', 'Ana'])
})

test('only a player of a game that is over can ask', async () => {
  const { code, bo } = await cluster.game()
  expect((await refusalOf(rematch(bo, code))).code).toBe('game-not-over')
  await games.stop(code)
  expect((await refusalOf(rematch(await east.guest(), code))).code).toBe('not-seated')
})

test('its host may start without someone who does not answer', async () => {
  const { code, ana, bo, cy } = await ofThree()
  const offer = await rematch(ana, code)
  await rematch(bo, code)
  expect(names(await ana.ws.games.start.mutate({ code: offer.code }))).toEqual(['Bo', 'Ana'])
  expect((await refusalOf(rematch(cy, code))).code).toBe('already-started')
})

test('someone who left the game is not waited for', async () => {
  const { code, ana, bo } = await ofThree(({ cy, code }) => cy.ws.games.leave.mutate({ code }))
  await rematch(ana, code)
  const next = await rematch(bo, code)
  expect([next.status, ...names(next)]).toEqual(['starting', 'Bo', 'Ana'])
})

test('it does not start by itself once its board has been changed', async () => {
  const { code, ana, bo } = await cluster.game()
  await games.stop(code)
  await ana.ws.games.configure.mutate({ code: (await rematch(ana, code)).code, board: 'leela' })
  expect((await rematch(bo, code)).status).toBe('lobby')
})

test('an offer that was withdrawn can be made again', async () => {
  const { code, ana, bo } = await cluster.game()
  await games.stop(code)
  const first = await rematch(ana, code)
  await ana.ws.games.leave.mutate({ code: first.code })
  const second = await rematch(bo, code)
  expect(second.code).not.toBe(first.code)
  expect(await rematch(ana, code)).toMatchObject({ code: second.code, status: 'starting' })
})

test('on one phone and against bots it is one call, and the host stays the host', async () => {
  const ana = await east.guest()
  const seats = [{ name: 'Ana' }, { name: 'Al' }, { bot: true }]
  const { code } = await ana.ws.games.create.mutate({ requestId: randomUUID(), seats, start: true })
  await games.stop(code)
  expect(await rematch(ana, code)).toMatchObject({
    status: 'starting',
    seats: [{ name: 'Al', host: false }, { bot: true }, { name: 'Ana', host: true }],
  })
})

test('a name that an admin replaced stays so, by whichever way its player comes in', async () => {
  const { code, ana, bo } = await ofThree()
  await games.replaceName(code, bo.game.view.seats[1].id, 'Player 2')
  const next = { code: (await rematch(ana, code)).code }
  const join = bo.ws.games.join.mutate({ ...next, name: 'Bo' })
  expect(await refusalOf(join)).toMatchObject({ code: 'name-replaced', name: 'Player 2' })
  const [seat] = (await rematch(bo, code)).seats
  const rename = bo.ws.games.rename.mutate({ ...next, seatId: seat.id, name: 'Bo' })
  expect([seat.name, (await refusalOf(rename)).code]).toEqual(['Player 2', 'name-replaced'])
})
