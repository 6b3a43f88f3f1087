import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { unwrap } from '@ladders/engine'
import { verifyGame } from '@ladders/fair-dice'
import { clockDeadline } from '@ladders/protocol'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { begin, createTestDatabase, follow, playOn, startTestServer } from '../testing/index.ts'

const database = await createTestDatabase()
afterAll(() => database.remove())

const timings = { tickMs: 200, graceMs: 2000, startMs: 60_000, pace: 0, clockSecondMs: 100 }
const board = { size: 40, jumps: [] }

async function start(more = {}) {
  const server = await startTestServer({ database, tuning: { games: { ...timings, ...more } } })
  onTestFinished(() => server.close())
  return server
}

async function againstBot(server, seats, rules) {
  const guest = await server.guest()
  const input = { requestId: randomUUID(), seats, board, rules, start: true }
  const { code } = await guest.ws.games.create.mutate(input)
  const player = { ...guest, game: await follow(guest, code) }
  await begin(player)
  return { code, player }
}

test("a bot's roll that was due when the server stopped is played by the next", async () => {
  const first = await start({ pace: 1000 })
  const { code, player } = await againstBot(first, [{ name: 'Ana' }, { bot: true }])
  const before = await playOn(player, 1)
  await first.close()

  // The game would pause, bot and all, if Ana's grace ran out before the first look at it.
  const second = await start({ graceMs: 600_000 })
  const { prisma } = second.platform.database
  const stored = () => prisma.turn.count({ where: { game: { code } } })
  await expect.poll(stored).toBe(2)
  const back = second.connect(player)
  await playOn({ ...back, game: await follow(back, code, before) })
  unwrap(verifyGame(await back.ws.games.export.query({ code }), { commitment: before.commitment }))
})

test.each([
  ['a player', [{ name: 'Ana' }, { bot: true }], 'player'],
  ['a perfect bot', [{ bot: true, level: 'perfect' }, { name: 'Ana' }], 'bot'],
])(
  'the choice of %s that was open when the server stopped is made on the next',
  async (_, seats, chosenBy) => {
    const first = await start({ pace: 0.2 })
    const rules = { dice: { faces: [3, 4] }, choose: 'direction', finish: 'pass' }
    const { code, player } = await againstBot(first, seats, rules)
    const isOpen = ({ openRoll, state }) => openRoll && state.seat === 0
    for (let view = player.game.view; !isOpen(view); view = player.game.view) {
      const { seat, rolls, decision } = view.state
      if (view.seats[seat].mine) {
        const roll = { code, index: rolls }
        const step = decision?.options[0].step
        await (step
          ? player.ws.games.choose.mutate({ ...roll, step })
          : player.ws.games.roll.mutate(roll))
      }
      await player.game.until(({ version }) => version > view.version)
    }
    const before = player.game.view
    await first.close()

    const back = (await start()).connect(player)
    const { turns } = await playOn({ ...back, game: await follow(back, code, before) })
    expect(turns[before.openRoll.index]).toMatchObject({ faces: before.openRoll.faces, chosenBy })
    unwrap(
      verifyGame(await back.ws.games.export.query({ code }), { commitment: before.commitment }),
    )
  },
)

test('time that the server was down counts against neither a clock nor a lease', async () => {
  const first = await start()
  const { code, player } = await againstBot(first, [{ name: 'Ana' }, { bot: true }])
  await player.ws.games.configure.mutate({ code, options: { clockSeconds: 600 } })
  // As if it went down an hour ago, so that a clock which has run out can be far longer than the grace.
  const then = new Date(Date.now() - 3_600_000)
  await first.platform.database.prisma.game.update({
    where: { code },
    data: { waitingSince: then, seats: { updateMany: { where: {}, data: { presenceAt: then } } } },
  })
  await first.close()
  await sleep(timings.graceMs)

  const startedAt = Date.now()
  const second = await start()
  const watcher = await follow(await second.guest(), code)
  expect(await watcher.until(({ status }) => status === 'paused')).toMatchObject({ turns: [] })
  expect(watcher.view.waitingSince - startedAt).toBeGreaterThanOrEqual(timings.graceMs)
})

test('after a restart, the turn clock is shown as starting again', async () => {
  const first = await start({ clockSecondMs: 1000 })
  const { code, player } = await againstBot(first, [{ name: 'Ana' }, { bot: true }])
  await player.ws.games.configure.mutate({ code, options: { clockSeconds: 60 } })
  await first.close()

  const restartedAt = Date.now()
  const { view } = await follow((await start()).connect(player), code)
  expect(clockDeadline(view)).toBeGreaterThanOrEqual(restartedAt + timings.graceMs + 60_000)
})

test('games that nobody follows leave memory, and come back from their rows', async () => {
  const server = await start()
  const { code, player } = await againstBot(server, [{ name: 'Ana' }, { name: 'Al' }])
  const before = await playOn(player, 5)
  await player.ws.games.leave.mutate({ code })
  player.game.stop()
  const gauge = server.platform.metrics.getSingleMetric('ladders_games_in_memory')
  await expect.poll(async () => (await gauge.get()).values[0].value).toBe(0)

  const end = await playOn({ ...player, game: await follow(player, code, before) })
  const { faceCounts } = await server.platform.database.prisma.game.findUnique({ where: { code } })
  expect(faceCounts.reduce((a, b) => a + b)).toBe(end.turns.length)
  unwrap(verifyGame(await player.ws.games.export.query({ code })))
})

test('a question that was open when the server stopped is the one answered on the next', async () => {
  const first = await start()
  const { code, player } = await againstBot(first, [{ name: 'Red' }, { name: 'Blue' }], {
    ask: 'rolls',
  })
  const missed = await player.ws.games.roll.mutate({ code, index: 0 })
  await player.ws.games.answer.mutate({ code, index: 0, given: '99' })
  const opened = await player.ws.games.roll.mutate({ code, index: 1 })
  await first.close()

  const { games } = (await start()).connect(player).ws
  expect(await games.roll.mutate({ code, index: 1 })).toEqual(opened)
  const asked = [missed.question.text]
  for (let index = 1; index <= 8; index++) {
    asked.push((await games.roll.mutate({ code, index })).question.text)
    await games.answer.mutate({ code, index, given: '99' })
  }
  expect(new Set(asked).size).toBe(8)
  expect(asked[8]).toBe(asked[0])
})
