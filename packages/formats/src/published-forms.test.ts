import { unwrap } from '@ladders/engine'
import { describe, expect, test } from 'vitest'
import { readBoard } from './index.ts'

const read = (text, options) => unwrap(readBoard(text, options))
const pairsOf = ({ board }) => board.jumps.map(({ from, to }) => [from, to])
const faultsOf = (text) => readBoard(text).error?.faults.map(({ code, line }) => [code, line])

describe('a counted list', () => {
  test.each([
    '2\n62 5\n33 6\n1\n2 37',
    '1\n2 37\n\n2\n62 5\n33 6\n',
    '2\n62 5\n33 6\n1\n2 37\n2\nAna\nPlayer 2',
    'Week 3\r\n2,\r\n62,5\r\n33,6\r\n1,\r\n2,37\r\n',
    '2 // snakes\n62\t5\n33\t6\n1 // ladders\n2\t37',
  ])('is read from %j', (text) => {
    expect(pairsOf(read(text))).toEqual([
      [2, 37],
      [33, 6],
      [62, 5],
    ])
  })

  test('takes neither a jump nor a size for a name', () => {
    const list = '1\n62 5\n0\n2\nAna\n'
    expect(pairsOf(read(`${list}4 -> 14 Kind`))).toContainEqual([4, 14])
    expect(read(`${list}64 squares`).board.size).toBe(64)
  })

  test.each(['2 -> 1\n32 62\n42 68\n95 13', '2 1\n32 62\n95 13\n42 68'])(
    'a first line that cannot be two counts is a jump: %j',
    (text) => expect(pairsOf(read(text))).toHaveLength(4),
  )

  test('may have no snakes, and settings after its names', () => {
    const file = read('0\n1\n2 37\n2\nAna\nBo\nsize: 64')
    expect([pairsOf(file), file.board.size]).toEqual([[[2, 37]], 64])
    expect(file.notes.map(({ code, line }) => [code, line])).toEqual([
      ['form', 1],
      ['not-read', 4],
    ])
  })

  test.each([
    ['3\n62 5\n33 6\n1\n2 37', 'ambiguous', 1],
    ['3\n62 5\n6 33\n40 3\n1\n2 37', 'wrong-direction', 3],
    ['1\n5 62\n1\n2 37', 'wrong-direction', 2],
    ['2\n62 5\n33 6\n1\n2 37\nAna', 'not-understood', 6],
    ['7\n62 5\n33 6', 'half-filled', 1],
    ['2\n62 5\n33 6\n1\n2 37\n64', 'ambiguous', 6],
    ['2 1\n32 62\n42 68\n95 13', 'ambiguous', 1],
    ['1 2\n95 13\n32 62\n42 68', 'ambiguous', 1],
  ])('%j is refused as %s', (text, code, line) => {
    expect(faultsOf(text)).toEqual([[code, line]])
  })
})

describe('a matrix', () => {
  // 16 15 14 13 on top, then 9 to 12, 8 to 5, and 1 to 4.
  const rows = [
    [-1, -1, 3, -1],
    [-1, -1, -1, 12],
    [-1, 14, -1, -1],
    [-1, 7, -1, -1],
  ]
  test.each([
    JSON.stringify(rows),
    rows.map((row) => row.map((cell) => `${cell},0`.replace('-', '−')).join(';')).join('\n'),
    `board = ${JSON.stringify(rows, null, 2)}`,
    ...[',', ';', '\t', ' ', ', '].map((part) => rows.map((row) => row.join(part)).join('\n')),
  ])('winds from the bottom left, with one hop: %j', (text) => {
    expect(read(text).board.toJSON()).toMatchObject({
      size: 16,
      chains: 'oneHop',
      jumps: [
        { from: 2, to: 7 },
        { from: 7, to: 14 },
        { from: 14, to: 3 },
      ],
    })
  })

  test('may be two by two, or have no jump', () => {
    expect(pairsOf(read('[[-1, -1], [-1, 3]]'))).toEqual([[2, 3]])
    expect(read('-1 -1 -1\n-1 -1 -1\n-1 -1 -1').board.size).toBe(9)
  })

  test.each([
    ['16 squares\n-1 -1 -1\n-1 -1 -1\n-1 5 -1', 'repeated', 2],
    ['-1 -1 -1\n-1 -1\n-1 5 -1', 'wrong-shape', 2],
    ['[[-1, -1, -1],\n[-1, 5, -1]]', 'wrong-shape', 1],
    ['n/a,-1,-1\n-1,-1,-1\n-1,5,-1', 'not-whole', 1],
    ['[[-1, -1, -1], [-1, -1, "x"], [-1, 5, -1]]', 'not-whole', 1],
    ['-1 -1 -1\n-1 -1 -1\n-1 0 -1', 'off-board', 3],
  ])('%j is refused as %s', (text, code, line) => {
    expect(faultsOf(text)).toEqual([[code, line]])
  })
})

