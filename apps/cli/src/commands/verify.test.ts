import { createGame, parseHouseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { commitTo, createRoller, hashSetup } from '@ladders/fair-dice'
import { expect, test } from 'vitest'
import { json, ladders, refusal } from '../test-kit.ts'

function exportedGame() {
  const board = builtInBoard('classic')
  const setup = { board: board.toJSON(), rules: unwrap(parseHouseRules()), seatOrder: [0, 1] }
  const inputs = { secret: 'ab'.repeat(32), setup, contributions: ['01'.repeat(32), null] }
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
  expect(await refusal(['verify', '-', '--commitment', ''], file)).toContain('64 hexadecimal')
})

test('the first mismatch is named', async () => {
  const turns = file.turns.map((turn, index) => (index < 4 ? turn : { ...turn, to: turn.to + 1 }))
  const { out, err, code } = await ladders('verify - --json', { ...file, turns })
  expect([code, err]).toEqual([1, expect.stringContaining('Roll 5 has "to"')])
  expect(JSON.parse(out)).toMatchObject({
    consistent: false,
    mismatch: { subject: 'move', index: 4 },
  })
})

test('what is no game is refused', async () => {
  expect(await refusal('verify -', '{"format":')).toContain('JSON')
  expect(await refusal('verify -', { size: 100 })).toContain('not a valid game file')
})
