import { parseHouseRules, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, test } from 'vitest'
import { allTo, boardOf } from '../../test/kit.ts'
import { analyze, checkPlayable, findImpossibleRules, generateBoard } from '../index.ts'

const classic = builtInBoard('classic')
const eitherDie = { dice: { count: 2 }, choose: 'die' }

test('a choice can be the way out of a trap', () => {
  expect(checkPlayable(classic, { dice: { count: 2 } }).error.code).toBe('trap')
  expect(checkPlayable(classic, eitherDie).ok).toBe(true)
  expect(checkPlayable(classic, { dice: { count: 2 }, choose: 'direction' }).ok).toBe(true)
})

test('a trap that only a poor choice reaches is refused, with its cause and no odds', () => {
  const house = { dice: { count: 2, faces: [2, 4] }, choose: 'die' }
  const { error } = checkPlayable({ size: 20, jumps: [{ from: 6, to: 3 }] }, house)
  expect(error).toMatchObject({ code: 'trap', cause: 'one-way', squares: [6] })
  expect(error.message).not.toMatch(/% of tokens/)
  expect(checkPlayable({ size: 20, jumps: [{ from: 6, to: 3 }] }, error.remedy.rules).ok).toBe(true)
})

test('any answer may be wrong, whatever the accuracy', () => {
  const board = { size: 20, jumps: [{ from: 19, to: 20 }] }
  const house = { dice: { count: 2 }, ask: 'jumps' }
  expect(unwrap(analyze(board, house, { accuracy: 1 })).trapSquares).toEqual([])
  expect(checkPlayable(board, house, { accuracy: 1 }).error).toMatchObject({
    cause: 'dead-end',
    squares: [19],
  })
})

test('a right answer gets past a wall of snakes', () => {
  const board = boardOf({ jumps: allTo(1, [94, 95, 96, 97, 98, 99]) })
  expect(checkPlayable(board, { ask: 'jumps' }).ok).toBe(true)
  expect(checkPlayable(board, { ask: 'rolls' }).error).toMatchObject({
    cause: 'wall',
    squares: [94, 95, 96, 97, 98, 99],
  })
})

test('the length is judged at the accuracy given, and dropping the questions can mend it', () => {
  expect(checkPlayable(classic, { ask: 'rolls' }, { maxMeanRolls: 100 }).ok).toBe(true)
  const { error } = checkPlayable(classic, { ask: 'rolls' }, { maxMeanRolls: 100, accuracy: 0.1 })
  expect(error).toMatchObject({
    code: 'too-long',
    remedy: { description: 'Play without questions' },
  })
})

test('captures are endless only if no choice or answer ends them', () => {
  const board = boardOf({ size: 30, jumps: allTo(10, [1, 2, 3, 4, 5, 6]) })
  for (const house of [eitherDie, { choose: 'direction' }]) {
    expect(checkPlayable(board, { ...house, capture: true }).error.code).toBe('endless-capture')
  }
  for (const house of [
    { ask: 'jumps' },
    { ask: 'rolls' },
    { ...eitherDie, choose: 'sumOrDifference' },
  ]) {
    expect(checkPlayable(board, { ...house, capture: true }).ok).toBe(true)
  }
})

test.each([
  [{ ...eitherDie, enterOn: [1, 6] }, []],
  [{ ...eitherDie, enterOn: [1, 7] }, [[7]]],
  [{ dice: { count: 2 }, choose: 'sumOrDifference', enterOn: [1, 12, 13] }, [[13]]],
  [{ dice: { count: 4, sides: 100 }, choose: 'die', enterOn: [100, 101] }, [[101]]],
])('under %j the entry steps %j are never offered', (house, steps) => {
  const found = findImpossibleRules(unwrap(parseHouseRules(house)))
  expect(found.map(({ params }) => params.totals)).toEqual(steps)
})

test.each([
  [{ ...eitherDie, dice: { count: 2, sides: 3 } }, undefined, [14, 16]],
  [{ ask: 'rolls' }, 0.5, [30, 34]],
  [{ dice: { sides: 3 }, choose: 'direction', ask: 'jumps' }, 0.9, [10, 14]],
])('the generator meets its mean under %j', (rules, accuracy, mean) => {
  const { board, meanRolls } = unwrap(generateBoard({ size: 30, mean, rules, accuracy }))
  expect(unwrap(analyze(board, rules, { accuracy, players: 1 })).expectedRolls).toBe(meanRolls)
  expect(meanRolls).toBeGreaterThanOrEqual(mean[0])
  expect(meanRolls).toBeLessThanOrEqual(mean[1])
  expect(checkPlayable(board, rules).ok).toBe(true)
})

test('dice with too many rolls to choose from are refused, with a remedy', () => {
  const { error } = checkPlayable(classic, {
    dice: { count: 4, sides: 30 },
    choose: 'die',
    finish: 'pass',
  })
  expect(error).toMatchObject({
    params: { task: 'moves' },
    remedy: { description: 'Play without choices' },
  })
})
