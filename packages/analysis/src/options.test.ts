import { makeRules, parseHouseRules, startState, unwrap } from '@ladders/engine'
import { describe, expect, test } from 'vitest'
import { boardOf, rulesOf } from '../test/kit.ts'
import {
  analyze,
  analyzeInDetail,
  checkPlayable,
  expectedRolls,
  gameLength,
  generateBoard,
  prepareChances,
  simulate,
} from './index.ts'

const json = { size: 20, jumps: [{ from: 17, to: 4 }] }
const house = unwrap(parseHouseRules({ finish: 'bounce', extraRoll: { on: 'six' } }))
const unprintable = { valueOf: 1, toString: 1 }

function chances(board, rules, options) {
  const prepared = prepareChances(board, rules, options)
  return prepared.ok ? prepared.value(unwrap(startState(2))) : prepared
}

describe.each(
  Object.entries({
    analyze,
    analyzeInDetail,
    expectedRolls,
    gameLength,
    checkPlayable,
    prepareChances: chances,
    simulate: (board, rules, options) => simulate(board, rules, { games: 100, ...options }),
  }),
)('%s', (_, call) => {
  test('takes a board and rules as JSON', () => {
    expect(unwrap(call(json, house))).toEqual(unwrap(call(boardOf(json), makeRules(house))))
  })

  test('refuses JSON that is not valid', () => {
    expect(call({ size: 1 }, house).error.code).toBe('invalid-board')
    expect(call(json, { finish: 'wrap' }).error.code).toBe('invalid-rules')
    expect(call(json, house, { players: unprintable }).error.code).toBe('invalid-options')
  })
})

test('a remedy is found for house rules that leave the defaults out', () => {
  expect(checkPlayable(json, { dice: { count: 2 } }).error.remedy.rules.finish).toBe('bounce')
})

test('the generator takes rules as JSON', () => {
  const made = (rules) => unwrap(generateBoard({ mean: [8, 14], size: 30, rules })).board.toJSON()
  expect(made(house)).toEqual(made(rulesOf(house)))
})

test.each([
  ...['from', 'budget'].map((key) => [key, (options) => analyze(json, house, options)]),
  ['maxMeanRolls', (options) => checkPlayable(json, house, options)],
  ...['games', 'seed', 'from', 'maxRolls'].map((key) => [
    key,
    (options) => simulate(json, house, { games: 1, ...options }),
  ]),
  ...['mean', 'maxP99', 'size', 'columns', 'snakes', 'seed'].map((key) => [
    key,
    (options) => generateBoard({ mean: [25, 45], ...options }),
  ]),
])('a value that is neither text nor a number is refused as %s (%#)', (key, call) => {
  expect(call({ [key]: unprintable }).error.code).toBe('invalid-options')
})
