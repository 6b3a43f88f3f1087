import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { restingPose } from '../art/tokens.ts'
import { centreOf, gridOf, squareAt } from '../geometry.ts'
import { BoardView } from './board-view.tsx'

test('a label stays text, and is announced with effects and the goal', () => {
  const board = {
    size: 30,
    goal: 28,
    jumps: [{ from: 3, to: 22, label: '<script>', look: 'portal' }],
    effects: [{ square: 12, effect: 'skipTurn' }],
  }
  const markup = renderToStaticMarkup(<BoardView board={board} />)
  expect(markup).not.toContain('<script>')
  expect(markup).toContain('Portal from 3 to 22, “&lt;script&gt;”. Miss a turn on 12.')
  expect(markup).toContain('30 squares, 1 portal, 1 effect, goal on 28')
})

test('a draft with faults is drawn as far as it can be', () => {
  const jumps = [
    { from: 5, to: 5 },
    { from: 2.5, to: 9 },
    { from: 9, to: 99 },
    { from: 8, to: 1 },
  ]
  const markup = renderToStaticMarkup(<BoardView board={{ size: 10, goal: 50, jumps }} />)
  expect(markup).not.toContain('NaN')
  expect(markup.match(/<ellipse/g)).toHaveLength(1)
})

test('a point finds its square, and none beyond a short top row', () => {
  const grid = gridOf({ size: 23, columns: 5 })
  for (let square = 1; square <= 23; square++)
    expect(squareAt(grid, centreOf(grid, square))).toBe(square)
  expect(squareAt(grid, centreOf(grid, 24))).toBeNull()
  expect(squareAt(grid, { x: -1, y: 250 })).toBeNull()
})

test.each([0, 7])('six tokens on square %i stand apart', (square) => {
  const seats = [0, 1, 2, 3, 4, 5]
  const poses = seats.map((seat) => restingPose(gridOf({ size: 100 }), seat, square, seats))
  for (const [index, a] of poses.entries()) {
    for (const b of poses.slice(index + 1))
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(30)
  }
})
