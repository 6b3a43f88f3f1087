import 'fake-indexeddb/auto'
import { verifyGame } from '@ladders/fair-dice'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { messageOf } from '../../api/errors.ts'
import { forgetPerson, notePerson } from '../../browser/stored.ts'
import { nameOf } from './child-name.ts'
import { transact } from './database.ts'
import { deviceGame } from './device-game.ts'
import {
  adoptDeviceGames,
  deleteDeviceGame,
  eraseDeviceGames,
  listDeviceGames,
} from './owned-games.ts'
import { createDeviceGame } from './start.ts'
import { DEVICE_LIMITS } from './store.ts'

// Node has no web workers, so their work is done in place.
vi.mock('comlink', () => ({ expose() {} }))
vi.mock('./solver.ts', async () => {
  const { solver } = await import('./solver.worker.ts')
  return {
    worker: {
      call: async (ask) => ask({ ...solver, solve: async (...args) => solver.solve(...args) }),
    },
  }
})

const page = Object.assign(new EventTarget(), { hidden: false })
vi.stubGlobal('document', page)
vi.stubGlobal('navigator', {})
vi.stubGlobal('addEventListener', () => {})
vi.stubGlobal('removeEventListener', () => {})

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }))

afterEach(async () => {
  vi.restoreAllMocks()
  await transact('readwrite', (transaction) =>
    Promise.all(
      [...transaction.objectStoreNames].map((name) => transaction.objectStore(name).clear()),
    ),
  )
  forgetPerson()
})

const ANA = { name: 'Ana' }
const ones = (size = 5) => ({ board: { size, jumps: [] }, rules: { dice: { faces: [1] } } })

/** Waits for the store, while no time passes for the game. */
async function until(isDone) {
  for (const deadline = performance.now() + 30_000; !isDone(); ) {
    if (performance.now() > deadline) throw new Error('It never happened.')
    await new Promise(setImmediate)
    await vi.advanceTimersByTimeAsync(0)
  }
}

/** A tab on a game. */
async function open(code) {
  const game = deviceGame(code)
  const close = game.subscribe(() => {})
  onTestFinished(close)
  const view = () => game.read().view
  await until(() => game.read().refusal || (view() && view().status !== 'starting'))
  const idle = () =>
    until(() => (game.read().asked ?? game.read().picked ?? game.read().given) === null)
  const act = (name, ...args) => idle(game[name](...args))
  return { ...game, code, view, close, act }
}

const begin = async (plan) => open(await createDeviceGame({ seats: [ANA], start: true, ...plan }))

/** Lets bots act, and rolls for people, who take the first step on offer. */
async function playOut(tab) {
  while (tab.view().status === 'playing') {
    const { seats, state, openRoll, version } = tab.view()
    if (seats[state.seat].bot) await vi.advanceTimersToNextTimerAsync()
    else if (openRoll) tab.choose(openRoll.index, state.decision.options[0].step)
    else tab.roll()
    await until(() => tab.view().version > version)
    await tab.act('retry')
  }
}

test.each([
  ['one player alone', [ANA], {}],
  ['friends', [ANA, { name: 'Bo' }], { capture: true }],
  [
    'bots of every level',
    [ANA, ...['easy', 'fair', 'perfect'].map((level) => ({ bot: true, level }))],
    { dice: { count: 2 }, choose: 'die' },
  ],
])('a game of %s ends, reopens as it was, and its file verifies', async (_, seats, rules) => {
  const tab = await begin({ seats, board: 'junior', rules: { finish: 'pass', ...rules } })
  await playOut(tab)
  const verified = verifyGame(JSON.parse(JSON.stringify(await tab.exportFile())))
  expect(verified.value.turns).toHaveLength(tab.view().turns.length)
  const { turns, state, status } = (await open(tab.code)).view()
  expect({ turns, state, status }).toEqual({
    turns: tab.view().turns,
    state: tab.view().state,
    status: 'finished',
  })
  expect(await listDeviceGames()).toMatchObject([
    { winner: state.finishOrder[0], rolls: turns.length },
  ])
})

// Every roll is a 2. From square 10 the way on takes ten of them, and the way back to 6 three.
const FORK = {
  board: {
    size: 30,
    jumps: [
      { from: 2, to: 10 },
      { from: 6, to: 28 },
    ],
  },
  rules: { dice: { faces: [2] }, choose: 'direction' },
}

test.each([
  ['perfect', [-2, -2, 2]],
  ['fair', Array(10).fill(2)],
])('a %s bot takes the steps %j', async (level, steps) => {
  const tab = await begin({ ...FORK, seats: [{ bot: true, level }, ANA] })
  await playOut(tab)
  expect(tab.view().turns.flatMap((turn) => (turn.chosenBy === 'bot' ? turn.step : []))).toEqual(
    steps,
  )
})

