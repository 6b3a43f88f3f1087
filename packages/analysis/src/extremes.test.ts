import { startState, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, test } from 'vitest'
import { allTo, boardOf, gauntlet, rulesOf } from '../test/kit.ts'
import { analyze, analyzeInDetail, expectedRolls, prepareChances } from './index.ts'

const SLOW = { timeout: 60_000 }
const reference = builtInBoard('reference')
const codes = ({ reasons }) =>
  Object.fromEntries(Object.entries(reasons).map(([key, { code }]) => [key, code]))

test('a million empty squares keep nine digits of mean and deviation', SLOW, () => {
  // Renewal theory: each square adds 1/μ to the mean and σ²/μ³ to the variance.
  const small = unwrap(analyze(boardOf({ size: 1000 })))
  const huge = unwrap(analyze(boardOf({ size: 1_000_000 })))
  const variance = small.stdDevRolls ** 2 + (999_000 * 35) / 12 / 3.5 ** 3
  expect(huge.expectedRolls / (small.expectedRolls + 999_000 / 3.5)).toBeCloseTo(1, 9)
  expect(huge.stdDevRolls / Math.sqrt(variance)).toBeCloseTo(1, 9)
  expect(huge).toMatchObject({ fewestRolls: 166_667, medianRolls: null })
  expect(codes(huge).medianRolls).toBe('over-budget')
})

test.each([2, 3, 6, 7, 20])('10,000 empty squares keep twelve digits with a d%i', (sides) => {
  const mean = (size) => unwrap(expectedRolls(boardOf({ size }), rulesOf({ dice: { sides } })))
  expect(Math.abs(mean(10_000) / (mean(1000) + 18_000 / (sides + 1)) - 1)).toBeLessThan(1e-12)
})

test.each([8, 30, 200])(
  'gauntlet %i has every main figure, each as for a memoryless wait',
  (rows) => {
    const analysis = unwrap(analyze(gauntlet(rows), undefined, { players: 4 }))
    const mean = analysis.expectedRolls
    expect(analysis.reasons).toEqual({})
    expect(analysis.stdDevRolls / mean).toBeCloseTo(1, 8)
    expect(analysis.medianRolls / mean).toBeCloseTo(Math.log(2), 8)
    expect(analysis.p99Rolls / mean).toBeCloseTo(Math.log(100), 8)
    expect(analysis.expectedGameRolls / mean).toBeCloseTo(1, 8)
    expect(analysis.winProbabilities).toEqual(new Array(4).fill(expect.closeTo(0.25, 9)))
  },
)

test('two tokens that capture are solved exactly even on a gauntlet', SLOW, () => {
  const analysis = unwrap(analyze(gauntlet(8), rulesOf({ capture: true })))
  expect(analysis.simulated).toBeNull()
  expect(analysis.winProbabilities[0]).toBeCloseTo(0.5, 9)
  expect(analysis.expectedGameRolls).toBeGreaterThan(analysis.expectedRolls)
})

test('a mean that overflows is null, and the figures that do not need it stand', () => {
  const analysis = unwrap(analyzeInDetail(gauntlet(300)))
  expect(analysis).toMatchObject({ expectedRolls: null, finishProbability: 1, fewestRolls: 602 })
  expect(new Set(Object.values(codes(analysis)))).toEqual(new Set(['overflow']))
})

test('a gauntlet that overflows but is never entered spoils nothing', () => {
  const board = gauntlet(300)
  const analysis = unwrap(analyzeInDetail(board, undefined, { from: board.size - 3 }))
  const { expectedRolls: mean, expectedRollsFrom, stdDevRolls } = analysis
  expect(analysis.reasons).toEqual({})
  expect(mean).toBeCloseTo(6, 12)
  expect(stdDevRolls).toBeCloseTo(Math.sqrt(30), 12)
  expect(expectedRollsFrom[1]).toBeNull()
})

