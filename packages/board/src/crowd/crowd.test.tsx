import { parseBoard, unwrap } from '@ladders/engine'
import fc from 'fast-check'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { gridOf, squareAt, startOf, startWordOf } from '../geometry.ts'
import { CrowdView } from './crowd-view.tsx'
import { posesOfJourney, routesBetween } from './journey.ts'
import { layOut } from './layout.ts'
import { lookOf } from './looks.ts'

const jumps = [
  { from: 3, to: 22 },
  { from: 27, to: 5 },
]
const board = unwrap(parseBoard({ size: 30, jumps }))
const grid = gridOf(board)
const seats = Array.from({ length: 100 }, (_, seat) => seat)

test('a hundred seats in a row all look different', () => {
  for (const first of [0, 37]) {
    expect(new Set(seats.map((seat) => JSON.stringify(lookOf(first + seat)))).size).toBe(100)
  }
})

test.each([1, 6, 7, 35, 100])(
  '%i tokens on one square stay on it, each in its own place',
  (count) => {
    const tokens = seats.slice(0, count).map(() => ({ square: 8 }))
    const { poses, counts } = layOut(grid, tokens)
    expect(poses.map((pose) => squareAt(grid, pose))).toEqual(tokens.map(() => 8))
    expect(new Set(poses.map(({ x, y }) => `${x} ${y}`)).size).toBe(count)
    expect(counts.map((badge) => badge.count)).toEqual(count > 6 ? [count] : [])
  },
)

test('a hundred tokens fit the start, and keep their places as others set out', () => {
  const at = (square) =>
    layOut(
      grid,
      seats.map((seat) => ({ square: seat < 50 ? square : 0 })),
    ).poses
  for (const { x, y } of at(0)) {
    expect(x).toBeLessThan(grid.columns * 100)
    expect(y).toBeGreaterThan(grid.rows * 100)
    expect(y).toBeLessThan(grid.box.y + grid.box.height)
  }
  expect(at(4).slice(50)).toEqual(at(0).slice(50))
})

test.each([4, 6, 10])('on %i columns, the start keeps its word and own token clear', (columns) => {
  const grid = gridOf(unwrap(parseBoard({ size: columns * columns, columns, jumps: [] })))
  const word = startWordOf(grid)
  for (const count of [1, 6, 7, 99]) {
    const tokens = seats.slice(0, count).map(() => ({ square: 0 }))
    const [alone, behind] = [false, true].map((own) => layOut(grid, tokens, own).poses)
    const onWord = ({ x }) => x >= word.x && x <= word.x + word.width
    expect([...alone, ...behind].filter(onWord)).toEqual([])
    expect(behind.filter(({ x }) => x < startOf(grid, 0).x + 30)).toEqual([])
  }
})

test.each([
  ['a walk', 5, { square: 8 }, 'hops 5 6 7 8'],
  ['a ladder', 1, { square: 22 }, 'hops 1 2 3, jump 3 22'],
  ['a snake', 25, { square: 5 }, 'hops 25 26 27, jump 27 5'],
  ['a step back', 10, { square: 8 }, 'hops 10 9 8'],
  ['a bounce', 29, { square: 28, landed: 28, bounce: 30 }, 'hops 29 30 29 28'],
  ['two moves at once', 5, { square: 16 }, 'flight 5 16'],
  ['a new lap', 28, { square: 0, lap: 1 }, 'hops 28 29 30, flight 30 0'],
  ['a lap and a move', 29, { square: 1, lap: 1 }, 'hops 29 30, flight 30 0, hops 0 1'],
  ['no move', 5, { square: 5 }, ''],
])('%s is shown by its own way', (_, square, to, expected) => {
  const routes = routesBetween(board, { square }, to, 6).map((route) =>
    [route.by, ...(route.squares ?? [route.jump.from, route.jump.to])].join(' '),
  )
  expect(routes.join(', ')).toBe(expected)
})

test('any journey runs forwards in time, from the old pose to the new', () => {
  const square = fc.integer({ min: 0, max: 30 })
  const ends = { from: { x: 1, y: 2, scale: 1 }, to: { x: 3, y: 4, scale: 1 } }
  const start = { x: 5, y: 6, scale: 1 }
  fc.assert(
    fc.property(square, square, fc.nat(1), (from, to, lap) => {
      fc.pre(from !== to || lap > 0)
      const routes = routesBetween(board, { square: from }, { square: to, lap }, 6)
      const { poses } = posesOfJourney(grid, routes, { ...ends, start })
      const offsets = poses.map(({ offset }) => offset)
      expect(offsets).toEqual([...new Set(offsets)].sort((a, b) => a - b))
      expect(poses[0]).toEqual({ ...ends.from, offset: 0 })
      expect(poses.at(-1)).toEqual({ ...ends.to, offset: 1 })
      expect(poses.every(({ x, y, scale }) => Number.isFinite(x + y + scale))).toBe(true)
    }),
    { seed: 1 },
  )
})

test('a label stays text, and only described tokens are read out', () => {
  const tokens = seats.map((seat) => ({ seat, square: seat % 9 }))
  tokens[4] = { ...tokens[4], stressed: true, label: '<b>', description: 'You' }
  const markup = renderToStaticMarkup(<CrowdView board={board} tokens={tokens} />)
  expect(markup.match(/data-seat/g)).toHaveLength(100)
  expect(markup.match(/<div role="img"/g)).toHaveLength(1)
  expect(markup).toContain('&lt;b&gt;')
})