test('a restart in mid-choice or mid-question gives the same one back', async () => {
  const questions = { arithmetic: { kind: 'times', tables: [7] } }
  let tab = await begin({
    board: 'classic',
    rules: { dice: { count: 2 }, choose: 'sumOrDifference', ask: 'rolls' },
    questions,
  })
  for (const kinds = new Set(); kinds.size < 2; ) {
    if (!tab.view().openRoll) await tab.act('roll')
    const { openRoll, state } = tab.view()
    tab.close()
    tab = await open(tab.code)
    expect(tab.view().openRoll).toEqual(openRoll)
    kinds.add(openRoll.kind)
    if (openRoll.kind === 'choose')
      await tab.act('choose', openRoll.index, state.decision.options[0].step)
    else {
      const [a, b] = openRoll.question.text.match(/\d+/g)
      await tab.act('answer', openRoll.index, String(a * b))
      expect(tab.view().turns.at(-1).right).toBe(true)
    }
  }
})

test('double taps in two tabs make one roll, and one rematch', async () => {
  const one = await begin(ones(2))
  const two = await open(one.code)
  await Promise.all([one, one, two, two].map((tab) => tab.act('roll')))
  expect([one, two].map((tab) => [tab.view().turns.length, tab.read().rollError])).toEqual([
    [1, null],
    [1, null],
  ])
  await two.act('roll')
  await until(() => one.view().status === 'finished')
  expect(one.view()).toMatchObject({ turns: two.view().turns, secret: two.view().secret })

  const codes = await Promise.all([one.rematch(), two.rematch()])
  expect(codes[0]).toBe(codes[1])
  expect((await open(codes[0])).view()).toMatchObject({ status: 'playing', seats: [ANA] })
  expect(await listDeviceGames()).toHaveLength(2)
})

test('the lobby takes the server’s commands, and refuses in its words', async () => {
  const tab = await open(await createDeviceGame({ seats: [ANA] }))
  const refusal = (request) => request.then(() => 'It was taken.', messageOf)
  await tab.join('  Bo   Peep ')
  await tab.addBot()
  expect(await refusal(tab.join('ana'))).toMatch(/that name/)
  expect(await refusal(tab.join(' '))).toBe('Type a name.')
  expect(await refusal(tab.join('x'.repeat(21)))).toBe('A name has at most 20 characters.')
  const seen = tab.view().settingsKey
  const trap = { board: { size: 5, jumps: [] }, rules: { dice: { faces: [2] }, finish: 'exact' } }
  await expect(tab.configure(trap, seen)).rejects.toMatchObject({ refusal: { code: 'unplayable' } })
  const { settingsKey, questions } = await tab.configure({ rules: { ask: 'jumps' } }, seen)
  expect(questions.name).toBe('Sums within 20')
  await expect(tab.start(seen)).rejects.toMatchObject({ refusal: { code: 'settings-changed' } })
  await tab.start(settingsKey)
  expect((await open(tab.code)).view()).toMatchObject({
    status: 'playing',
    questions,
    seats: [ANA, { name: 'Bo Peep' }, { bot: true }],
  })
})

test('the turn clock waits while the game is shut, and a clock put back holds up no bot', async () => {
  const first = await begin({
    ...ones(),
    seats: [ANA, { bot: true }],
    options: { clockSeconds: 10 },
  })
  first.close()
  vi.setSystemTime(Date.now() + 30 * 86_400_000)
  const tab = await open(first.code)
  await vi.advanceTimersByTimeAsync(9000)
  await tab.retry()
  expect(tab.view().turns).toEqual([])
  await vi.advanceTimersByTimeAsync(1000)
  await until(() => tab.view().turns.length === 1)
  vi.setSystemTime(Date.now() - 3_600_000)
  for (let seconds = 0; seconds < 8; seconds++)
    await vi.advanceTimersByTimeAsync(1000).then(tab.retry)
  expect(tab.view().turns.map(({ by }) => by)).toEqual(['clock', 'bot'])
})

test('a long game is skipped to its end, and its late rolls store no more than its first', async () => {
  const seats = [ANA, { bot: true }, { bot: true }]
  const board = { size: 400, jumps: [{ from: 6, to: 400 }] }
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  const add = vi.spyOn(IDBObjectStore.prototype, 'add')
  const alone = await begin({ ...ones(400), rules: { ...ones().rules, ask: 'jumps' } })
  const sizes = []
  for (let roll = 0; roll < 200; roll++) {
    for (const spy of [put, add]) spy.mockClear()
    await alone.act('roll')
    sizes.push(JSON.stringify([put.mock.calls, add.mock.calls]).length)
  }
  expect(Math.max(...sizes)).toBeLessThan(Math.min(sizes[0] + 30, 1500))

  // Ana takes the ladder, and the bots take the long way.
  const rules = { dice: { faces: [3] }, choose: 'direction', playOn: true, finish: 'pass' }
  const tab = await begin({
    seats,
    board: {
      ...board,
      jumps: [
        { from: 3, to: 9 },
        { from: 6, to: 400 },
      ],
    },
    rules,
  })
  await tab.act('roll')
  for (let seconds = 0; seconds < 20; seconds++)
    await vi.advanceTimersByTimeAsync(1000).then(tab.retry)
  await expect(tab.skipToEnd()).rejects.toMatchObject({ refusal: { code: 'others-racing' } })
  await tab.act('roll')
  await tab.act('choose', 3, -3)
  await tab.skipToEnd()
  expect(verifyGame(await tab.exportFile()).value.file.finishOrder).toEqual([0, 1, 2])
})

