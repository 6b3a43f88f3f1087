import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { fileOf, json, ladders, pathOf, refusal, VECTORS } from '../test-kit.ts'

const cellsOf = (name) =>
  readFileSync(pathOf(name), 'utf8')
    .trim()
    .split('\r\n')
    .map((row) => row.split(','))

describe('convert', () => {
  test('a workbook goes through CSV to JSON, whole', async () => {
    await json(`convert ${VECTORS}/boards/workbook.xlsx --out one.CSV`)
    await json('convert one.CSV --out one.json')
    const { board } = await json('validate reference')
    expect(cellsOf('one.CSV')).toContainEqual(['type', 'from', 'to', 'label'])
    expect(JSON.parse(readFileSync(pathOf('one.json'), 'utf8'))).toEqual({
      ...board,
      version: 1,
      name: 'Year 4 board',
    })
  })

  test('keeps the rules of the file, and replaces a file only when told to', async () => {
    const path = fileOf('ruled.json', { size: 30, jumps: [[3, 22]], rules: { finish: 'bounce' } })
    expect(await refusal(`convert classic --out ${path}`)).toMatch(/Add --force/)
    await json(`convert ${path} --out ${path} --force`)
    expect((await json(`validate ${path}`)).rules.finish).toBe('bounce')
  })
})

test.each([
  'convert classic --out g.svg',
  'generate --mean 25..45 --out g.svg',
  'analyze classic --matrix g.svg',
])('%s is refused, and writes nothing', async (line) => {
  expect(await refusal(line)).toMatch(/cannot write \.svg; use .*\.csv/)
  expect(existsSync(pathOf('g.svg'))).toBe(false)
})

test('a dash is not taken for the name of a file to write', async () => {
  expect(await refusal('convert classic --out -')).toMatch(/name of a file/)
  expect(existsSync(pathOf('-'))).toBe(false)
})

test('a pasted board is told which flags it needs, and takes them', async () => {
  const pasted = '4 -> 14\n14 -> 140'
  expect(await refusal('validate -', pasted)).toMatch(/--chains follow.*\n.*--size/)
  const { board } = await json('validate - --size 144 --chains one-hop', pasted)
  expect([board.size, board.chains]).toEqual([144, 'oneHop'])
})

describe('analyze', () => {
  test.each([
    ['plain', ''],
    ['sixes', ' --extra-roll six --limit 3 --at-limit restart'],
  ])('powers of the matrix give the lengths: %s', async (name, rules) => {
    const files = `--lengths ${name}-l.csv --matrix ${name}-m.csv`
    const figures = await json(`analyze classic --players 1 ${files}${rules}`)
    const [[, ...states], ...rows] = cellsOf(`${name}-m.csv`)
    expect(rows.map(([state]) => state)).toEqual(states)
    const lengths = cellsOf(`${name}-l.csv`).slice(1)
    const mean = lengths.reduce((sum, [rolls, chance]) => sum + rolls * chance, 0)
    expect(mean).toBeCloseTo(figures.expectedRolls, 6)

    let at = states.map((_, state) => Number(state === 0))
    for (const [, , cumulative] of lengths.slice(0, 30)) {
      at = states.map((_, to) => rows.reduce((sum, row, from) => sum + at[from] * row[to + 1], 0))
      expect(at[100]).toBeCloseTo(Number(cumulative), 12)
    }
    expect(at[100]).toBeGreaterThan(0.1)
  })

  test('a board with traps has a matrix, but no lengths', async () => {
    expect((await ladders('analyze classic --dice 2d6 --matrix trap.csv')).code).toBe(0)
    expect(cellsOf('trap.csv')[100][100]).toBe('1')
    expect(await refusal('analyze classic --dice 2d6 --lengths none.csv')).toMatch(/finish|never/)
  })

  test('one file under two names is refused', async () => {
    const line = 'analyze classic --lengths one.csv --matrix ./one.csv --force'
    expect(await refusal(line)).toMatch(/a file each/)
  })

  test('a matrix too large to open is refused', async () => {
    expect(await refusal('analyze - --matrix big.csv', 'size: 6000')).toMatch(/6,001 rows/)
    expect(existsSync(pathOf('big.csv'))).toBe(false)
  })
})
