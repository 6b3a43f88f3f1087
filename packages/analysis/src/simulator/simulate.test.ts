import { simulateOnThreads } from '@ladders/analysis/node'
import {
  createGame,
  defaultRules,
  parseBoard,
  parseRules,
  scriptedDice,
  seededRandom,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { describe, expect, test, vi } from 'vitest'
import { analyze, gameLength } from '../analyze.ts'
import { simulate } from './simulate.ts'

vi.setConfig({ testTimeout: 60_000 })

const classic = builtInBoard('classic')
const rulesOf = (house) => unwrap(parseRules(house))
const boardOf = (size, jumps, effects = []) =>
  unwrap(parseBoard({ size, jumps: jumps.map(([from, to]) => ({ from, to })), effects }))
const small = boardOf(
  30,
  [
    [3, 22],
    [27, 1],
  ],
  [
    { square: 12, effect: 'skipTurn' },
    { square: 8, effect: 'rollAgain' },
  ],
)
const names = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']
const threeSixes = { extraRoll: { on: 'six', limit: 3, atLimit: 'undo' } }

function expectShare(count, games, chance) {
  const deviation = Math.sqrt(games * chance * (1 - chance))
  expect(Math.abs(count - games * chance)).toBeLessThan(4.5 * deviation + 1e-3)
}

describe('against the exact solvers', () => {
  test.each([
    [1, {}],
    [1, { dice: { faces: [1, 2, 5, 6], weights: [1, 0.3, 2, 7] } }],
    [3, {}],
    [4, threeSixes],
    [6, { dice: { count: 2, sides: 6 }, finish: 'bounce', extraRoll: { on: 'doubles' } }],
  ])('%i players under %j have the same lengths and wins', (players, house) => {
    const rules = rulesOf(house)
    const games = 1_000_000
    const { histogram, wins, medianRolls } = unwrap(simulate(classic, rules, { games, players }))
    const length = unwrap(gameLength(classic, rules, { players }))
    expect(length.simulated).toBeNull()
    for (const [rolls, chance] of length.probabilities.entries()) {
      if (chance === 0 || chance * games > 50) expectShare(histogram[rolls] ?? 0, games, chance)
    }
    expect(Math.abs(medianRolls - length.median)).toBeLessThanOrEqual(1)
    const exact = unwrap(analyze(classic, rules, { players })).winProbabilities
    for (const [seat, count] of wins.entries()) expectShare(count, games, exact[seat])
  })

  test('two players with capture, from a later square', () => {
    const rules = rulesOf({ ...threeSixes, capture: true })
    const options = { games: 1_000_000, players: 2, from: 5 }
    const { meanRolls, stdDevRolls, wins } = unwrap(simulate(small, rules, options))
    const exact = unwrap(analyze(small, rules, options))
    expect(exact.simulated).toBeNull()
    expect(Math.abs(meanRolls - exact.expectedGameRolls)).toBeLessThan((4.5 * stdDevRolls) / 1000)
    expectShare(wins[0], options.games, exact.winProbabilities[0])
  })

  test('small simulations are unbiased, and 95% of their intervals hold the mean', () => {
    const exact = unwrap(analyze(classic)).expectedRolls
    const runs = (games) =>
      Array.from({ length: 1000 }, (_, seed) =>
        unwrap(simulate(classic, defaultRules, { games, seed })),
      )
    const tiny = runs(11).reduce((sum, { totalRolls }) => sum + totalRolls, 0) / 11_000
    expect(Math.abs(tiny - exact)).toBeLessThan(1)
    const held = runs(500).filter(({ meanInterval: [low, high] }) => low < exact && exact < high)
    expectShare(held.length, 1000, 0.95)
  })

  test('a finish rule of your own is simulated', () => {
    const finish = { land: (from, total, { size }) => (from + total > size ? 0 : from + total) }
    const rules = { ...defaultRules, finish }
    const { meanRolls, stdDevRolls } = unwrap(simulate(small, rules, { games: 1_000_000 }))
    const exact = unwrap(analyze(small, rules)).expectedRolls
    expect(Math.abs(meanRolls - exact)).toBeLessThan((4.5 * stdDevRolls) / 1000)
  })
})

test.each([
  [6, { capture: true }],
  [6, { ...threeSixes, playOn: true }],
  [3, { ...threeSixes, capture: true, playOn: true }],
])('%i players under %j fare as in games that the referee plays', (players, house) => {
  const rules = rulesOf(house)
  const random = seededRandom('referee')
  const games = 2000
  const wins = new Array(players).fill(0)
  let rolls = 0
  for (let played = 0; played < games; played++) {
    const game = unwrap(
      createGame({ board: small, rules, random, players: names.slice(0, players) }),
    )
    wins[names.indexOf(unwrap(game.playToEnd())[0])]++
    rolls += game.state.rolls
  }
  const simulated = unwrap(simulate(small, rules, { games: 200_000, players }))
  const margin = (4.5 * simulated.stdDevRolls) / Math.sqrt(games)
  expect(Math.abs(rolls / games - simulated.meanRolls)).toBeLessThan(margin)
  for (const [seat, count] of wins.entries())
    expectShare(count, games, simulated.wins[seat] / 200_000)
})

test.each([1, 7, 8, 9, 17, 100_003])('the totals of %i games agree with each other', (games) => {
  for (const players of [1, 3]) {
    const result = unwrap(simulate(classic, defaultRules, { games, players }))
    const sum = (numbers) => numbers.reduce((a, b) => a + b)
    expect([sum(result.histogram), sum(result.wins)]).toEqual([games, games])
    expect(sum(result.histogram.map((count, rolls) => count * rolls))).toBe(result.totalRolls)
    expect(result.histogram.findLastIndex(Boolean)).toBe(result.longest)
    expect(result.histogram.findIndex(Boolean)).toBe(result.shortest)
  }
})

test.each([{}, threeSixes, { capture: true }])('the longest game under %j replays', (house) => {
  const rules = rulesOf(house)
  const { longest, longestGame } = unwrap(simulate(classic, rules, { games: 200_000, players: 3 }))
  const dice = scriptedDice(longestGame)
  const game = unwrap(createGame({ board: classic, rules, dice, players: names.slice(0, 3) }))
  unwrap(game.playToEnd())
  expect(game.turns).toHaveLength(longest)
})

describe('on threads', () => {
  test.each([
    [1, {}],
    [4, threeSixes],
    [3, { capture: true }],
  ])('%i players under %j give one result on any number', async (players, house) => {
    const rules = rulesOf(house)
    const options = { games: Math.round(2_500_000 / players), players, seed: 'same' }
    const alone = simulate(classic, rules, options)
    for (const threads of [1, 3]) {
      expect(await simulateOnThreads(classic, rules, { ...options, threads })).toEqual(alone)
    }
    expect(simulate(classic, rules, { ...options, games: 99, seed: 1 })).not.toEqual(
      simulate(classic, rules, { ...options, games: 99, seed: 2 }),
    )
  })

  test.each([simulate, simulateOnThreads])('progress grows until it is cancelled', async (run) => {
    const controller = new AbortController()
    const seen = []
    const onProgress = ({ played, histogram }) => {
      expect(histogram().reduce((a, b) => a + b)).toBe(played)
      if (seen.push(played) === 3) controller.abort()
    }
    const { signal } = controller
    const result = await run(classic, defaultRules, { games: 1e12, onProgress, signal })
    expect(result.error.code).toBe('cancelled')
    expect(seen).toHaveLength(3)
    expect(seen[0] < seen[1] && seen[1] < seen[2]).toBe(true)
  })

  test('a game that is too long fails the whole simulation', async () => {
    const result = await simulateOnThreads(classic, defaultRules, { games: 1e9, maxRolls: 350 })
    expect(result.error.code).toBe('game-too-long')
  })
})

describe('refusals', () => {
  test('a board with traps is refused with their squares', () => {
    const result = simulate(classic, rulesOf({ dice: { count: 2 } }), { games: 1e12 })
    expect(result.error).toMatchObject({ code: 'trap', squares: [99] })
  })

  test('tokens that capture each other for ever are refused', () => {
    const board = boardOf(
      30,
      [1, 2, 3, 4, 5, 6].map((from) => [from, 10]),
    )
    const result = simulate(board, rulesOf({ capture: true }), { games: 1, players: 2 })
    expect(result.error.code).toBe('endless-capture')
  })

  test.each([
    [1, {}],
    [3, {}],
    [3, { capture: true }],
  ])('%i players under %j may take the most rolls allowed, and no more', (players, house) => {
    const run = (maxRolls) => simulate(classic, rulesOf(house), { games: 5000, players, maxRolls })
    const { longest } = unwrap(run())
    expect(run(longest)).toEqual(run())
    expect(run(longest - 1).error.code).toBe('game-too-long')

    const hopeless = rulesOf({ ...house, dice: { faces: [1, 2], weights: [1, 1e-30] } })
    const stuck = simulate(boardOf(9, [[5, 1]]), hopeless, { games: 9, players, maxRolls: 1e5 })
    expect(stuck.error.code).toBe('game-too-long')
  })

  test.each([
    { games: 0 },
    { games: 1.5 },
    { players: 7 },
    { from: 100 },
    { from: -1 },
    { maxRolls: 1e9 },
  ])('%j is refused', (options) => {
    expect(simulate(classic, defaultRules, { games: 1, ...options }).error.code).toBe(
      'invalid-options',
    )
  })
})

test('a seed gives the same totals on every machine', () => {
  const totalOf = (players, house) =>
    unwrap(simulate(classic, rulesOf(house), { games: 100_000, players, seed: 1 })).totalRolls
  expect([totalOf(1, {}), totalOf(3, threeSixes), totalOf(2, { capture: true })]).toEqual([
    3930743, 6431304, 5549578,
  ])
})
