import { join } from 'node:path'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, test } from 'vitest'
import { fileOf, json, ladders, refusal, VECTORS } from '../test-kit.ts'

const small = {
  size: 12,
  jumps: [
    { from: 3, to: 9 },
    { from: 11, to: 2 },
  ],
}

test('a board comes from a name, a file or standard input', async () => {
  expect((await json('validate leela')).board).toEqual(builtInBoard('leela').toJSON())
  fileOf('small.json', small)
  expect((await json('validate small.json')).board).toEqual(small)
  expect((await json('validate -', small)).board).toEqual(small)
})

test("the reader's notes go to standard error", async () => {
  const { out, err } = await ladders([
    'validate',
    join(VECTORS, 'boards/as-typed/plain.csv'),
    '--json',
  ])
  expect(JSON.parse(out).board.jumps).toEqual(builtInBoard('reference').jumps)
  expect(err).toMatch(/^note: .*100 squares/)
})

test('the board is drawn as it lies', async () => {
  const { out } = await ladders('validate -', small)
  expect(out).toContain(' 9    10    11↓2  12*\n 8     7     6     5\n 1     2     3↑9   4\n')
})

test('every fault is listed', async () => {
  const message = await refusal(['validate', join(VECTORS, 'boards/refused/three-faults.json')])
  expect(message.match(/^Line 1: /gm)).toHaveLength(3)
})

test('a game that may never end is refused, with a remedy', async () => {
  expect(await refusal('validate classic --dice 2d6')).toMatch(/square 99.*Bounce/)
  const jumps = [1, 2, 3, 4, 5, 6].map((from) => ({ from, to: 10 }))
  expect(await refusal('validate - --capture', { size: 30, jumps })).toMatch(/for ever/)
})

test('flags lie over a rules file, which replaces the rules in a board file', async () => {
  const board = { ...small, rules: { finish: 'pass', playOn: true } }
  expect((await json('validate -', board)).rules).toMatchObject(board.rules)

  const extraRoll = { on: 'six', limit: 3, atLimit: 'undo' }
  fileOf('rules.json', { finish: 'bounce', extraRoll, capture: true, enterOn: [6] })
  const flags = '--no-capture --limit 2 --enter-on any --dice d3 --weights 1,2,0.5'
  expect((await json(`validate - --rules rules.json ${flags}`, board)).rules).toEqual({
    dice: { count: 1, faces: [1, 2, 3], weights: [1, 2, 0.5] },
    finish: 'bounce',
    extraRoll: { ...extraRoll, limit: 2 },
    capture: false,
    playOn: false,
  })
})

test('every house rule has a flag', async () => {
  const dice = '--dice 2 --faces 1,2,4 --extra-roll doubles --limit 3 --at-limit restart'
  const rest = '--finish pass --enter-on 3,2 --capture --play-on'
  expect((await json(`validate classic ${dice} ${rest}`)).rules).toEqual({
    dice: { count: 2, faces: [1, 2, 4] },
    finish: 'pass',
    extraRoll: { on: 'doubles', limit: 3, atLimit: 'restart' },
    enterOn: [2, 3],
    capture: true,
    playOn: true,
  })
})

test('a rule that the dice never bring about is noted, and played all the same', async () => {
  const { err, code } = await ladders('validate classic --dice d4 --extra-roll six')
  expect([code, err]).toEqual([0, expect.stringMatching(/^note: This die never shows 6/)])
  expect((await ladders('validate classic --extra-roll six')).err).toBe('')
})

test.each([
  ['--dice d1', 'The number of sides in --dice must be a whole number from 2 to 100, but is 1.'],
  ['--extra-roll six --at-limit undo', '--at-limit needs --limit.'],
  ['--enter-on 7', '--enter-on has no total that the dice can show, so nobody could start.'],
])('a fault in %s is worded by its flag', async (flags, message) => {
  expect(await refusal(`validate classic ${flags}`)).toBe(`error: ${message}\n`)
})
