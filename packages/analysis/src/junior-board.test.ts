import { unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, test } from 'vitest'
import { analyzeInDetail } from './index.ts'

const junior = builtInBoard('junior')

test.each([
  { finish: 'pass', mean: 7.7, p99: 15 },
  { finish: 'exact', mean: 12.0, p99: 32 },
] as const)('the junior board is short with the finish $finish', ({ finish, mean, p99 }) => {
  const { expectedRolls, p99Rolls } = unwrap(analyzeInDetail(junior, { finish }))
  expect(expectedRolls).toBeCloseTo(mean, 1)
  expect(p99Rolls).toBe(p99)
})

test('the junior board is kind: its snakes are short, rarer than ladders, and off the top row', () => {
  const snakes = junior.toJSON().jumps.filter(({ from, to }) => to < from)
  expect(Math.max(...snakes.map(({ from, to }) => from - to))).toBe(6)
  expect(Math.max(...snakes.map(({ from }) => from))).toBeLessThanOrEqual(25)
  const { jumps } = unwrap(analyzeInDetail(junior, { finish: 'pass' }))
  const laddersOverSnakes = jumps!.map(({ from, to, hits }) => Math.sign(to - from) * hits)
  expect(laddersOverSnakes.reduce((sum, hits) => sum + hits)).toBeGreaterThan(0)
})
