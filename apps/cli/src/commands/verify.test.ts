import { createGame, parseHouseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { commitTo, createRaceDice, createRoller, hashSetup } from '@ladders/fair-dice'
import { expect, test } from 'vitest'
import { fileOf, json, ladders, refusal } from '../test-kit.ts'

const MINE = '01'.repeat(32)

function exportedGame(contribution: string | null = MINE) {
  const board = builtInBoard('classic')
  const setup = { board: board.toJSON(), rules: unwrap(parseHouseRules()), seatOrder: [0, 1] }
  const inputs = { secret: 'ab'.repeat(32), setup, contributions: [contribution, null] }
  const roll = createRoller(inputs)
  const players = ['Ana', 'Bo\u001b[2J']
  const game = unwrap(createGame({ board, players, dice: { roll: () => roll(game.state.rolls) } }))
  unwrap(game.playToEnd())
  return {
    ...inputs,
    format: 'ladders-game',
    version: 1,
    status: 'finished',
    commitment: commitTo(inputs.secret),
    players,
    turns: game.turns.map(({ seat, faces, from, landed, to }) => ({
      seat,
      faces,
      from,
      landed,
      to,
    })),
    finishOrder: game.state.finishOrder,
  }
}

const file = exportedGame()

test('without a commitment it claims only that the file is consistent', async () => {
  const { out, code } = await ladders('verify -', `\uFEFF${JSON.stringify(file, null, 2)}`)
  expect([code, out]).toEqual([0, expect.stringMatching(/is consistent.*does not show/s)])
  expect(out).toContain('Ana, Bo\\u001b[2J')
})

test('the hashes that a player saw are checked', async () => {
  const hashes = `--commitment ${file.commitment.toUpperCase()} --setup-hash ${hashSetup(file.setup)}`
  expect(await json(`verify - ${hashes}`, file)).toMatchObject({
    consistent: true,
    commitmentChecked: true,
    setupChecked: true,
    rolls: file.turns.length,
  })
  expect(await refusal(`verify - --commitment ${'0'.repeat(64)}`, file)).toContain(
    'not the one seen',
  )
})

test('a hash may hold spaces, and one that is cut short is no sign of tampering', async () => {
  const spaced = ` ${file.commitment.slice(0, 32)} ${file.commitment.slice(32)} `
  expect((await ladders(['verify', '-', '--commitment', spaced], file)).code).toBe(0)
  const message = await refusal(`verify - --json --commitment ${file.commitment.slice(1)}`, file)
  expect(message).toMatch(/^error: The hash of the secret should have 64 characters, but has 63/)
  expect(await refusal(['verify', '-', '--commitment', ''], file)).toContain('but has 0')
})

test("a witness file exposes a server that swaps or drops the player's randomness", async () => {
  fileOf('witness.json', {
    format: 'ladders-witness',
    version: 1,
    commitment: file.commitment,
    setupHash: hashSetup(file.setup),
    contributions: [{ seat: 0, value: MINE }],
  })
  expect(await json('verify - --witness witness.json', file)).toMatchObject({
    commitmentChecked: true,
    setupChecked: true,
    contributionsChecked: [0],
  })
  const [swapped, dropped] = [exportedGame('02'.repeat(32)), exportedGame(null)]
  const { out } = await ladders(`verify - --commitment ${file.commitment}`, swapped)
  expect(out).toContain("No player's own randomness was checked")
  expect(await refusal('verify - --witness witness.json', swapped)).toContain(
    'another value stands',
  )
  expect(await refusal('verify - --witness witness.json', dropped)).toContain('nothing stands')
})

test('a deleted roll is reported as missing', async () => {
  const message = await refusal('verify -', { ...file, turns: file.turns.toSpliced(2, 1) })
  expect(message).toBe('error: The game does not verify. Roll 3 is missing.\n')
})

test('the first mismatch is named', async () => {
  const turns = file.turns.map((turn, index) => (index < 4 ? turn : { ...turn, to: turn.to + 1 }))
  const { out, err, code } = await ladders('verify - --json', { ...file, turns })
  expect([code, err]).toEqual([1, expect.stringContaining('Roll 5 has the wrong final square')])
  expect(JSON.parse(out)).toMatchObject({
    consistent: false,
    mismatch: { subject: 'move', index: 4 },
  })
})

test('what is no game is refused', async () => {
  expect(await refusal('verify -', '{"format":')).toContain('JSON')
  expect(await refusal('verify -', { size: 100 })).toContain('not a valid game file')
})

test("a class race's file is checked seat by seat", async () => {
  const setup = { board: { size: 40, jumps: [] }, rules: { ask: 'rolls' } }
  const { secret, commitment } = file
  const [to] = createRaceDice({ secret, setup })(7)(0)
  const raceWith = (right) => ({
    ...{ format: 'ladders-race', version: 1, status: 'finished', secret, commitment, setup },
    seats: [
      { seat: 7, laps: 0, square: to, turns: [{ faces: [to], right, from: 0, landed: to, to }] },
    ],
  })
  const { out } = await ladders('verify -', raceWith(true))
  expect(out).toMatch(/^A class race, finished: 1 roll by 1 seat.*is consistent.*does not show/s)
  expect(await json(`verify - --commitment ${commitment}`, raceWith(true))).toMatchObject({
    commitmentChecked: true,
    seats: [{ seat: 7, rolls: 1, laps: 0, square: to }],
  })
  expect(await refusal('verify -', raceWith(false))).toMatch(/not verify for seat 8. Roll 1 has/)
})
