import { playTurn, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  ALONE,
  anyDecisions,
  iterate,
  preciseTurns,
  refereeGame,
  trapsOf,
  worth,
} from '../../test/decisions.ts'
import { allTo, anyBoard, boardOf, gauntlet, rulesOf } from '../../test/kit.ts'
import { Budget } from '../budget.ts'
import {
  analyze,
  analyzeInDetail,
  bestPlay,
  expectedRolls,
  rateSteps,
  transitionMatrix,
} from '../index.ts'
import { compileMoves } from '../token/compile.ts'
import { meanTurns, solveToken } from '../token/means.ts'
import { findStuckStates } from '../token/traps.ts'
import { fixPlay } from './play.ts'

const classic = builtInBoard('classic')
const eitherDie = { dice: { count: 2 }, choose: 'die' }
const alone = { players: 1 }

function expectNear(found, expected, relative = 1e-9) {
  expect(found).toBeTypeOf('number')
  expect(Math.abs(found - expected)).toBeLessThanOrEqual(relative * expected)
}

test('traps, best, greedy and random play agree with value iteration on games from the referee', () => {
  const seen = { traps: 0, best: 0, greedy: 0, random: 0 }
  const agree = (json, house, accuracy) => {
    const [board, rules] = [boardOf(json), rulesOf(house)]
    const game = refereeGame(board, rules, accuracy)
    const figures = unwrap(analyze(board, rules, { ...alone, accuracy }))
    expect(figures.trapSquares).toEqual(trapsOf(game))
    if (figures.trapSquares.length > 0) {
      seen.traps++
      expect(figures.expectedTurns).toBeNull()
      return
    }
    const height = ([{ to }]) => (to === board.goal ? Number.MAX_VALUE : to)
    const picks = {
      best: (turns) => Math.min(...turns),
      greedy: (turns, options) =>
        turns[options.map(height).indexOf(Math.max(...options.map(height)))],
      random: (turns) => turns.reduce((sum, each) => sum + each) / turns.length,
    }
    for (const [play, pick] of Object.entries(picks)) {
      const values = iterate(game, pick)
      if (!values) continue
      seen[play]++
      const chain = unwrap(
        fixPlay(unwrap(compileMoves(board, rules, accuracy, new Budget())), play),
      )
      const solved = unwrap(solveToken(chain, findStuckStates(chain), new Budget()))
      expectNear(unwrap(meanTurns(solved, 0)), values[0])
      if (play !== 'best') continue
      expectNear(figures.expectedTurns, values[0])
      const best = unwrap(bestPlay(board, rules, { accuracy }))
      const last = game.rows.findLastIndex((row) => row.length > 0)
      const { squares, memory } = game.states[last]
      for (const { faces, options } of game.rows[last]) {
        const rated = unwrap(rateSteps(board, rules, best, { square: squares[0], faces, memory }))
        expect(rated).toHaveLength(options.length)
        for (const [index, { turns }] of rated.entries())
          expectNear(turns, worth(options[index], values))
        expectNear(
          rated.find((step) => step.best).turns,
          Math.min(...rated.map(({ turns }) => turns)),
        )
      }
    }
  }
  fc.assert(fc.property(anyBoard(14), anyDecisions, fc.constantFrom(0.5, 0.9, 1), agree), {
    seed: 15,
    numRuns: 80,
  })
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5)
}, 60_000)

describe('gauntlets, where options differ by far less than the rounding of their turns', () => {
  const shifted = (rows, by) =>
    gauntlet(rows).jumps.map(({ from, to }) => ({ from: from + by, to: to + by }))
  const twoGauntlets = boardOf({ size: 1140, jumps: [...shifted(50, 0), ...shifted(51, 565)] })
  test.each([
    ['either die', gauntlet(60), eitherDie],
    ['either way', gauntlet(30), { choose: 'direction' }],
    ['two in a row', twoGauntlets, eitherDie],
  ])('%s', (_, board, house) => {
    const rules = rulesOf(house)
    const turns = preciseTurns(board, rules)
    expect(turns).toBeGreaterThan(1e16)
    expectNear(unwrap(expectedRolls(board, rules)), turns, 1e-11)
  })
})

describe('ties', () => {
  const bestSteps = (board, house, square, rolls) => {
    const best = unwrap(bestPlay(board, house))
    return rolls.map(
      (faces) =>
        unwrap(rateSteps(board, house, best, { square, faces })).find((step) => step.best).step,
    )
  }

  test('go to the greatest step', () => {
    const board = boardOf({ size: 30, jumps: allTo(20, [2, 5]) })
    expect(
      bestSteps(board, eitherDie, 0, [
        [2, 5],
        [5, 2],
      ]),
    ).toEqual([5, 5])
    const pass = { dice: { count: 2 }, choose: 'sumOrDifference', finish: 'pass' }
    expect(bestSteps(board, pass, 29, [[1, 6]])).toEqual([7])
  })

  test('unless that would never finish', () => {
    const board = boardOf({
      size: 30,
      jumps: [...allTo(10, [11, 12, 13, 14, 15, 16]), { from: 4, to: 30 }],
      effects: [{ square: 10, effect: 'rollAgain' }],
    })
    const house = { choose: 'direction' }
    expect(bestSteps(board, house, 10, [[1], [2], [3], [4], [5], [6]])).toEqual([1, 2, 3, 4, 5, -6])
    const figures = unwrap(analyze(board, house, { ...alone, from: 10 }))
    expectNear(figures.expectedTurns, 1)
    expectNear(figures.expectedRolls, 6)
  })
})

test('a long walk back to a ladder is found within a small budget', () => {
  const board = boardOf({ size: 20_000, jumps: [{ from: 4, to: 19_999 }] })
  const best = unwrap(bestPlay(board, { choose: 'direction' }, { budget: 100_000_000 }))
  expect([best.steps[6 * 9000], best.steps[6 * 11_000]]).toEqual([-1, 1])
})

