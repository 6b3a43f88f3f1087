import { readdirSync, readFileSync } from 'node:fs'
import { MAX_FAULTS, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { describe, expect, test } from 'vitest'
import { MAX_FILE_BYTES, readBoard, readRules } from './index.ts'

const samples = new URL('../../../vectors/boards/', import.meta.url)
const sample = (path) => readFileSync(new URL(path, samples))
const faultsOf = (file) => readBoard(file).error?.faults.map(({ code, line }) => [code, line])

describe('the sample files', () => {
  test.each(readdirSync(new URL('as-typed', samples)))('%s gives the reference board', (name) => {
    const { board } = unwrap(readBoard(sample(`as-typed/${name}`)))
    expect(board.jumps).toEqual(builtInBoard('reference').jumps)
    expect(board.size).toBe(100)
  })

  const causes = {
    'ends-off-board.json': [['off-board', 1]],
    'goes-nowhere.json': [['jump-goes-nowhere', 1]],
    'half-a-square.json': [['not-whole', 1]],
    'lands-on-a-jump.json': [['jump-lands-on-jump', 1]],
    'loop.json': [['jumps-loop', 1]],
    'missing-end.csv': [['half-filled', 3]],
    'repeated-key.json': [['jumps-share-start', 1]],
    'snake-goes-up.txt': [['wrong-direction', 2]],
    'starts-off-board.json': [['off-board', 1]],
    'starts-on-goal.json': [['jump-on-goal', 1]],
    'three-faults.json': [
      ['jump-on-goal', 1],
      ['jump-goes-nowhere', 1],
      ['jumps-share-start', 1],
    ],
    'too-big.json': [['size-out-of-range', 1]],
    'too-small.json': [['size-out-of-range', 1]],
    'two-on-one-square.json': [['jumps-share-start', 1]],
  }
  test.each(readdirSync(new URL('refused', samples)))('%s is refused for its cause', (name) => {
    expect(faultsOf(sample(`refused/${name}`))).toEqual(causes[name])
  })
})

test.each([
  '[[4, 25], [27, 5]]',
  '[{"start": "4", "end": "25"}, {"Source": 27, "Destination": 5, "type": "snake"}]',
  '{"board": {"jumps": ["4-25", "27 -> 5"]}, "seed": 7}',
  '{"ladders": [{"bottom": 4, "top": 25}], "snakes": [{"top": 27, "bottom": 5}]}',
  '{"4": {"to": 25}, "27": {"to": 5}}',
  '{"jumps": {"ladders": {"4": 25}, "snakes": [{"27": 5}]}}',
  '{\n\t“4”: 25,\n\t“27”: 5\n}',
  '{4:25,27:5}',
  '{ 4 => 25, 27 => 5 }',
  "# Ana's board\nLADDERS = {4: 25}\nsnake_map = {\n  27: 5,  # it's long\n}",
  'export const data: Record<number, number> = {\n  4: 25, // up\n  /* down */ 27: 5,\n};',
  'moves = [(4, 25), (27, 5)]',
  'size: 100\njumps:\n  - from: 4\n    to: 25\n  - [27, 5]',
  'ladders:\n  4: 25\nsnakes:\n  27: 5',
  'Snake head,Snake tail,Ladder bottom,Ladder top\n27,5,4,25',
  'Ladders,,,Snakes,\nFrom,To,,From,To\n4,25,,,\n,,,27,5',
  'Ladders\nBottom\tTop\n4\t25\n\nSnakes\nHead\tTail\n27\t5',
  'sep=;\r"Start square";"End square"\r4,0;25,0\r 27 ; 5 ',
  '| From | To |\n|---|---|\n| 4 | 25 |\n| 27 | 5 |',
  'to   from\n25   4\n5    27',
  '"4";"25";\n"27";"5";',
  'Ladder\t4\t25\nSnake\t27\t5',
  '4,25,ladder\n27,5,snake',
  '1. Ladder from 4 to 25.\n2. Snake at 27 goes down to 5',
  '## Ladders\n- 4 – 25\n## Snakes\n- 27 – 5',
  'Ladders: (4, 25)\nSnakes (1):\n27 5',
  'Ladder 1: 4 -> 25\nSnake #1: 27 -> 5',
  'L 4 25; S 27 5',
  '25 <- 4 and 27 => 5  # both',
  '(4, 25), (27, 5)',
  '// exported 2026-05-09\n[{"start": 4, "end": 25}, {"head": 27, "tail": 5}]',
  '```csv\nfrom,to\n4,25\n27,5\n```\n',
  '4.0E+00,2.5E+01\n27,5',
  'Class 3B, 2026-05-09\n4,25\n27,5',
])('reads a ladder and a snake from %j', (text) => {
  expect(unwrap(readBoard(text)).board.jumps).toEqual([
    { from: 4, to: 25 },
    { from: 27, to: 5 },
  ])
})

test.each([
  ['', 'empty', undefined],
  ['{}', 'empty', undefined],
  ['from,to', 'empty', undefined],
  ['Dear diary', 'empty', undefined],
  ['{"size": 100,\n "jmups": [[4, 25]]}', 'unknown-field', 2],
  ['{"size": 30,\n "size": 40}', 'repeated', 2],
  ['{"snakes": {"27": 5},\n "snakes": {"40": 3}}', 'repeated', 2],
  ['[{"from": 4, "to": 25,\n "end": 30}]', 'repeated', 2],
  ['{\n4: 25,\n13: 46,\n4: 10}', 'jumps-share-start', 4],
  ['{"jumps": [\n[4, 25]\n[27, 5]]}', 'syntax', 3],
  ['{"4": 25,\n "13": null}', 'half-filled', 2],
  ['[-1, -1, 21, -1]', 'ambiguous', 1],
  ['[[4, 25, 30]]', 'wrong-shape', 1],
  ['[{"top": 25, "bottom": 4}]', 'ambiguous', 1],
  ['[{"head": 5, "tail": 27}]', 'wrong-direction', 1],
  ['{"version": 2, "size": 30}', 'newer-version', 1],
  ['{"size": 30,\n"rules": {"finnish": "bounce"}}', 'invalid-rules', 2],
  ['{"size": 100, "rows": 8, "columns": 10}', 'ambiguous', 1],
  ['from,to,label\n4,25,"two\nlines"\n,46,', 'half-filled', 4],
  ['from,to\n4,25,13', 'ambiguous', 2],
  ['from;to\n4;1.000', 'ambiguous', 2],
  ['from,to\n4,"25', 'syntax', 2],
  ['13,46\nfrom,to\n4,25', 'ambiguous', 1],
  ['from,to\n4,Apr-25', 'not-whole', 2],
  [',from,to\nSnake,4,25', 'wrong-direction', 2],
  ['type,from,to\nrope,4,25', 'not-understood', 2],
  ['Snakes:\n4-25', 'wrong-direction', 2],
  ['Snakes:\nladder 4-25', 'ambiguous', 2],
  ['4,25\n13,', 'half-filled', 2],
  ['4 -> 25\n13 ->', 'half-filled', 2],
  ['4,25,13,46', 'not-understood', 1],
  ['n/a,25\n27,5', 'not-understood', 1],
  ['4\tnone\n27\t5', 'half-filled', 1],
  ['#DIV/0!,25\n27,5', 'not-understood', 1],
  ['Arrival;Departure\n25;4', 'ambiguous', 1],
  ['4 25 13', 'not-understood', 1],
  ['1,200 -> 1,500', 'not-understood', 1],
  ['4 -> 2O', 'not-understood', 1],
  ['laddr 4 25\n27 5', 'not-understood', 1],
  ['4-25\nand then some', 'not-understood', 2],
  ['size 30\ngoal 31', 'off-board', 2],
  [`${'['.repeat(5000)}${']'.repeat(5000)}`, 'syntax', 1],
  ['jumps: [&a [4, 25], *a]', 'syntax', 1],
  [new Uint8Array([0x50, 0x4b, 3, 4, 0xff]), 'not-text', undefined],
])('refuses case %#', (file, code, line) => {
  expect(faultsOf(file)).toEqual([[code, line]])
})

test('refuses a file over the limit', () => {
  expect(faultsOf(new Uint8Array(MAX_FILE_BYTES + 1))).toEqual([['too-large', undefined]])
})

test('reads settings, labels and effects from typed lines', () => {
  const text =
    'Virtues\nSize: 6x5\ngoal 28\n3 -> 22 Kindness\nportal 9 2\nMiss a turn: 12, 14\n7 roll again'
  expect(unwrap(readBoard(text)).board.toJSON()).toEqual({
    name: 'Virtues',
    size: 30,
    goal: 28,
    columns: 6,
    jumps: [
      { from: 3, to: 22, label: 'Kindness' },
      { from: 9, to: 2, look: 'portal' },
    ],
    effects: [
      { square: 7, effect: 'rollAgain' },
      { square: 12, effect: 'skipTurn' },
      { square: 14, effect: 'skipTurn' },
    ],
  })
})

test('says what it assumed and what it passed over', () => {
  const { notes } = unwrap(readBoard('My board\nBy Ana\nfrom,to,colour\n4,25,red\n27,5,blue'))
  expect(notes.map(({ message }) => message)).toEqual([
    '"By Ana" was passed over as a heading.',
    'Column "colour" was not read.',
    `"My board" was taken as the board's name.`,
    'No size is given, so the board has 100 squares.',
  ])
})

test('gives the draft of an invalid board, and a message with each line', () => {
  const { error } = readBoard('4 -> 25\n25 -> 2\n13 ->')
  expect(error.draft).toEqual({
    size: 100,
    jumps: [
      { from: 4, to: 25 },
      { from: 25, to: 2 },
    ],
  })
  expect(error.message).toMatch(/^Line 1: .*another jump starts.*\nLine 3: .*13 has no end\.$/)
})

test('lists every fault up to the limit', () => {
  const { error } = readBoard('4 -> 25\n'.repeat(MAX_FAULTS + 1))
  expect([error.faults.length, error.truncated]).toEqual([MAX_FAULTS, undefined])
  expect(error.draft.jumps).toHaveLength(MAX_FAULTS + 1)
})

test.each([
  ['typed lines', '0-0\n'.repeat(100_000)],
  ['one long line', '0-0, '.repeat(100_000)],
  ['a table', `from,to\n${'0,0\n'.repeat(100_000)}`],
  ['half-filled rows', `from,to\n${'7,\n'.repeat(100_000)}`],
  ['pairs', JSON.stringify(Array(20_000).fill([1, 1]))],
  ['jumps off the board', Array.from({ length: 20_000 }, (_, n) => `${n + 101}-1`).join('\n')],
])('past the limit, %s get a small refusal that says there are more', (_, file) => {
  const { draft, ...refusal } = readBoard(file).error
  expect([refusal.faults.length, refusal.truncated]).toEqual([MAX_FAULTS, true])
  expect(refusal.message).toMatch(/And over 480 more\.$/)
  expect(JSON.stringify(refusal).length).toBeLessThan(120_000)
})

test('repeated rules are listed up to the limit', () => {
  const { error } = readRules(`{${'"capture": true,'.repeat(5000)}}`)
  expect([error.faults.length, error.truncated]).toEqual([MAX_FAULTS, true])
})

test.each(['0,', '{},', '[],', 'a,'])('a great many of %s are refused unparsed', (item) => {
  expect(faultsOf(`{"jumps": [${item.repeat(120_000)}]}`)).toEqual([['too-large', undefined]])
})

test('a large board is read, however it is laid out', () => {
  const jump = (n) => ({ from: 2 * n + 1, to: 2 * n + 2, label: 'One, two: three', look: 'portal' })
  const json = { size: 1e6, jumps: Array.from({ length: 20_000 }, (_, n) => jump(n)) }
  expect(unwrap(readBoard(JSON.stringify(json, null, 2))).board.jumps).toHaveLength(20_000)
})

test('a fault in how a jump is written holds what could be read of it', () => {
  const rows = 'Snake,7,47,\nLadder,9,,Up\nSnake,3O,4,\nBridge,5,6,\nPortal,20,20,'
  const { faults } = readBoard(`type,from,to,label\n${rows}`).error
  expect(faults.map(({ code, jump }) => [code, jump])).toEqual([
    ['wrong-direction', { from: 7, to: 47 }],
    ['half-filled', { from: 9, label: 'Up' }],
    ['not-whole', { to: 4 }],
    ['not-understood', { from: 5, to: 6 }],
    ['jump-goes-nowhere', undefined],
  ])
  expect(readBoard('4 -> 25\n7 8 9').error.faults[0].jump).toEqual({})
})

test.each([
  ['size,30\nrules,{}\nrules,{}\nfrom,to\n4,25', 'repeated', 3],
  ['{"4": [25]}', 'wrong-shape', 1],
  ['{"jumps": [{"from": 4, "to": 25, "look": "snake"}]}', 'wrong-shape', 1],
  ['{"snakes": [{"type": "jump", "from": 4, "to": 25}]}', 'wrong-direction', 1],
  ['size: 30\ncolumns: 5\nrows: 4', 'ambiguous', 3],
])('%j is refused as %s', (file, code, line) => {
  expect(faultsOf(file)).toEqual([[code, line]])
})

test('rows give the columns, and "Snakes and Ladders" over a table is its name', () => {
  const { board } = unwrap(readBoard('Snakes and Ladders\nsize,30\nrows,3\nfrom,to\n4,25'))
  expect([board.name, board.columns]).toEqual(['Snakes and Ladders', 10])
})

test('a word in a column beside two tables is not taken for the kind of both', () => {
  const { board } = unwrap(readBoard('from,to,from,to,note\n4,25,27,5,snake'))
  expect(board.jumps).toHaveLength(2)
})
