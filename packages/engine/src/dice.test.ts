import { expect, test } from 'vitest'
import {
  parseRules,
  possibleRolls,
  randomBelow,
  scriptedDice,
  seededRandom,
  unwrap,
} from './index.ts'

const rulesWith = (dice) => unwrap(parseRules({ dice }))
const times = (count, make) => Array.from({ length: count }, () => make())

test('a seed gives the same words and rolls in every release', () => {
  expect(times(4, seededRandom(42))).toMatchInlineSnapshot(`
    [
      1038049319,
      253474450,
      1985533144,
      1870333077,
    ]
  `)
  const random = seededRandom('ladders')
  const rolls = (dice) => times(12, () => rulesWith(dice).dice.roll(random)).join(' ')
  expect(rolls({ sides: 6 })).toMatchInlineSnapshot(`"6 2 1 2 5 6 2 6 2 2 3 3"`)
  expect(rolls({ count: 2, faces: [1, 2, 6], weights: [1, 2, 0.5] })).toMatchInlineSnapshot(
    `"2,6 2,2 2,2 2,6 2,2 2,6 1,2 2,2 2,1 2,2 2,1 2,1"`,
  )
})

test('a number seeds as its text does, and near seeds differ', () => {
  expect(times(4, seededRandom(7))).toEqual(times(4, seededRandom('7')))
  expect(new Set(Array.from({ length: 1000 }, (_, seed) => seededRandom(seed)())).size).toBe(1000)
})

test('words that would bias a die are drawn again', () => {
  const words = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5]
  expect(randomBelow(() => words.shift(), 6)).toBe(5)
  expect(words).toEqual([])
})

test('a source of fractions is an error, not loaded dice', () => {
  expect(() => rulesWith({}).dice.roll(() => 0.37)).toThrow('whole numbers')
})

test.each([
  [{ sides: 6 }],
  [{ count: 3, sides: 4 }],
  [{ faces: [2, 4, 6] }],
  [{ count: 2, faces: [1, 1, 3] }],
  [{ count: 2, faces: [1, 2, 3, 6], weights: [3, 1, 0.5, 2] }],
])('%j falls as often as it says', (json) => {
  const { dice } = rulesWith(json)
  const random = seededRandom(1)
  const count = 40_000
  const seen = new Map()
  for (const key of times(count, () => String(dice.roll(random)))) {
    seen.set(key, (seen.get(key) ?? 0) + 1)
  }
  const outcomes = dice.outcomes(false)
  expect(seen.size).toBe(outcomes.length)
  for (const { faces, probability } of outcomes) {
    const spread = Math.sqrt(count * probability * (1 - probability))
    expect(Math.abs(seen.get(String(faces)) - count * probability)).toBeLessThan(4.5 * spread)
  }
})

test('rolls alike in total and doubles are listed once', () => {
  const rolls = possibleRolls(rulesWith({ count: 4, sides: 100 }))
  const chance = (some) => some.reduce((sum, roll) => sum + roll.probability, 0)
  expect(rolls).toHaveLength(397 + 100 - 2)
  expect(chance(rolls)).toBeCloseTo(1, 12)
  expect(chance(rolls.filter((roll) => roll.doubles))).toBeCloseTo(1e-6, 15)
})

test('scripted dice show any faces, in order, until they run out', () => {
  const dice = scriptedDice([250, [2, 2]])
  expect([dice.roll(), dice.roll()]).toEqual([[250], [2, 2]])
  expect(() => dice.roll()).toThrow('All 2 scripted rolls are used')
})
