import { createGame, parseHouseRules, parseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { commitTo, createRoller, hashSetup, verifyGame } from './index.ts'

const mine = 'ab'.repeat(32)

function honestFile(secret = '07'.repeat(32)) {
  const board = builtInBoard('classic')
  const rules = unwrap(parseHouseRules({ extraRoll: { on: 'six' }, capture: true }))
  const inputs = {
    secret,
    setup: { board: board.toJSON(), rules, seatOrder: [0, 1] },
    contributions: [mine, null],
  }
  const roll = createRoller(inputs)
  const players = ['Ana', 'Bo']
  const dice = { roll: () => roll(game.state.rolls) }
  const game = unwrap(createGame({ board, rules: unwrap(parseRules(rules)), players, dice }))
  unwrap(game.playToEnd())
  const turns = game.turns.map(({ seat, faces, from, landed, to }) => ({
    seat,
    faces,
    from,
    landed,
    to,
  }))
  const file = {
    format: 'ladders-game',
    version: 1,
    status: 'finished',
    commitment: commitTo(secret),
  }
  const { finishOrder } = game.state
  return JSON.parse(JSON.stringify({ ...file, ...inputs, players, turns, finishOrder }))
}

const witnessOf = (file) => ({
  commitment: file.commitment,
  setupHash: hashSetup(file.setup),
  contributions: [{ seat: 0, value: mine }],
})

test('an honest game verifies, with a name erased too', () => {
  const file = honestFile()
  const verified = unwrap(verifyGame({ ...file, players: ['Erased', 'Bo'] }, witnessOf(file)))
  expect(verified.turns).toMatchObject(file.turns)
})

test('a game stopped midway verifies as far as it went', () => {
  const file = honestFile()
  const stopped = { ...file, status: 'stopped', turns: file.turns.slice(0, 5), finishOrder: [] }
  expect(unwrap(verifyGame(stopped)).turns).toHaveLength(5)
})

test.each([
  ['another secret', (file) => (file.secret = '08'.repeat(32)), { subject: 'secret' }],
  ['a changed face', (file) => file.turns[4].faces[0]++, { subject: 'roll', index: 4 }],
  ['a changed move', (file) => file.turns[3].to++, { subject: 'move', index: 3 }],
  ['a changed seat', (file) => (file.turns[0].seat = 1), { subject: 'move', index: 0 }],
  ['a missing last roll', (file) => file.turns.pop(), { subject: 'result' }],
  ['another winner', (file) => (file.finishOrder[0] ^= 1), { subject: 'result' }],
  ['a finished game called stopped', (file) => (file.status = 'stopped'), { subject: 'result' }],
  ['a changed board', (file) => file.setup.board.jumps.pop(), { subject: 'roll' }],
  [
    'a wrong move before a wrong roll',
    (file) => file.turns[2].to++ + file.turns[6].faces[0]++,
    { subject: 'move', index: 2 },
  ],
])('names %s', (_, alter, error) => {
  const file = honestFile()
  alter(file)
  expect(verifyGame(file)).toMatchObject({ ok: false, error: { code: 'mismatch', ...error } })
})

test('only a witness exposes a consistent file made afterwards', () => {
  const seen = witnessOf(honestFile())
  const forged = honestFile('09'.repeat(32))
  expect(verifyGame(forged).ok).toBe(true)
  expect(verifyGame(forged, seen).error.subject).toBe('commitment')
  expect(verifyGame(forged, { setupHash: '00'.repeat(32) }).error.subject).toBe('setup')
  const unused = { contributions: [{ seat: 1, value: mine }] }
  expect(verifyGame(forged, unused).error.subject).toBe('contribution')
})

test.each([
  [{ version: 2 }, 'reads version 1'],
  [{ secret: 'xyz' }, 'secret: expected 64'],
  [{ players: ['Ana', 'Bo', 'Cy'] }, '2 seats'],
  [{ turns: [{ seat: 0 }] }, 'turns[0].faces'],
  [{ winner: 'Bo' }, 'winner'],
  [{ format: undefined }, 'ladders-game'],
])('refuses a file with %j', (change, cause) => {
  const { error } = verifyGame({ ...honestFile(), ...change })
  expect(error).toEqual({ code: 'invalid-game-file', message: expect.stringContaining(cause) })
})

test('any value in place of a checked field is refused, and nothing throws', () => {
  const file = honestFile()
  const field = fc.constantFrom('setup', 'turns', 'secret', 'contributions', 'board', 'rules')
  fc.assert(
    fc.property(field, fc.jsonValue(), (key, value) => {
      const change = key in file ? { [key]: value } : { setup: { ...file.setup, [key]: value } }
      expect(verifyGame({ ...file, ...change }).ok).toBe(false)
    }),
    { seed: 1, numRuns: 500 },
  )
})