test('a choice rule of your own is solved, however many steps each square offers', () => {
  const choice = {
    steps: ({ total }, from) =>
      from === 7 ? [0, 1, 2, 3, total] : from % 2 ? [total, 1] : [total],
  }
  const [board, rules] = [
    boardOf({
      size: 20,
      jumps: [
        { from: 10, to: 18 },
        { from: 16, to: 2 },
      ],
    }),
    { ...rulesOf(), choice },
  ]
  const game = refereeGame(board, rules, 1)
  expectNear(
    unwrap(bestPlay(board, rules)).expectedTurns,
    iterate(game, (turns) => Math.min(...turns))[0],
  )
  const random = unwrap(fixPlay(unwrap(compileMoves(board, rules, 1, new Budget())), 'random'))
  const mean = (turns) => turns.reduce((sum, each) => sum + each) / turns.length
  expectNear(unwrap(solveToken(random, null, new Budget())).rolls[0], iterate(game, mean)[0])
})

test('a trap that good play avoids still leaves no figures', () => {
  const house = { dice: { count: 2, faces: [2, 4] }, choose: 'die' }
  const board = boardOf({ size: 20, jumps: [{ from: 6, to: 3 }] })
  const figures = unwrap(analyzeInDetail(board, house, alone))
  expect(figures).toMatchObject({
    fewestRolls: 5,
    finishProbability: null,
    expectedTurns: null,
    squareHits: null,
  })
  expect(figures.trapSquares).toContain(19)
  expect(figures.reasons.finishProbability.code).toBe('trap')
  for (const solve of [bestPlay, expectedRolls, transitionMatrix])
    expect(solve(board, house).error.code).toBe('trap')
})

describe.each([
  [eitherDie],
  [{ ask: 'jumps' }],
  [{ choose: 'direction', ask: 'rolls', extraRoll: { on: 'six', limit: 3 } }],
])('the classic board under %j', (house) => {
  const options = { ...alone, accuracy: 0.6 }
  const figures = unwrap(analyzeInDetail(classic, house, options))

  test('has a shortest game that the referee accepts', () => {
    let state = ALONE
    for (const roll of figures.shortestGame) {
      const played = unwrap(playTurn(classic, rulesOf(house), state, roll))
      expect(played.turn).toMatchObject(roll)
      state = played.state
    }
    expect(state.seat).toBeNull()
  })

  test('has a matrix, a distribution and hits that agree with its mean', () => {
    const { states, row } = unwrap(transitionMatrix(classic, house, options))
    const rows = states.map((_, state) => row(state))
    let chances = states.map((_, state) => Number(state === 0))
    for (let rolls = 1; rolls <= 12; rolls++) {
      const finished = chances[100]
      chances = chances.map((_, to) =>
        chances.reduce((sum, chance, from) => sum + chance * rows[from][to], 0),
      )
      expect(chances[100] - finished).toBeCloseTo(figures.tokenLength.probabilities[rolls], 12)
    }
    const mean = figures.tokenLength.probabilities.reduce(
      (sum, chance, rolls) => sum + chance * rolls,
      0,
    )
    expectNear(mean, figures.expectedRolls)
    expectNear(figures.squareHits[100], 1)
  })

  test('gives each jump the worth of solving again without it', () => {
    for (const { from, addedRolls } of figures.jumps) {
      const jumps = classic.jumps.filter((jump) => jump.from !== from)
      const without = unwrap(expectedRolls({ size: 100, jumps }, house, options))
      expect(addedRolls).toBeCloseTo(figures.expectedRolls - without, 9)
    }
  })
})

test('a jump is taken only after the answer that takes it', () => {
  const { jumps, squareHits, expectedQuestions } = unwrap(
    analyzeInDetail(classic, { ask: 'jumps' }, alone),
  )
  for (const { from, to, hits } of jumps)
    expectNear(hits, squareHits[from] * (to > from ? 0.75 : 0.25))
  expectNear(
    expectedQuestions,
    jumps.reduce((sum, { from }) => sum + squareHits[from], 0),
  )
  expect(unwrap(analyze(classic))).not.toHaveProperty('expectedQuestions')
})

test('best play passes between threads, and rates only rolls of its own game', () => {
  const best = structuredClone(unwrap(bestPlay(classic, eitherDie)))
  expect(best.expectedTurns).toBeCloseTo(14.919, 3)
  expect(unwrap(rateSteps(classic, eitherDie, best, { square: 25, faces: [3, 6] }))).toMatchObject([
    { step: 6, landed: 31, to: 31, best: false },
    { step: 3, landed: 28, to: 84, best: true },
  ])
  for (const token of [
    { square: 100 },
    { square: -1 },
    { memory: 3 },
    { faces: [7, 1] },
    { faces: [] },
    { faces: null },
  ]) {
    const rated = rateSteps(classic, eitherDie, best, { square: 5, faces: [1, 2], ...token })
    expect(rated.error.code).toBe('foreign-state')
  }
})

test.each([0, -1, 1.01, Number.NaN, '1', null])('an accuracy of %j is refused', (accuracy) => {
  expect(analyze(classic, { ask: 'rolls' }, { accuracy }).error.code).toBe('invalid-options')
})

test('past the budget there is no best play, and the shortest game still stands', () => {
  const figures = unwrap(analyze(classic, eitherDie, { ...alone, budget: 170_000 }))
  expect(figures).toMatchObject({ fewestRolls: 7, trapSquares: [], expectedTurns: null })
  expect(figures.reasons.expectedTurns.params).toEqual({ task: 'bestPlay' })
})
