import { cellOf, defaultRules, parseRules, unwrap } from '@ladders/engine'
import { expect, test, vi } from 'vitest'
import { analyze, gameLength } from '../analyze.ts'
import { checkPlayable } from '../playable/check.ts'
import { cross } from './appearance.ts'
import { generateBoard } from './generate.ts'

vi.setConfig({ testTimeout: 60_000 })

const rulesOf = (house) => unwrap(parseRules(house))

test.each([
  ['the usual size', { mean: [25, 45] }],
  ['a narrow range', { mean: [40, 40.2] }],
  ['a short game', { mean: [14, 16] }],
  ['a long game on a small board', { mean: [300, 400], size: 64 }],
  ['a large board', { mean: [80, 100], size: 400, columns: 16 }],
  [
    'choices on a board too large to lengthen one jump at a time',
    { mean: [400, 600], size: 2000, rules: rulesOf({ dice: { count: 2 }, choose: 'die' }) },
  ],
  ['given counts', { mean: [30, 50], snakes: 12, ladders: 5 }],
  ['every square used', { mean: [30, 60], snakes: 24, ladders: 25 }],
  ['a cap on p99', { mean: [30, 35], maxP99: 70 }],
  [
    'two dice, which need a snake on 99',
    { mean: [25, 45], rules: rulesOf({ dice: { count: 2 } }) },
  ],
  ['a crooked die', { mean: [30, 40], rules: rulesOf({ dice: { faces: [2, 4, 6] } }) }],
  ['three players', { mean: [135, 165], players: 3 }],
  [
    'two players with capture',
    { mean: [40, 45], size: 36, players: 2, rules: rulesOf({ capture: true }) },
  ],
])('a board is made for %s', (_, options) => {
  const {
    rules = defaultRules,
    players = 1,
    size = 100,
    maxP99 = Number.POSITIVE_INFINITY,
  } = options
  const { board, meanRolls, p99Rolls } = unwrap(generateBoard(options))
  const length = unwrap(gameLength(board, rules, { players }))
  expect([meanRolls, p99Rolls]).toEqual([length.mean, length.p99])
  expect(length.mean).toBeGreaterThanOrEqual(options.mean[0])
  expect(length.mean).toBeLessThanOrEqual(options.mean[1])
  expect(length.p99).toBeLessThanOrEqual(maxP99)
  expect(checkPlayable(board, rules).ok).toBe(true)

  const { jumps, columns } = board
  const snakes = jumps.filter(({ from, to }) => to < from).length
  expect({ size: board.size, snakes, ladders: jumps.length - snakes }).toMatchObject({
    size,
    ...('snakes' in options && { snakes: options.snakes, ladders: options.ladders }),
  })
  expect(new Set(jumps.flatMap(({ from, to }) => [from, to])).size).toBe(2 * jumps.length)
  expect(
    jumps.filter(({ from, to }) => cellOf(from, columns).row === cellOf(to, columns).row),
  ).toEqual([])
})

test.each([1, 2, 3, 4])('the jumps of seed %i are spread out and seldom cross', (seed) => {
  const { board } = unwrap(generateBoard({ mean: [25, 45], seed }))
  const jumps = board.jumps.map(({ from, to }) => ({
    start: cellOf(from, 10),
    end: cellOf(to, 10),
  }))
  const crossings = jumps.flatMap((one) => jumps.filter((other) => cross(one, other))).length / 2
  expect(crossings).toBeLessThanOrEqual(2)
  const ends = jumps.flatMap(({ start, end }) => [start, end])
  const quarters = [0, 1, 2, 3].map(
    (quarter) => ends.filter(({ row, column }) => (row < 5) * 2 + (column < 5) === quarter).length,
  )
  expect(Math.min(...quarters)).toBeGreaterThanOrEqual(5)
})

test.each([
  // Left to chance, these come out at about 3.9, 3.7 and 3.3.
  [{ mean: [90, 110], players: 4, size: 30 }, 3.2],
  [{ mean: [135, 165], players: 2 }, 2.5],
  [{ mean: [90, 110], players: 3, size: 64 }, 2.5],
])('for %j, 99 games in 100 end within %d times the mean', (options, ratio) => {
  const { meanRolls, p99Rolls } = unwrap(generateBoard({ ...options, seed: 1 }))
  expect(p99Rolls / meanRolls).toBeLessThanOrEqual(ratio)
})

test('a seed gives one board, and another seed another', () => {
  const made = (seed) => unwrap(generateBoard({ mean: [15, 25], size: 49, seed })).board.toJSON()
  expect(made('a')).toEqual(made('a'))
  expect(made('a')).not.toEqual(made('b'))
})

test('a board with no room for jumps is still a board', () => {
  const { board } = unwrap(generateBoard({ mean: [1, 10], size: 2 }))
  expect(unwrap(analyze(board)).expectedRolls).toBeCloseTo(6)
})

test.each([
  [{ mean: [45, 25] }, 'invalid-options', /from 45 to 25/],
  [{ mean: [25, 45], size: 10_001 }, 'invalid-options', /squares.*10,000/],
  [{ mean: [25, 45], snakes: 1.5 }, 'invalid-options', /snakes/],
  [{ mean: [25, 45], snakes: 30, ladders: 30 }, 'no-room', /room for 49/],
  [{ mean: [50, 60], size: 49, snakes: 0 }, 'not-found', /nearest had a mean of 1\d.*more squares/],
  [{ mean: [1, 1.1], size: 49 }, 'not-found', /more ladders/],
  [
    { mean: [9, 45], size: 49, snakes: 0, rules: rulesOf({ dice: { count: 2 } }) },
    'not-found',
    /square 48/,
  ],
])('an impossible request says why (%#)', (options, code, message) => {
  expect(generateBoard(options).error).toMatchObject({
    code,
    message: expect.stringMatching(message),
  })
})
