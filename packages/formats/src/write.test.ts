import { defaultRules, parseBoard, parseHouseRules, unwrap } from '@ladders/engine'
import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { readBoard, writeCsv, writeJson } from './index.ts'

const awkward = [
  '=1+1',
  "'Tis",
  ' x ',
  '007',
  'a,"b"\nc',
  'from',
  'Snakes',
  'null',
  'a;b',
  '// x',
  '---',
  'x = [1]',
  'from;to',
  'a\nfrom,to',
]
const text = fc.oneof(fc.constantFrom(...awkward), fc.string(), fc.string({ unit: 'grapheme' }))
const boards = fc
  .record({
    name: text,
    size: fc.integer({ min: 60, max: 2000 }),
    goal: fc.integer({ min: 51, max: 60 }),
    columns: fc.integer({ min: 1, max: 30 }),
    chains: fc.constantFrom('forbid', 'follow', 'oneHop'),
    jumps: fc.uniqueArray(
      fc.record(
        {
          from: fc.integer({ min: 11, max: 40 }),
          to: fc.constantFrom(1, 5, 45, 60),
          label: text,
          look: fc.constant('portal'),
        },
        { requiredKeys: ['from', 'to'] },
      ),
      { selector: (jump) => jump.from },
    ),
    effects: fc.uniqueArray(
      fc.record({
        square: fc.integer({ min: 41, max: 50 }),
        effect: fc.constantFrom('skipTurn', 'rollAgain'),
      }),
      { selector: (entry) => entry.square },
    ),
  })
  .map((json) => unwrap(parseBoard(json)))
const rules = unwrap(
  parseHouseRules({
    dice: { count: 2, faces: [1, 2], weights: [0.5, 1e-7] },
    enterOn: [1],
    choose: 'sumOrDifference',
    ask: 'jumps',
  }),
)

describe.each([writeJson, writeCsv])('%o', (write) => {
  test('is read back whole, with nothing assumed', () => {
    fc.assert(
      fc.property(boards, fc.constantFrom(rules, undefined), (board, rules) => {
        const file = unwrap(readBoard(new TextEncoder().encode(write(board, rules))))
        expect(file.board.toJSON()).toEqual(board.toJSON())
        expect(file.rules).toEqual(rules)
        expect(file.notes).toEqual([])
      }),
      { seed: 1, numRuns: 400 },
    )
  })

  test('is read back with a million squares and 50,000 jumps', { timeout: 60_000 }, () => {
    const jumps = Array.from({ length: 50_000 }, (_, n) => ({ from: n * 20 + 2, to: n * 20 + 9 }))
    const { board } = unwrap(readBoard(write({ size: 1_000_000, jumps })))
    expect(JSON.stringify(board.jumps)).toBe(JSON.stringify(jumps))
  })
})

test('no name or label is a formula or a number in a spreadsheet', () => {
  const jumps = ['+1', '-1', '@A1', '\t=1', '1/2'].map((label, n) => ({
    from: n + 1,
    to: 9,
    label,
  }))
  const { data } = Papa.parse(writeCsv({ name: '=1+1', size: 10, jumps }).trim())
  expect(data[1][1]).toBe("'=1+1")
  expect(data.slice(-5).map((row) => row[3])).toEqual(["'+1", "'-1", "'@A1", "'\t=1", "'1/2"])
})

test('files of format version 1 keep opening', () => {
  const board = { name: 'Old', size: 30, jumps: [{ from: 3, to: 22, label: '=up' }] }
  const json = '{"version":1,"name":"Old","size":30,"jumps":[{"from":3,"to":22,"label":"=up"}]}'
  const csv = "version,1,,\r\nname,Old,,\r\nsize,30,,\r\ntype,from,to,label\r\nladder,3,22,'=up\r\n"
  expect(unwrap(readBoard(json)).board.toJSON()).toEqual(board)
  expect(unwrap(readBoard(csv)).board.toJSON()).toEqual(board)
})

test.each([writeJson, writeCsv])('%o keeps an effect of your own, which reads back', (write) => {
  const swamp = { name: 'swamp', apply: (square) => ({ moveTo: square - 3 }) }
  const file = write(unwrap(parseBoard({ size: 30, effects: [{ square: 17, effect: swamp }] })))
  expect(unwrap(readBoard(file, { effects: [swamp] })).board.effectAt(17)).toBe(swamp)
  expect(readBoard(file).error.message).toContain('"swamp"')
})

test.each([writeJson, writeCsv])('%o refuses rules that it could not read back', (write) => {
  expect(() => write({ size: 30, jumps: [] }, defaultRules)).toThrow('parseHouseRules')
})