describe('one row for each square', () => {
  const jumps = { 3: 11, 17: 4 }
  const squares = Array.from({ length: 20 }, (_, n) => n + 1)
  const lines = (row, listed = squares) => listed.map((n) => row(n, jumps[n])).join('\n')
  const kind = (n, to) => (to > n ? 'Ladder' : 'Snake')

  test.each([
    `square,goes to\n${lines((n, to) => `${n},${to ?? ''}`)}`,
    `Square;Destination\n${lines((n, to) => `${n};${to ?? 0}`)}`,
    `Square\tType\tTo\n${lines((n, to) => (to ? `${n}\t${kind(n, to)}\t${to}` : `${n}\tNormal\t-`))}`,
    `Square,Snake to,Ladder to\n${lines((n, to) => `${n},${to < n ? to : ''},${to > n ? to : ''}`)}`,
    `Square,Snake,Ladder\n${lines((n, to) => `${n},${to < n ? to : ''},${to > n ? to : ''}`)}`,
    lines((n, to) => `${n} -> ${to ?? n}`, [0, ...squares]),
    lines((n, to) => `${n}\t${to ?? -1}`),
    lines((n, to) => `${n}.0,${to ?? n}.0`),
    lines((n, to) => `${n} -> ${to ?? -1}`),
    lines((n, to) => `${n}: ${to ?? 'none'}`),
    lines((n, to) => `${n} ${to ?? ''}`),
    JSON.stringify(Object.fromEntries(squares.map((n) => [n, jumps[n] ?? n]))),
    JSON.stringify(squares.map((n) => ({ square: n, to: jumps[n] ?? null }))),
    JSON.stringify(squares.map((n) => [n, jumps[n] ?? -1])),
  ])('gives the jumps and the size: case %#', (text) => {
    const file = read(text)
    expect([file.board.size, Object.fromEntries(pairsOf(file))]).toEqual([20, jumps])
  })

  const table = (row) => `square,type,to\n${lines((n, to) => row[n] ?? `${n},,${to ?? ''}`)}`
  test.each([
    ['a snake with no end', { 9: '9,snake,' }, 'half-filled', 10],
    ['a lone jump to 0', { 9: '9,,0' }, 'off-board', 10],
    ['a mistyped end', { 9: '9,,1O' }, 'not-whole', 10],
    ['a row that is missing', { 9: '' }, 'ambiguous', undefined],
    ['a square that is listed twice', { 3: '3,,\n3,,11' }, 'half-filled', 4],
  ])('still refuses %s', (_, row, code, line) => {
    expect(faultsOf(table(row))).toEqual([[code, line]])
  })

  test.each([
    table({ 7: '7,skip turn,7' }),
    lines((n, to) => `${n} -> ${to ?? n}${n === 7 ? ' skip turn' : ''}`),
  ])('keeps an effect on a square that leads to itself: case %#', (text) => {
    expect(read(text).board.toJSON().effects).toEqual([{ square: 7, effect: 'skipTurn' }])
  })

  test('refuses squares that are counted from 0', () => {
    const text = lines((n, to) => `${n - 1},${(to ?? n) - 1}`)
    expect(readBoard(text).error.message).toBe('The squares run from 0 to 19; number them from 1.')
  })

  test('a lone "27 -1" is a snake', () => {
    expect(pairsOf(read('27 -1'))).toEqual([[27, 1]])
    expect(pairsOf(read('27 -1\n4 14'))).toContainEqual([27, 1])
  })

  test('a column of numbers alone is not taken for one', () => {
    expect(faultsOf(squares.join('\n'))).toHaveLength(20)
  })

  test('a list of jumps with many slips is not taken for one', () => {
    expect(faultsOf('4,\n9,9\n17,\n21,\n40,3')).toHaveLength(4)
  })
})

test.each([
  ['64 squares\n4 -> 14', 64, 8],
  ['Autumn\n4 -> 14\n64 Squares.', 64, 8],
  ['Autumn\n6 x 5 board\nfrom,to\n4,14', 30, 6],
  ['Board: 64 squares\n4 -> 14', 64, 8],
  ['A 64-square board\n4 -> 14', 64, 8],
  ['64 squares\n16x4\n4 -> 14', 64, 16],
  ['64 squares\nsize: 49\n4 -> 14', 49, 7],
])('%j has %i squares', (text, size, columns) => {
  const { board } = read(text)
  expect([board.size, board.columns]).toEqual([size, columns])
  expect(board.name ?? '').not.toMatch(/\d/)
})

