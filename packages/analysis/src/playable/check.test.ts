import { parseHouseRules, unwrap } from '@ladders/engine'
import { builtInBoard, builtInBoardNames } from '@ladders/engine/boards'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allTo, anyBoard, anyHouseRules, boardOf, gauntlet, rulesOf } from '../../test/kit.ts'
import { analyze, checkPlayable, findImpossibleRules, gameLength, simulate } from '../index.ts'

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

const run = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step)
const BYSTANDERS = [...allTo(3, [27, 61]), ...allTo(70, [8, 52])]

test('a wall of snakes is named, and not the squares behind it', () => {
  const { error } = check(boardOf({ jumps: [...BYSTANDERS, ...allTo(1, run(94, 99))] }))
  expect(error).toMatchObject({ code: 'trap', cause: 'wall', squares: run(94, 99) })
  expect(error.message).toMatch(
    /^No roll gets a token past the snakes on squares 94 to 99, so it has no way to finish\. That happens to every token\./,
  )
})

test.each([
  ['one square thicker than it need be', allTo(1, run(93, 99)), {}, run(93, 99)],
  ['twice as thick', allTo(1, run(80, 91)), {}, run(80, 91)],
  [
    'in mid-board, with snakes beyond',
    [...allTo(1, run(40, 45)), ...allTo(1, [60, 98])],
    {},
    run(40, 45),
  ],
  [
    'behind another',
    [...allTo(1, run(40, 45)), ...allTo(50, run(94, 99))],
    {},
    [...run(40, 45), ...run(94, 99)],
  ],
  ['that a ladder clears', [...allTo(20, run(40, 45)), { from: 2, to: 50 }], {}, run(40, 45)],
  [
    'with gaps that the die cannot use',
    allTo(2, [94, 96, 98]),
    { dice: { faces: [2, 4, 6] } },
    [94, 96, 98],
  ],
  ['for a small die', allTo(2, run(50, 53)), { dice: { sides: 4 } }, run(50, 53)],
  [
    'under extra rolls',
    allTo(2, run(50, 55)),
    { extraRoll: { on: 'six', limit: 3, atLimit: 'undo' } },
    run(50, 55),
  ],
])('a wall %s is found', (_, jumps, house, squares) => {
  expect(check(boardOf({ jumps }), house).error).toMatchObject({ cause: 'wall', squares })
})

test('a jump that alone leads into a trap is named', () => {
  const board = boardOf({
    jumps: [
      { from: 4, to: 25 },
      { from: 60, to: 30 },
    ],
  })
  const { error } = check(board, { dice: { faces: [2, 4, 6] } })
  expect(error).toMatchObject({ cause: 'one-way', squares: [4] })
  expect(error.message).toMatch(/^A token that takes the ladder on square 4 can be left/)
})

test('where only the dice are to blame, the square on which tokens end up is named', () => {
  const { error } = check(boardOf({ size: 99 }), { dice: { faces: [2, 4, 6] } })
  expect(error).toMatchObject({ cause: 'dead-end', squares: [98] })
})

test('every trap has a cause, on squares that are trapped or start a jump', () => {
  const causes = new Set()
  fc.assert(
    fc.property(anyBoard(24), anyHouseRules, (json, house) => {
      const { error } = checkPlayable(boardOf(json), rulesOf(house), { players: 1 })
      if (error?.code !== 'trap') return
      causes.add(error.cause)
      const { trapSquares } = unwrap(analyze(boardOf(json), rulesOf(house), { players: 1 }))
      const among = error.cause === 'dead-end' ? trapSquares : json.jumps.map(({ from }) => from)
      expect(error.squares).not.toEqual([])
      expect(among).toEqual(expect.arrayContaining(error.squares))
    }),
    { seed: 1, numRuns: 1000 },
  )
  expect([...causes].sort()).toEqual(['dead-end', 'one-way', 'wall'])
})

test('a refusal lists at most a thousand squares', () => {
  const board = boardOf({ size: 5000, jumps: allTo(1, run(3000, 4999)) })
  const { error } = checkPlayable(board, rulesOf(), { budget: 1e7 })
  expect([error.squares.length, error.truncated]).toEqual([1000, true])
  const trap = simulate(board, rulesOf(), { games: 1 }).error
  expect([trap.squares.length, trap.truncated]).toEqual([1000, true])
})

test.each([
  [{ dice: { sides: 4 }, extraRoll: { on: 'six' } }, ['no-six']],
  [{ dice: { count: 2, faces: [2, 5] }, extraRoll: { on: 'six' } }, ['no-six']],
  [{ dice: { count: 2, sides: 4 }, extraRoll: { on: 'six' } }, []],
  [{ extraRoll: { on: 'doubles' }, enterOn: [6, 7] }, ['no-doubles', 'no-entry-total']],
  [{ dice: { count: 2 }, extraRoll: { on: 'doubles' }, enterOn: [1, 6] }, ['no-entry-total']],
  [{ extraRoll: { on: 'six' }, enterOn: [1, 6] }, []],
])('the rules %j can be played, and %j never happen', (json, codes) => {
  const house = unwrap(parseHouseRules({ finish: 'pass', ...json }))
  expect(checkPlayable(classic, house).ok).toBe(true)
  expect(findImpossibleRules(house).map(({ code }) => code)).toEqual(codes)
})

test('under strategies, which cannot be changed for the caller, a jump is named instead', () => {
  const board = boardOf({ jumps: allTo(1, [94, 95, 96, 97, 98, 99]) })
  const { error } = checkPlayable(board, rulesOf())
  expect(error.remedy).toBeNull()
  expect(error.message).toMatch(/snakes on squares 94 to 99.* Remove the jump from 94 to 1/)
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
