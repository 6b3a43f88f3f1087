import { gridOf } from '@ladders/board'
import { expect, test } from 'vitest'
import { squareAfterKey } from './keys.ts'

// 11 12
// 10  9  8  7  6
//  1  2  3  4  5
const grid = gridOf({ size: 12, columns: 5 })

test.each([
  [1, 'ArrowUp', 10],
  [1, 'ArrowLeft', 1],
  [1, 'ArrowDown', 1],
  [9, 'ArrowRight', 8],
  [6, 'ArrowUp', 12],
  [12, 'ArrowRight', 12],
  [11, 'ArrowUp', 11],
  [3, 'End', 12],
  [3, 'a', undefined],
])('from %i, %s goes to %s', (square, key, next) => {
  expect(squareAfterKey(grid, square, key)).toBe(next)
})