test('a roll that cannot be stored is not shown, and can be made once there is room', async () => {
  const tab = await begin(ones())
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  await tab.act('roll')
  expect(tab.read()).toMatchObject({
    view: { turns: [] },
    rollError: expect.stringMatching(/out of room/),
  })
  full.mockRestore()
  await tab.act('roll')
  expect((await open(tab.code)).view().turns).toHaveLength(1)
})

function limitTo(limits) {
  const usual = { ...DEVICE_LIMITS }
  Object.assign(DEVICE_LIMITS, limits)
  onTestFinished(() => void Object.assign(DEVICE_LIMITS, usual))
}

test('only finished games make room, oldest first', async () => {
  limitTo({ unfinished: 2, finished: 1 })
  const waiting = await begin(ones())
  const finished = []
  for (let game = 0; game < 2; game++) {
    finished.push(await begin(ones(2)))
    await playOut(finished[game])
    await vi.advanceTimersByTimeAsync(1000)
  }
  const last = await begin(ones())
  expect(await begin(ones()).catch(messageOf)).toMatch(/has 2 unfinished games/)
  const kept = (await listDeviceGames()).map(({ code }) => code)
  expect(kept.sort()).toEqual([waiting, finished[1], last].map(({ code }) => code).sort())
})

test('a child is never refused a game, and takes the place of nobody else’s', async () => {
  limitTo({ unfinished: 2, finished: 1 })
  const finished = await begin(ones(2))
  await playOut(finished)
  const grownUps = [finished, await begin(ones()), await begin(ones())]
  const child = (size) =>
    vi.advanceTimersByTimeAsync(1000).then(() => begin({ ...ones(size), forChildren: true }))
  const expectKept = async (...tabs) =>
    expect((await listDeviceGames()).map(({ code }) => code).sort()).toEqual(
      [...grownUps, ...tabs].map(({ code }) => code).sort(),
    )

  const won = await child(3)
  await playOut(won)
  const rematch = await open(await won.rematch())
  await rematch.act('roll')
  await child()
  const left = await child()
  await expectKept(won, rematch, left)

  await left.act('roll')
  await vi.advanceTimersByTimeAsync(1000)
  await rematch.act('roll')
  await expectKept(won, rematch, await child())
})

test('a child’s name follows their token, into a rematch, and nobody else’s does', async () => {
  const seats = [
    { name: 'Hantu', token: 'ghost' },
    { name: 'Kucing', token: 'cat' },
  ]
  const namesAfterChange = async (tab, token) => {
    await tab.setToken(tab.view().seats[0].id, token)
    return (await open(tab.code)).view().seats.map(({ name }) => name)
  }
  expect(await namesAfterChange(await begin({ seats }), 'star')).toEqual(['Hantu', 'Kucing'])
  const tab = await begin({ ...ones(2), seats, forChildren: true })
  await expect(namesAfterChange(tab, 'cat')).rejects.toMatchObject({
    refusal: { code: 'token-taken' },
  })
  expect(await namesAfterChange(tab, 'star')).toEqual([nameOf('star'), 'Kucing'])
  await playOut(tab)
  const rematch = await open(await tab.rematch())
  expect(await namesAfterChange(rematch, 'ghost')).toEqual(['Pink ghost', nameOf('star')])
})

test('games follow a guest into an account, hide at sign-out, and go with the account', async () => {
  const ana = { id: 'ana', email: 'ana@example.com' }
  const tab = await begin(ones())
  notePerson(ana)
  await adoptDeviceGames(ana)
  forgetPerson()
  await until(() => tab.read().refusal?.code === 'device.missing')
  const guests = await begin(ones())
  expect(await listDeviceGames()).toMatchObject([{ code: guests.code }])
  await deleteDeviceGame(guests.code)
  await until(() => guests.read().refusal)

  notePerson(ana)
  await until(() => tab.view())
  await eraseDeviceGames(ana)
  const rows = await transact('readonly', (transaction) =>
    Promise.all(
      [...transaction.objectStoreNames].map((name) => transaction.objectStore(name).count()),
    ),
  )
  expect(rows).toEqual([0, 0, 0, 0])
})
