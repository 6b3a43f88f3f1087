import { parseHouseRules, unwrap } from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import { expect, test } from 'vitest'
import { allTo, boardOf, gauntlet, rulesOf } from '../../test/kit.ts'
import { analyze, checkPlayable, gameLength } from '../index.ts'

const check = (board, house = {}, options = {}) =>
  checkPlayable(board, unwrap(parseHouseRules(house)), options)
const classic = builtInBoard('classic')
const SEATS = [2, 3, 4, 5, 6]

test.each(builtInBoardNames)('%s is playable by six with every party rule', (name) => {
  const house = {
    capture: true,
    playOn: true,
    enterOn: [6],
    extraRoll: { on: 'six', limit: 3, atLimit: 'restart' },
  }
  expect(check(builtInBoard(name), house, { players: 6 })).toEqual({ ok: true, value: null })
})

test('a trap is named with its odds, and the remedy keeps the other rules', () => {
  const { error } = check(classic, { dice: { count: 2 }, capture: true })
  expect(error).toMatchObject({ code: 'trap', squares: [99] })
  expect(error.message).toBe(
    'A token can be left on square 99 with no way to finish. That happens to 36% of tokens. Bounce back from the last square to mend that.',
  )
  expect(error.remedy.rules).toMatchObject({ dice: { count: 2 }, finish: 'bounce', capture: true })
  expect(checkPlayable(classic, error.remedy.rules).ok).toBe(true)
})

test('under strategies, which cannot be changed for the caller, a jump is named instead', () => {
  const board = boardOf({ jumps: allTo(1, [94, 95, 96, 97, 98, 99]) })
  const { error } = checkPlayable(board, rulesOf())
  expect(error.remedy).toBeNull()
  expect(error.message).toMatch(/squares 0 to 93 .* Remove the jump from 94 to 1/)
})

test.each(SEATS)('%i tokens can knock each other back for ever, though one finishes', (players) => {
  const board = boardOf({ size: 30, jumps: allTo(10, [1, 2, 3, 4, 5, 6]) })
  expect(check(board, { capture: true }, { players: 1 }).ok).toBe(true)
  expect(check(board, { capture: true }, { players }).error).toMatchObject({
    code: 'endless-capture',
    squares: [0, 10],
    remedy: { rules: { capture: false } },
  })
  const { expectedRolls, reasons } = unwrap(analyze(board, rulesOf({ capture: true }), { players }))
  expect(expectedRolls).toBeGreaterThan(0)
  expect(reasons.winProbabilities.code).toBe('endless-capture')
})

test.each(SEATS)(
  '%i tokens get past such ladders by a six, or where they lie further up',
  (players) => {
    const atStart = boardOf({ jumps: allTo(10, [1, 2, 3, 4, 5, 6]) })
    expect(check(atStart, { capture: true, extraRoll: { on: 'six' } }, { players }).ok).toBe(true)
    for (const first of [2, 3, 21, 90]) {
      const starts = [0, 1, 2, 3, 4, 5].map((offset) => first + offset)
      const furtherUp = boardOf({ jumps: allTo(first + 9, starts) })
      const options = { players, maxMeanRolls: Number.POSITIVE_INFINITY }
      expect(check(furtherUp, { capture: true }, options).error).toBeUndefined()
    }
  },
)

test('a turn that never ends is named as such', () => {
  const effects = [{ square: 10, effect: 'rollAgain' }]
  const board = boardOf({ size: 30, jumps: allTo(10, [11, 12, 13, 14, 15, 16]), effects })
  const { error } = check(board)
  expect(error.code).toBe('endless-turn')
  expect(error.squares).toContain(10)
  expect(checkPlayable(board, error.remedy.rules).ok).toBe(true)
})

test.each([{}, { capture: true }, { playOn: true }])(
  'the limit is on all rolls of a whole game: %o',
  (house) => {
    const { mean } = unwrap(gameLength(classic, rulesOf(house), { players: 4 }))
    expect(check(classic, house, { players: 4, maxMeanRolls: mean * 1.1 }).ok).toBe(true)
    expect(check(classic, house, { players: 4, maxMeanRolls: mean * 0.9 }).error.code).toBe(
      'too-long',
    )
  },
)

test.each([
  ['a gauntlet', gauntlet(8), {}],
  ['a gauntlet with capture', gauntlet(8), { capture: true }],
  ['a mean that overflows', gauntlet(300), {}],
  ['a million squares', boardOf({ size: 1e6 }), {}],
  [
    'a funnel that captures choke',
    boardOf({ jumps: allTo(11, [2, 3, 4, 5, 6, 7]) }),
    { capture: true },
  ],
])('%s is too long', { timeout: 60_000 }, (_, board, house) => {
  expect(check(board, house, { players: 6 }).error.code).toBe('too-long')
})

test('what cannot be judged within the budget is refused, not let through', () => {
  expect(check(classic, {}, { budget: 100 }).error).toMatchObject({
    code: 'over-budget',
    remedy: null,
  })
})

test.each([{ players: 7 }, { maxMeanRolls: Number.NaN }])('refuses the options %o', (options) => {
  expect(check(classic, {}, options).error.code).toBe('invalid-options')
})
