import { expect, test } from 'vitest'
import { choiceAt, trailOf } from './choices.ts'
import { anchorOf, centreOf, gridOf, startOf } from './geometry.ts'

const grid = gridOf({ size: 100 })
const plain = (step, landed) => ({ step, landed, jumps: [], to: landed })
const jump = (step, from, to) => ({ step, landed: from, jumps: [{ from, to }], to })
const tap = (choices, square, right = 0, down = 0) => {
  const { x, y } = centreOf(grid, square)
  return choiceAt(grid, 0, choices, { x: x + right, y: y + down })?.step
}

test('a tap means the choice that lands there, or else the one that leads there', () => {
  const choices = [jump(1, 4, 5), plain(2, 5), jump(3, 6, 47)]
  expect([4, 5, 6, 47, 90].map((square) => tap(choices, square))).toEqual([1, 2, 3, 3, undefined])
})

test('a near miss counts, unless it is near two choices', () => {
  const choices = [plain(2, 23), plain(3, 24)]
  expect(tap(choices, 23, -70)).toBe(2)
  expect(tap(choices, 24, 0, 70)).toBe(3)
  expect(tap(choices, 23, 50, 60)).toBeUndefined()
  expect(tap(choices, 22)).toBeUndefined()
})

test('a step that stays at the start is tapped on its token', () => {
  expect(choiceAt(grid, 3, [plain(2, 0), plain(1, 1)], startOf(grid, 3)).step).toBe(2)
})

test('a trail runs from the landing square to where the token ends', () => {
  const sentOn = { ...jump(1, 47, 26), to: 3 }
  for (const choice of [jump(1, 4, 14), jump(1, 47, 26), sentOn]) {
    const trail = trailOf(grid, 0, choice)
    for (const [point, square] of [
      [trail[0], choice.landed],
      [trail.at(-1), choice.to],
    ]) {
      expect(point.x).toBeCloseTo(anchorOf(grid, square).x)
      expect(point.y).toBeCloseTo(anchorOf(grid, square).y)
    }
  }
  expect(trailOf(grid, 0, plain(3, 3))).toEqual([])
})