test('a trap too unlikely to show in a double is still a trap', () => {
  const board = boardOf({ size: 20, jumps: [{ from: 2, to: 20 }, ...allTo(10, [1, 11, 12])] })
  const analysis = unwrap(
    analyze(board, rulesOf({ dice: { faces: [1, 2], weights: [1e-300, 1e300] } })),
  )
  expect(analysis).toMatchObject({ trapSquares: [10], expectedRolls: null })
  expect(analysis.finishProbability).toBe(1 - 2 ** -53)
})

test('a face that almost never shows gives its mean, or overflows', () => {
  const mean = (weight) =>
    expectedRolls(boardOf({ size: 3 }), rulesOf({ dice: { faces: [1, 2], weights: [weight, 1] } }))
  expect(mean(1e-200).value / 1e200).toBeCloseTo(1, 12)
  expect(mean(1e-320).error.code).toBe('overflow')
})

test('a turn too long for a double gives a refusal, not a chance that is no number', () => {
  const dice = { count: 2, faces: [1, 2], weights: [1e-300, 1] }
  const rules = rulesOf({ dice, finish: 'bounce', extraRoll: { on: 'doubles' } })
  const chancesAt = unwrap(prepareChances(boardOf({ size: 31 }), rules, { budget: 1e7 }))
  expect(chancesAt(unwrap(startState(2))).ok).toBe(false)
})

test('a game with no chance in it has no spread', () => {
  const analysis = unwrap(analyze(boardOf({ size: 500 }), rulesOf({ dice: { faces: [1] } })))
  expect(analysis).toMatchObject({ expectedRolls: 500, stdDevRolls: 0, p99Rolls: 500 })
  expect(analysis).toMatchObject({ winProbabilities: [1, 0], expectedGameRolls: 999 })
})

test.each([
  { dice: { count: 4, sides: 100 }, finish: 'bounce' },
  { dice: { count: 2 }, finish: 'bounce', extraRoll: { on: 'doubles', limit: 5, atLimit: 'undo' } },
])('the widest rules have every figure: %o', SLOW, (house) => {
  const analysis = unwrap(analyzeInDetail(reference, rulesOf(house), { players: 6 }))
  expect(analysis.reasons).toEqual({})
  const mean = analysis.tokenLength.probabilities.reduce(
    (sum, chance, rolls) => sum + chance * rolls,
  )
  expect(mean / analysis.expectedRolls).toBeCloseTo(1, 9)
})

test('moves too many to list leave every figure null, each with its reason', () => {
  const rules = rulesOf({ dice: { count: 4, sides: 100 } })
  const { from, players, reasons, simulated, ...figures } = unwrap(
    analyze(boardOf({ size: 1e6 }), rules),
  )
  expect(new Set(Object.values(figures))).toEqual(new Set([null]))
  expect(Object.keys(reasons)).toEqual(Object.keys(figures))
})

test('under any budget, a figure is right, or marked as simulated, or null with its reason', () => {
  const rules = rulesOf({ extraRoll: { on: 'six', limit: 2 } })
  const full = unwrap(analyzeInDetail(reference, rules))
  const given = new Set()
  for (let budget = 1000; budget < 1e9; budget *= 4) {
    const { reasons, jumps, tableLength, ...figures } = unwrap(
      analyzeInDetail(reference, rules, { budget }),
    )
    given.add(Object.keys(reasons).length)
    for (const [key, value] of Object.entries(figures)) {
      if (key in reasons) expect([value, reasons[key].code]).toEqual([null, 'over-budget'])
      else expect(value, key).toEqual(full[key])
    }
    if (tableLength && !tableLength.simulated) expect(tableLength).toEqual(full.tableLength)
    for (const [index, jump] of (jumps ?? []).entries()) {
      if (!jump.reason) expect(jump).toEqual(full.jumps[index])
    }
  }
  expect(given.size).toBeGreaterThan(3)
})
