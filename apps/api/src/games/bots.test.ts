import { randomUUID } from 'node:crypto'
import { beginTurn, parseHouseRules, startState, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { viewOf } from '@ladders/protocol'
import { makeSetup } from '@ladders/protocol/commands'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { begin, follow, playOn, refusalOf, startTestServer } from '../testing/index.ts'
import { Bots } from './bots.ts'
import { Solutions } from './solutions.ts'

const server = await startTestServer({ tuning: { games: { pace: 0, startMs: 60_000 } } })
afterAll(() => server.close())

// Every roll is a 2. From square 10 the way on takes ten of them, and the way back to 6 three.
const board = {
  size: 30,
  jumps: [
    { from: 2, to: 10 },
    { from: 6, to: 28 },
  ],
}
const rules = { dice: { faces: [2] }, choose: 'direction' }

async function against(bots, more = {}) {
  const guest = await server.guest()
  const seats = [...bots.map((level) => ({ bot: true, level })), { name: 'Ana' }]
  const input = { requestId: randomUUID(), seats, board, rules, start: true, ...more }
  const { code } = await guest.ws.games.create.mutate(input)
  const ana = { ...guest, game: await follow(guest, code) }
  await begin(ana)
  return { code, ana }
}

const stepsOf = ({ turns }, seat) =>
  turns.flatMap((turn) => (turn.seat === seat && turn.chosenBy === 'bot' && turn.step) || [])

test.each([
  [['perfect'], [-2, -2, 2]],
  [
    ['perfect', 'fair'],
    [-2, -2, 2],
  ],
  [['fair'], Array(10).fill(2)],
  [[undefined], Array(10).fill(2)],
])('the first of the bots %j takes the steps %j', async (bots, steps) => {
  const { ana } = await against(bots)
  expect(stepsOf(await playOn(ana), 0)).toEqual(steps)
})

test('an easy bot chooses differently from game to game, though the rolls are the same', async () => {
  const games = await Promise.all(
    [1, 2, 3, 4, 5].map(async () =>
      stepsOf(
        await playOn(
          (await against(['easy'], { board: { size: 30, jumps: [board.jumps[0]] } })).ana,
        ),
        0,
      ),
    ),
  )
  expect(new Set(games.map(String)).size).toBeGreaterThan(1)
  expect(new Set(games.flat())).toEqual(new Set([2, -2]))
})

test('the host picks levels in the lobby, and a rematch keeps them and the hints', async () => {
  const ana = await server.guest()
  const { games } = ana.ws
  const input = { seats: [{ name: 'Ana' }, { bot: true }], board, rules, options: { hints: true } }
  const { code } = await games.create.mutate({ requestId: randomUUID(), ...input })
  await games.addBot.mutate({ code, requestId: randomUUID(), level: 'easy' })
  const level = { code, seatId: 1, level: 'perfect' }
  await games.setBotLevel.mutate(level)
  expect((await refusalOf(games.setBotLevel.mutate({ ...level, level: 'hard' }))).code).toBe(
    'invalid-input',
  )
  const stored = await server.platform.database.prisma.seat.findMany({
    where: { game: { code } },
    orderBy: { position: 'asc' },
  })
  expect(stored.map((seat) => seat.level)).toEqual([null, 'perfect', 'easy'])

  await games.start.mutate({ code })
  await server.services.games.stop(code)
  expect(await games.rematch.mutate({ code })).toMatchObject({
    seats: [{ level: 'perfect' }, { level: 'easy' }, { level: null }],
    options: { hints: true },
    choiceLimit: 100,
  })
})

test('skipping to the end makes the choices too', async () => {
  const slow = await startTestServer({ tuning: { games: { pace: 1000 } } })
  onTestFinished(() => slow.close())
  const { games } = (await slow.guest()).ws
  const { code } = await games.create.mutate({
    requestId: randomUUID(),
    seats: [{ name: 'Ana' }, { bot: true, level: 'perfect' }, { bot: true }],
    // Ana rolls again until she is home.
    board: { ...board, effects: [10, 8, 28].map((square) => ({ square, effect: 'rollAgain' })) },
    rules: { ...rules, playOn: true },
    start: true,
  })
  await games.contribute.mutate({ code, randomness: 'a'.repeat(64) })
  for (const [index, step] of [null, -2, -2, 2].entries()) {
    await games.roll.mutate({ code, index })
    if (step) await games.choose.mutate({ code, index, step })
  }
  expect(await games.skipToEnd.mutate({ code })).toMatchObject({
    state: { finishOrder: [0, 1, 2] },
  })
  expect(stepsOf(viewOf(await games.get.query({ code })), 1)).toEqual([-2, -2, 2])
})

/** The choice of a token on square 10. */
function choiceOn(setup) {
  const before = { ...unwrap(startState(2)), squares: [10, 10] }
  const { state } = unwrap(beginTurn(setup.board, setup.rules, before, [2]))
  return { setup, state, way: 'perfect' }
}

const setupOf = (json, houseRules = rules) => makeSetup(json, unwrap(parseHouseRules(houseRules)))

function solutionsWith(limits) {
  const onError = vi.fn()
  const solutions = new Solutions(onError, limits)
  onTestFinished(async () => {
    await solutions.close()
    expect(onError).not.toHaveBeenCalled()
  })
  return solutions
}

const PATIENT = { timeout: 30_000 }

test('a bot waits for its solution, but plays as a fair one when that is late', async () => {
  const choice = choiceOn(setupOf(board))
  const patient = new Bots(solutionsWith({ patienceMs: 60_000 }))
  const hasty = new Bots(solutionsWith({ patienceMs: 0 }))
  expect([patient.choose(choice), hasty.choose(choice)]).toEqual([null, 2])
  await expect.poll(() => [patient.choose(choice), hasty.choose(choice)], PATIENT).toEqual([-2, -2])
})

test("one host's many set-ups fill only their share of the queue, and are solved later", async () => {
  const solutions = solutionsWith({ patienceMs: 60_000, retryMs: 500 })
  const setups = [31, 32, 33, 34, 35, 36].map((size) =>
    setupOf({ ...board, size }, { ...rules, finish: 'pass' }),
  )
  for (const setup of setups) solutions.get(setup, 2, 'ana')
  solutions.get(setupOf(board), 2, 'bo')
  await new Promise(setImmediate)
  expect(solutions.get(setups[5], 2, 'ana')).toMatchObject({ solved: null, awaitedUntil: 0 })
  expect(solutions.get(setupOf(board), 2, 'bo').awaitedUntil).toBeGreaterThan(0)
  await expect.poll(() => solutions.get(setups[5], 2, 'ana').solved?.duel, PATIENT).toBeTruthy()
})

test('a solution is kept, until others need its bytes', async () => {
  const eitherDie = { dice: { count: 2, sides: 6 }, choose: 'die' }
  const classic = builtInBoard('classic').toJSON()
  const [first, second] = ['exact', 'pass'].map((finish) =>
    setupOf(classic, { ...eitherDie, finish }),
  )
  async function solvedBy(solutions, setup) {
    await expect.poll(() => solutions.get(setup, 2).awaitedUntil, PATIENT).toBe(0)
    return solutions.get(setup, 2).solved
  }
  const solutions = solutionsWith({ bytes: 150_000 })
  const solved = await solvedBy(solutions, first)
  expect(solved.duel).not.toBeNull()
  expect(solutions.get(first, 2).solved).toBe(solved)
  await solvedBy(solutions, second)
  expect(solutions.get(first, 2).solved).toBeNull()
})
