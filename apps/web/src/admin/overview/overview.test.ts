import { afterEach, expect, it, vi } from 'vitest'
import { fieldsOf, filterOf } from '../search/filters.ts'
import { fitFaces, fitLengths } from './fit.tsx'
import { RANGES, startsOf } from './overview-page.tsx'

afterEach(() => vi.unstubAllEnvs())

const D6 = { count: 1, sides: 6 }
const fitOf = (die, counts) => fitFaces({ die, counts: counts.map((n, at) => [at + 1, n]) }).fit

// With five degrees of freedom, 15.09 is passed once in 100 and 25.74 once in 10,000.
it.each([
  [85, 14.45, 'usual'],
  [89, 15.84, 'rare'],
  [111, 24.64, 'rare'],
  [117, 27.38, 'suspect'],
])('two faces that are out by %i in 1,000 give a chi-squared of %f, which is %s', (off, _, fit) => {
  expect(fitOf(D6, [1000 + off, 1000 - off, 1000, 1000, 1000, 1000])).toBe(fit)
})

it('expects of a die what its weights say, and no face that it lacks', () => {
  const loaded = { count: 1, faces: [1, 2, 2], weights: [1, 1, 2] }
  expect(fitOf(loaded, [250, 750])).toBe('usual')
  expect(fitOf(loaded, [500, 500])).toBe('suspect')
  expect(fitOf(loaded, [250, 750, 1])).toBe('suspect')
  expect(fitOf(D6, [9, 1])).toBe('too-few')
})

it('judges a mean length by its standard error', () => {
  const coin = { probabilities: [0, 0.5, 0, 0.5], mean: 2, simulated: null }
  const fit = (long) =>
    fitLengths(
      [
        [1, 100 - long],
        [3, long],
      ],
      coin,
    ).fit
  expect([62, 63, 70, 30].map(fit)).toEqual(['usual', 'rare', 'suspect', 'suspect'])
})

it('raises no alarm over the length of games in which players choose or answer', () => {
  const best = { probabilities: [0, 0.5, 0, 0.5], mean: 2, simulated: null }
  expect(fitLengths([[9, 500]], best).fit).toBe('suspect')
  expect(fitLengths([[9, 500]], best, { choose: 'die' })).toEqual({
    games: 500,
    mean: 9,
    fit: 'chosen',
  })
  expect(fitLengths([[9, 500]], best, { ask: 'jumps' }).fit).toBe('answered')
})

it("takes days from the admin's time zone, across a change of the clocks", () => {
  vi.stubEnv('TZ', 'Europe/London')
  const [first, second] = ['2026-03-29T00:00Z', '2026-03-29T23:00Z'].map(Date.parse)
  expect(startsOf(RANGES[1], new Date('2026-03-30T12:00Z')).slice(-2)).toEqual([first, second])
  const day = fieldsOf(new URLSearchParams('from=2026-03-29&to=2026-03-29'))
  expect(filterOf(day)).toMatchObject({ from: first, before: second })
})

it.each([
  'abcd efgh',
  'See http://ladders.test/g/ABCDEFGH. It never ended!',
  '(http://ladders.test/g/abcd%20efgh?turn=3)',
  '<http://ladders.test/admin/game?turn=3&code=ABCDEFGH>',
])('finds the code in %s', (code) => {
  expect(filterOf(fieldsOf(new URLSearchParams({ code }))).code).toBe('ABCDEFGH')
})
