import { makeRules, moveToken, rollOf, scriptedDice, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { allTo, anyBoard, anyHouseRules, boardOf, rulesOf } from '../test/kit.ts'
import {
  analyze,
  analyzeInDetail,
  expectedRolls,
  gameLength,
  minutesForRolls,
  rollsForMinutes,
  shareShorterThan,
  tokenRollsForMinutes,
} from './index.ts'

const classic = builtInBoard('classic')
const sum = (values) => values.reduce((a, b) => a + b, 0)

test('figures that are found in different ways agree on any board', { timeout: 60_000 }, () => {
  const law = fc.property(anyBoard(60), anyHouseRules, (json, house) => {
    const [board, rules] = [boardOf(json), makeRules(house)]
    const analysis = unwrap(analyzeInDetail(board, rules, { players: 1 }))
    expect(JSON.parse(JSON.stringify(analysis))).toEqual(analysis)
    expect(analysis.finishProbability < 1).toBe(analysis.trapSquares.length > 0)
    expect(analysis.squareHits[board.goal]).toBeCloseTo(analysis.finishProbability, 10)

    let token = { to: 0, memory: 0 }
    for (const { faces, to } of analysis.shortestGame ?? []) {
      token = moveToken(board, rules, token.to, token.memory, rollOf(faces))
      expect(token.to).toBe(to)
    }
    expect(token.to === board.goal).toBe(analysis.finishProbability > 0)
    expect(analysis.tokenLength === null).toBe(analysis.trapSquares.length > 0)
    if (!analysis.tokenLength) return

    const { probabilities, median, p99 } = analysis.tokenLength
    const mean = sum(probabilities.map((chance, rolls) => chance * rolls))
    const variance = sum(probabilities.map((chance, rolls) => chance * (rolls - mean) ** 2))
    expect(sum(probabilities)).toBeCloseTo(1, 10)
    expect(mean / analysis.expectedRolls).toBeCloseTo(1, 9)
    expect(Math.abs(Math.sqrt(variance) - analysis.stdDevRolls)).toBeLessThan(1e-7 * mean)
    expect([median, p99]).toEqual([analysis.medianRolls, analysis.p99Rolls])
    expect(probabilities.findIndex((chance) => chance > 0)).toBe(analysis.fewestRolls)
  })
  fc.assert(law, { seed: 4, numRuns: 200 })
})

test('each square has the mean of a game that starts there, or null if that can be stranded', () => {
  const board = boardOf({
    size: 30,
    jumps: [...allTo(30, [1, 2, 3, 4, 5, 6]), ...allTo(9, [11, 12, 13, 14, 15, 16])],
  })
  const { expectedRollsFrom } = unwrap(analyzeInDetail(board))
  expect(expectedRollsFrom[0]).toBeCloseTo(1, 14)
  expect(expectedRollsFrom[9]).toBeNull()
  expect(expectedRollsFrom[30]).toBe(0)
  for (let from = 0; from < 30; from++) {
    expect(expectedRollsFrom[from]).toBe(expectedRolls(board, undefined, { from }).value ?? null)
  }
})

describe('jumps', () => {
  test('each is worth the difference that taking it away makes', () => {
    const { jumps, expectedRolls: mean } = unwrap(analyzeInDetail(classic))
    for (const { from, addedRolls } of jumps) {
      const without = boardOf({ jumps: classic.jumps.filter((jump) => jump.from !== from) })
      expect(addedRolls).toBeCloseTo(mean - unwrap(expectedRolls(without)), 12)
    }
    expect(jumps.find(({ from }) => from === 28).addedRolls).toBeLessThan(0)
  })

  test.each([
    ['follow', [0.5, 0.5], [0, 0.5, 0, 0, 0, 0]],
    ['oneHop', [0.5, 0], [0, 0.5, 0, 0, 0.5, 0.25]],
  ])('under %s, a jump is hit by the tokens that take it', (chains, jumpHits, squareHits) => {
    const jumps = [
      { from: 1, to: 4 },
      { from: 4, to: 9 },
    ]
    const board = boardOf({ size: 9, chains, jumps })
    const analysis = unwrap(
      analyzeInDetail(board, rulesOf({ dice: { faces: [1, 9] }, finish: 'pass' })),
    )
    expect(analysis.jumps.map(({ hits }) => hits)).toEqual(jumpHits)
    expect(analysis.squareHits.slice(0, 6)).toEqual(squareHits)
  })

  test('the only way past a wall of snakes has no worth in rolls, and says why', () => {
    const jumps = [{ from: 2, to: 20 }, ...allTo(1, [11, 12, 13, 14, 15, 16])]
    const [ladder] = unwrap(analyzeInDetail(boardOf({ size: 30, jumps }))).jumps
    expect(ladder).toMatchObject({ addedRolls: null, reason: { code: 'trap' } })
    expect(ladder.hits).toBeCloseTo(1, 12)
  })
})

describe('strategies of your own', () => {
  const coin = rulesOf({ dice: { sides: 2 } })

  test('a finish that sends an overshoot back to the start', () => {
    const finish = { land: (from, total, { size }) => (from + total > size ? 0 : from + total) }
    // With a, b and c from squares 0, 1 and 2: a = 1 + (b + c) / 2, b = 1 + c / 2, c = 1 + a / 2.
    expect(unwrap(expectedRolls(boardOf({ size: 3 }), { ...coin, finish }))).toBeCloseTo(3.6, 14)
  })

  test('an effect that carries a token away and costs it three turns', () => {
    const effect = { name: 'jail', apply: () => ({ moveTo: 0, missTurns: 3 }) }
    const board = boardOf({ size: 2, effects: [{ square: 1, effect }] })
    const analysis = unwrap(analyze(board, coin))
    expect(analysis.expectedRolls).toBeCloseTo(2, 14)
    expect(analysis.expectedTurns).toBeCloseTo(5, 14)
    expect(analysis.winProbabilities[0]).toBeCloseTo(2 / 3, 12)
    const duel = unwrap(analyze(board, { ...coin, capture: true }))
    expect(duel.winProbabilities[0]).toBeCloseTo(2 / 3, 12)
  })

  test('a turn rule that reads single faces and remembers', () => {
    const turn = {
      judge: ({ faces }, _from, memory) =>
        faces[0] === 1 && memory === 0
          ? { next: 'again', memory: 77 }
          : { next: 'pass', memory: 0 },
    }
    const rules = { ...rulesOf({ dice: { count: 2, sides: 2 }, finish: 'pass' }), turn }
    // Only 1+1 and 1+2 go on in the same turn, and 2+1 needs a second.
    const analysis = unwrap(analyze(boardOf({ size: 4 }), rules))
    expect([analysis.expectedRolls, analysis.expectedTurns]).toEqual([1.75, 1.25])
  })

  test.each([
    ['state no outcomes', scriptedDice([1])],
    ['do not sum to 1', { roll: () => [1], outcomes: () => [{ faces: [1], probability: 0.5 }] }],
  ])('dice that %s are refused', (_, dice) => {
    expect(analyze(classic, { ...coin, dice }).error.code).toBe('unknown-dice')
  })
})

test.each([
  { from: 100 },
  { from: 101 },
  { from: 1.5 },
  { players: 0 },
  { players: 7 },
  { budget: 0 },
])('refuses the options %o', (options) => {
  expect(analyze(classic, undefined, options).error.code).toBe('invalid-options')
})

test('says how unusual a length is', () => {
  const length = unwrap(gameLength(classic, undefined, { players: 3 }))
  expect(shareShorterThan(length, 0)).toBe(0)
  expect(shareShorterThan(length, length.p99)).toBeLessThan(0.99)
  expect(shareShorterThan(length, length.p99 + 1)).toBeGreaterThanOrEqual(0.99)
  expect(shareShorterThan(length, 1e9)).toBeCloseTo(1, 11)
})

test('minutes and rolls convert both ways', () => {
  expect(minutesForRolls(rollsForMinutes(15))).toBeCloseTo(15, 12)
  const minutes = minutesForRolls(unwrap(gameLength(classic, undefined, { players: 4 })).mean)
  expect(tokenRollsForMinutes(minutes, 4)).toBeCloseTo(unwrap(expectedRolls(classic)), 9)
})
