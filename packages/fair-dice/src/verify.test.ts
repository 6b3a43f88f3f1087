import { createGame, parseHouseRules, parseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  commitTo,
  createRoller,
  gameFileVersion,
  hashSetup,
  parseHash,
  readWitnessFile,
  verifyGame,
} from './index.ts'

const mine = 'ab'.repeat(32)

function honestFile(secret = '07'.repeat(32), house = { extraRoll: { on: 'six' } }) {
  const board = builtInBoard('classic')
  const rules = unwrap(parseHouseRules({ ...house, capture: true }))
  const inputs = {
    secret,
    setup: { board: board.toJSON(), rules, seatOrder: [0, 1] },
    contributions: [mine, null],
  }
  const roll = createRoller(inputs)
  const players = ['Ana', 'Bo']
  const dice = { roll: () => roll(game.state.rolls) }
  const game = unwrap(createGame({ board, rules: unwrap(parseRules(rules)), players, dice }))
  game.on('decision', ({ kind, options }) => {
    if (kind === 'choice') game.choose(options[0].step)
    else game.answer(game.state.rolls % 3 > 0)
  })
  unwrap(game.playToEnd())
  const { turns } = game.toJSON()
  const file = {
    format: 'ladders-game',
    version: gameFileVersion(rules),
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

test('whichever roll is deleted, it is named as missing', () => {
  const file = honestFile()
  expect(file.turns.length).toBeGreaterThan(20)
  for (const index of file.turns.keys()) {
    const { error } = verifyGame({ ...file, turns: file.turns.toSpliced(index, 1) })
    expect([error.index, error.message]).toEqual([index, expect.stringContaining('missing')])
  }
})

test('several missing rolls are named together, and the first of two gaps', () => {
  const file = honestFile()
  const faultIn = (turns) => verifyGame({ ...file, turns }).error
  expect(faultIn(file.turns.toSpliced(4, 3))).toMatchObject({
    subject: 'missing-roll',
    message: 'Rolls 5 to 7 are missing.',
  })
  expect(faultIn(file.turns.toSpliced(6, 1).toSpliced(4, 1)).message).toBe('Roll 5 is missing.')
})

test('no changed face, and no swap of two rolls, is taken for a missing roll', () => {
  const file = honestFile()
  for (const [index, turn] of file.turns.slice(0, -1).entries()) {
    const changed = file.turns.with(index, { ...turn, faces: [(turn.faces[0] % 6) + 1] })
    expect(verifyGame({ ...file, turns: changed }).error).toMatchObject({ subject: 'roll', index })
    const swapped = file.turns.toSpliced(index, 2, file.turns[index + 1], turn)
    expect(verifyGame({ ...file, turns: swapped }).error.subject).toMatch(/^(roll|move)$/)
  }
})

test('hashes may be pasted in capitals, with spaces and line breaks', () => {
  const file = honestFile()
  const pasted = (hash) => ` ${hash.slice(0, 40).toUpperCase()}\u00a0\r\n${hash.slice(40)}\u200b `
  const witness = {
    commitment: pasted(file.commitment),
    setupHash: pasted(hashSetup(file.setup)),
    contributions: [{ seat: 0, value: pasted(mine) }],
  }
  expect(verifyGame(file, witness).error).toBeUndefined()
})

test.each([
  [{ commitment: 'a'.repeat(63) }, 'should have 64 characters, but has 63'],
  [{ commitment: '' }, 'but has 0'],
  [{ setupHash: `${'a'.repeat(63)}O` }, 'set-up holds "o"'],
  [{ contributions: [{ seat: 0, value: 'ab' }] }, 'randomness should have 64'],
  [{ commitment: { valueOf: 1, toString: 1 } }, 'must be text'],
  ['a'.repeat(64), 'must be an object'],
])('the miswritten witness %j is no mismatch', (witness, cause) => {
  const { error } = verifyGame(honestFile(), witness)
  expect(error).toEqual({ code: 'invalid-witness', message: expect.stringContaining(cause) })
})

test('what is not text is no hash', () => {
  expect(parseHash(null).error.code).toBe('invalid-witness')
})

test('a witness file must be whole, and says when it is of another game', () => {
  const saved = { format: 'ladders-witness', version: 1, code: 'AAA', ...witnessOf(honestFile()) }
  const witness = unwrap(readWitnessFile(saved))
  expect(verifyGame(honestFile(), witness).error).toBeUndefined()
  const other = { ...honestFile('09'.repeat(32)), code: 'BBB' }
  expect(verifyGame(other, witness).error.message).toMatch(/of game "AAA", .* of game "BBB"/)
  const { contributions, ...cut } = saved
  expect(readWitnessFile(cut).error.message).toContain('"contributions" is missing')
  expect(readWitnessFile(honestFile()).error.message).toContain('Save what this browser saw')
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
  [{ version: 3 }, 'must be 1 or 2'],
  [{ secret: 'xyz' }, '"secret" must be 64 characters'],
  [{ players: ['Ana', 'Bo', 'Cy'] }, '2 seats'],
  [{ turns: [{ seat: 0 }] }, '"turns[0].faces" is missing.'],
  [{ turns: [0, 0] }, '"turns[0]" must be an object, but is 0.'],
  [{ players: ['Ana'] }, '2 seats'],
  [{ players: [] }, '"players" has fewer than 1'],
  [{ status: 'won' }, '"status" must be "finished" or "abandoned" or "stopped", but is "won".'],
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

describe('a game with decisions', () => {
  const house = { dice: { count: 2 }, choose: 'die', ask: 'jumps', finish: 'pass' }
  const file = honestFile('07'.repeat(32), house)
  const faultIn = (turns) => verifyGame({ ...file, turns }).error

  test('verifies in version 2, and only there', () => {
    const turns = file.turns.map((turn) => ({ ...turn, chosenBy: 'clock' }))
    expect(unwrap(verifyGame({ ...file, turns }, witnessOf(file))).turns).toMatchObject(file.turns)
    expect([file.version, honestFile().version]).toEqual([2, 1])
    expect(verifyGame({ ...file, version: 1 }).error.code).toBe('invalid-game-file')
    expect(verifyGame({ ...file, version: 1, turns: [] }).error.message).toContain('version 1')
  })

  test.each([
    ['step', 'the other die', ({ faces }) => Math.min(...faces)],
    ['step', 'one not on offer', () => 7],
    ['step', 'nothing', () => undefined],
    ['right', 'its opposite', ({ right }) => !right],
    ['right', 'nothing', () => undefined],
  ])('a %s changed to %s is named', (field, _, change) => {
    const decided = [...file.turns.slice(0, -1).entries()].filter(([, turn]) => field in turn)
    expect(decided.length).toBeGreaterThan(2)
    for (const [index, turn] of decided) {
      const turns = file.turns.with(index, { ...turn, [field]: change(turn) })
      expect(faultIn(turns)).toMatchObject({ subject: 'move', index })
    }
  })

  test('any deleted roll is caught, and an early one is named as missing', () => {
    for (const index of file.turns.keys()) {
      expect(faultIn(file.turns.toSpliced(index, 1)).index).toBe(index)
    }
    expect(faultIn(file.turns.toSpliced(4, 3)).message).toBe('Rolls 5 to 7 are missing.')
  })
})
