import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { builtInBoard, builtInBoardNames } from './built-in-boards.ts'
import { cellOf, jumpKind, MAX_FAULTS, parseBoard, squareOf, unwrap } from './index.ts'

const readVector = (path) =>
  JSON.parse(readFileSync(new URL(`../../../vectors/${path}`, import.meta.url), 'utf8'))
const faultsOf = (input) =>
  parseBoard(input).error.faults.map(({ code, squares }) => [code, squares])
const jumps = (...pairs) => pairs.map(([from, to]) => ({ from, to }))

test.each([
  ['ends-off-board', [['off-board', [95, 107]]]],
  ['goes-nowhere', [['jump-goes-nowhere', [30]]]],
  ['half-a-square', [['not-whole', [4.5, 25]]]],
  ['lands-on-a-jump', [['jump-lands-on-jump', [4, 25]]]],
  ['loop', [['jumps-loop', [20, 50]]]],
  ['starts-off-board', [['off-board', [0, 10]]]],
  ['starts-on-goal', [['jump-on-goal', [100]]]],
  ['too-big', [['size-out-of-range', []]]],
  ['too-small', [['size-out-of-range', []]]],
  ['two-on-one-square', [['jumps-share-start', [4]]]],
  [
    'three-faults',
    [
      ['jump-on-goal', [100]],
      ['jump-goes-nowhere', [30]],
      ['jumps-share-start', [4]],
    ],
  ],
])('refuses %s with every fault and its squares', (name, faults) => {
  expect(faultsOf(readVector(`boards/refused/${name}.json`))).toEqual(faults)
})

test.each([
  [null, 'wrong-shape'],
  [[[4, 25]], 'wrong-shape'],
  [new Map([[4, 25]]), 'wrong-shape'],
  [{ 4: 25 }, 'unknown-field'],
  [{ snakes: [] }, 'unknown-field'],
  [{ jumps: { 4: 25 } }, 'wrong-shape'],
  [{ jumps: null }, 'wrong-shape'],
  [{ jumps: [{ from: 4, to: 25, type: 'snake' }] }, 'unknown-field'],
  [{ jumps: [{ from: '4', to: 25 }] }, 'not-whole'],
  [{ jumps: [{ from: 4, to: 25, look: 'rope' }] }, 'wrong-shape'],
  [{ name: 'x'.repeat(201) }, 'wrong-shape'],
  [{ name: 'nul \0' }, 'wrong-shape'],
  [{ name: 'half \ud83d' }, 'wrong-shape'],
  [{ chains: 'always' }, 'wrong-shape'],
  [{ columns: 0 }, 'size-out-of-range'],
  [{ goal: 101 }, 'off-board'],
  [{ effects: [{ square: 5, effect: 'toString' }] }, 'wrong-shape'],
  [{ effects: [{ square: 0, effect: 'skipTurn' }] }, 'off-board'],
  [{ goal: 68, effects: [{ square: 68, effect: 'skipTurn' }] }, 'effect-on-goal'],
  [{ jumps: jumps([5, 9]), effects: [{ square: 5, effect: 'skipTurn' }] }, 'effect-on-jump'],
  [
    {
      effects: [
        { square: 5, effect: 'skipTurn' },
        { square: 5, effect: 'rollAgain' },
      ],
    },
    'effects-share-square',
  ],
])('refuses %o as %s', (input, code) => {
  expect(faultsOf(input).map(([found]) => found)).toEqual([code])
})

test('an unreadable entry does not hide the faults in others', () => {
  const { faults } = parseBoard({ size: 10, jumps: ['4-7', { from: 3, to: 12 }] }).error
  expect(faults.map(({ code, path }) => [code, path])).toEqual([
    ['wrong-shape', ['jumps', 0]],
    ['off-board', ['jumps', 1]],
  ])
})

test('jumps may share an end, start on 1 and end on the goal', () => {
  expect(parseBoard({ jumps: jumps([1, 100], [50, 100]) }).ok).toBe(true)
})

test('a chain is followed to its end, or for one hop', () => {
  const chain = jumps([4, 25], [25, 2], [2, 9])
  const followed = unwrap(parseBoard({ chains: 'follow', jumps: chain }))
  const hopped = unwrap(parseBoard({ chains: 'oneHop', jumps: chain }))
  expect([followed.endFrom(4), followed.jumpsFrom(4)]).toEqual([9, chain])
  expect([hopped.endFrom(4), hopped.jumpsFrom(4)]).toEqual([25, chain.slice(0, 1)])
})

test('builds a chain of 100,000 jumps', () => {
  const chain = Array.from({ length: 100_000 }, (_, i) => ({ from: i + 1, to: i + 2 }))
  const board = unwrap(parseBoard({ size: 1_000_000, chains: 'follow', jumps: chain }))
  expect(board.endFrom(1)).toBe(100_001)
})