test.each([
  ['64 squares\n49 squares\n4 -> 14', 'repeated', 2],
  ['1,000 squares\n4 -> 14', 'ambiguous', 1],
])('%j is refused as %s', (text, code, line) => {
  expect(faultsOf(text)).toEqual([[code, line]])
})

test('the unseen marks of right-to-left text are passed over', () => {
  const { jumps } = read('\u200f4 -> \u206614\u2069 שלום').board
  expect(jumps).toEqual([{ from: 4, to: 14, label: 'שלום' }])
})

test.each([
  ['5 a day', '5 a day'],
  ['Bed at 9:30 # sharp', 'Bed at 9:30 # sharp'],
  ['"x² is ""big"" now"', 'x² is "big" now'],
])('a label in a cell of its own is kept as written: %s', (cell, label) => {
  expect(read(`4\t14\t${cell}`).board.jumps).toEqual([{ from: 4, to: 14, label }])
})

test.each(['Read 2 books', 'We are #1 today', 'Top 10!', '1st prize'])(
  'the label %j may hold a digit',
  (label) => {
    expect(read(`4 -> 14 ${label}`).board.jumps).toEqual([{ from: 4, to: 14, label }])
  },
)

test.each(['and 27', 'then up to 30', 'snake 27', 'skip turn: 12', 'bad 27-5', '2 books'])(
  'after a jump, %j is not taken for a label',
  (words) => expect(faultsOf(`4 -> 14 ${words}`)).toEqual([['not-understood', 1]]),
)

describe('source code', () => {
  test.each([
    'export const jumps: { [key: number]: number } = {\n  4: 25,\n};',
    'const jumps: Readonly<Record<number, number>> = { 4: 25 } as const',
    'ladders := map[int]int{\n  4: 25,\n}',
    'module.exports = {\n  4: 25\n}',
    'let ladders: [Int: Int] = [\n  4: 25\n]',
    'BOARD_SIZE = 100\nladders = {4: 25}',
  ])('a pasted literal is read: %j', (text) => {
    const file = read(text)
    expect([pairsOf(file), file.board.name]).toEqual([[[4, 25]], undefined])
  })

  test.each([
    ['# the board\nMAX_VAL = 100\nsnakes = {27: 5}', 2],
    ['import random\n\nsnakes = {27: 5}\n\ndef roll():\n  return 4', 1],
    ['snakes = {27: 5}\nwhile True:\n  play()', 2],
    ['moves[2] = 21\nmoves[4] = 7\nmoves[26] = 0', 1],
    ['snakes.put(27, 5);\nsnakes.put(40, 3);', 1],
    ['const jumps = new Map([[4, 25]])', 1],
    ['#include <stdio.h>\nint main() {\n}', 1],
    ['snakes = {27: 5}\nplayers = {1: 20, 2: 40}', 2],
    ['scores = [[10, 20]]\nladders = [[4, 14]]', 1],
    ['snakes = {27: 5}\nprint(snakes)', 2],
    ['const jumps = { 4: 14 }\nexport default jumps', 2],
    ['switch (at) {\ncase 4: return 14;\ncase 27: return 5;\n}', 1],
    ['int[][] snakes = {\n  {27, 5},\n  {40, 3}\n};', 1],
    ['case 4: return 14;\ncase 27: return 5;', 1],
    ['heads <- c(27, 40)\ntails <- c(5, 3)', 1],
    ['INSERT INTO jumps VALUES (4, 14);\nINSERT INTO jumps VALUES (27, 5);', 1],
    ['function jumps() {\n4: 25', 1],
  ])('a program gets one message: %j', (text, line) => {
    expect(faultsOf(text)).toEqual([['source-code', line]])
  })

  test.each(['class of 2026:', 'for year two:', 'import duty game'])('%j is a title', (title) => {
    expect(read(`${title}\n4 -> 14`).board.name).toBe(title)
  })

  test('a slip in a literal is still a slip', () => {
    expect(faultsOf('size = 30\njumps = [(4, 25), (27, "x")];')).toEqual([['not-whole', 2]])
  })
})

test('the caller supplies a size and chains, and is told what they replace', () => {
  const supplied = { size: 30, chains: 'follow' }
  const lacking = read('4 -> 14\n14 -> 25', supplied)
  expect([lacking.board.size, lacking.board.chains, lacking.notes]).toEqual([30, 'follow', []])
  const stating = read('size: 50\nchains: follow\n4 -> 14', supplied)
  expect([stating.board.size, stating.notes.map(({ code }) => code)]).toEqual([30, ['replaced']])
})