test('a board never changes, whatever becomes of its input', () => {
  const input = { jumps: jumps([4, 25]) }
  const board = unwrap(parseBoard(input))
  input.jumps[0].to = 99
  expect(() => Object.assign(board, { size: 5 })).toThrow(TypeError)
  expect(() => Object.assign(board.jumps[0], { to: 5 })).toThrow(TypeError)
  expect(() => board.jumps.pop()).toThrow(TypeError)
  expect(board.endFrom(4)).toBe(25)
})

test('its JSON keeps every field', () => {
  const json = {
    name: 'Małe 🐍',
    size: 30,
    goal: 28,
    columns: 5,
    chains: 'oneHop',
    jumps: [{ from: 3, to: 22, label: 'Kindness', look: 'portal' }],
    effects: [{ square: 12, effect: 'skipTurn' }],
  }
  expect(JSON.parse(JSON.stringify(unwrap(parseBoard(json))))).toEqual(json)
})

const solvedElsewhere = builtInBoardNames.filter((name) => name !== 'junior')

test.each(solvedElsewhere)('the built-in %s is the board of the known figures', (name) => {
  const known = readVector('analysis.json').find((vector) => vector.name === name)
  expect(builtInBoard(name).toJSON()).toEqual(known.board)
})

test('rows run back and forth from the bottom left', () => {
  expect([1, 10, 11, 20, 21].map((square) => cellOf(square, 10))).toEqual([
    { row: 0, column: 0 },
    { row: 0, column: 9 },
    { row: 1, column: 9 },
    { row: 1, column: 0 },
    { row: 2, column: 0 },
  ])
  for (let square = 1; square <= 50; square++) expect(squareOf(cellOf(square, 7), 7)).toBe(square)
})

test('every fault is listed, up to the limit', () => {
  const { error } = parseBoard({ jumps: Array(MAX_FAULTS).fill(0) })
  expect([error.faults.length, error.truncated]).toEqual([MAX_FAULTS, undefined])
  expect(error.message).toMatch(/And 490 more\.$/)
})

const many = (make) => Array.from({ length: 120_000 }, (_, index) => make(index))

test.each([
  ['entries that are no jumps', { jumps: many(() => 0) }],
  ['a list too long to walk', { effects: Array(2 ** 32 - 1) }],
  ['jumps off the board', { jumps: many((index) => ({ from: index + 101, to: 0 })) }],
  ['effects on one square', { effects: many(() => ({ square: 5, effect: 'skipTurn' })) }],
  ['unknown fields', Object.fromEntries(many((index) => [`field${index}`, 0]))],
])('past the limit, %s get a small refusal that says there are more', (_, input) => {
  const { error } = parseBoard(input)
  expect([error.faults.length, error.truncated]).toEqual([MAX_FAULTS, true])
  expect(error.message).toMatch(/And over 490 more\.$/)
  expect(JSON.stringify(error).length).toBeLessThan(120_000)
})

test('a long loop lists its first hundred squares', () => {
  const loop = many((index) => ({ from: index + 1, to: ((index + 1) % 120_000) + 1 }))
  const { faults } = parseBoard({ size: 1e6, chains: 'follow', jumps: loop }).error
  expect(faults.map(({ squares }) => squares.length)).toEqual([100])
})

test.each(['name', 'size', 'goal', 'columns', 'chains', 'jumps', 'effects'])(
  'a value that cannot be turned into text or a number is refused as the %s',
  (field) => {
    const { faults } = parseBoard({ [field]: { valueOf: 1, toString: 1 } }).error
    expect(faults.map(({ path }) => path)).toEqual([[field]])
  },
)

test('a board with an effect of your own reads back, given that effect', () => {
  const swamp = { name: 'swamp', apply: (square) => ({ moveTo: square - 3 }) }
  const saved = JSON.stringify(unwrap(parseBoard({ effects: [{ square: 17, effect: swamp }] })))
  expect(unwrap(parseBoard(JSON.parse(saved), { effects: [swamp] })).effectAt(17)).toBe(swamp)
  expect(parseBoard(JSON.parse(saved)).error.message).toContain('"swamp"')
})

test('a board that is built already is given back as it is', () => {
  const board = builtInBoard('classic')
  expect(unwrap(parseBoard(board))).toBe(board)
})

test('a field that is left out is called missing', () => {
  expect(parseBoard({ jumps: [{ from: 4 }] }).error.message).toMatch(/jump 1 .* but is missing/)
})

test.each([
  [{ from: 4, to: 14 }, 'ladder'],
  [{ from: 14, to: 4 }, 'snake'],
  [{ from: 4, to: 14, look: 'portal' }, 'portal'],
  [{ from: 14, to: 4, look: 'portal' }, 'portal'],
])('the jump %j is a %s', (jump, kind) => {
  expect(jumpKind(jump)).toBe(kind)
})
