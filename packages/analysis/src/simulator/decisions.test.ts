import { simulateOnThreads } from '@ladders/analysis/node'
import {
  beginTurn,
  decide,
  possibleRolls,
  randomBelow,
  seededRandom,
  startState,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { describe, expect, test, vi } from 'vitest'
import { iterate, refereeGame } from '../../test/decisions.ts'
import { boardOf, rulesOf } from '../../test/kit.ts'
import { analyze } from '../analyze.ts'
import { bestPlayStep, greedyStep, perfectStep } from '../skill/choosers.ts'
import { measureSkill } from '../skill/measure.ts'
import { solveChoices } from '../skill/solve.ts'
import { simulate } from './simulate.ts'

vi.setConfig({ testTimeout: 60_000 })

const classic = builtInBoard('classic')
const jumpsOf = (...pairs) => pairs.map(([from, to]) => ({ from, to }))
/** Short steps give more tries at its ladders, so the ways of choosing fare differently. */
const small = boardOf({ size: 30, jumps: jumpsOf([7, 27], [9, 26], [17, 10], [22, 1], [25, 14]) })
const eitherDie = { dice: { count: 2, sides: 6 }, choose: 'die' }
const games = 400_000

const errorsOfMean = ({ meanRolls, stdDevRolls, games }, exact) =>
  Math.abs(meanRolls - exact) / (stdDevRolls / Math.sqrt(games))
const errorsOfShare = (count, games, chance) =>
  Math.abs(count - games * chance) / Math.sqrt(games * chance * (1 - chance))

/** The first seat's wins when the referee plays two choosers. Each roll from a state is asked for once. */
function firstSeatWins(board, rules, choosers, count) {
  const rolls = possibleRolls(rules)
  const throws = rolls.flatMap(({ probability }, roll) =>
    new Array(Math.round(probability * 36)).fill(roll),
  )
  const nodes = new Map()
  function nodeOf(state) {
    const key = `${state.seat} ${state.squares} ${state.turnsToMiss} ${state.memory}`
    if (!nodes.has(key)) nodes.set(key, { state, next: [] })
    return nodes.get(key)
  }
  function after(before, faces) {
    const { state, turn } = unwrap(beginTurn(board, rules, before, faces))
    if (turn) return state
    return unwrap(decide(board, rules, state, { step: choosers[state.seat](state) })).state
  }
  const random = seededRandom('choosers')
  const start = nodeOf(unwrap(startState(2)))
  let wins = 0
  for (let played = 0; played < count; played++) {
    let node = start
    while (node.state.seat !== null) {
      const roll = throws[randomBelow(random, throws.length)]
      node = node.next[roll] ??= nodeOf(after(node.state, rolls[roll].faces))
    }
    if (node.state.finishOrder[0] === 0) wins++
  }
  return wins
}

describe('one token', () => {
  const picks = {
    best: (worths) => Math.min(...worths),
    greedy: (worths, options) => {
      const ends = options.map(([right]) => right.to)
      return worths[ends.indexOf(Math.max(...ends))]
    },
    random: (worths) => worths.reduce((a, b) => a + b) / worths.length,
  }
  const halves = { steps: ({ total }) => [total, Math.ceil(total / 2), 1] }

  test.each([
    ['either die', rulesOf(eitherDie)],
    ['either die, and questions', rulesOf({ ...eitherDie, ask: 'jumps' })],
    ['sum or difference', rulesOf({ ...eitherDie, choose: 'sumOrDifference', finish: 'bounce' })],
    ['a choice rule of your own', { ...rulesOf({ ask: 'rolls' }), choice: halves }],
  ])('with %s takes as long under each way of choosing as the referee’s game', (_, rules) => {
    const game = refereeGame(small, rules, 0.6)
    for (const [play, pick] of Object.entries(picks)) {
      const played = unwrap(simulate(small, rules, { games, play, accuracy: 0.6 }))
      expect(played.play).toEqual([play])
      expect(errorsOfMean(played, iterate(game, pick)[0]), play).toBeLessThan(4.5)
    }
  })

  test.each([
    [eitherDie, undefined],
    [{ ask: 'jumps' }, undefined],
    [{ ask: 'jumps' }, 1],
    [{ choose: 'direction', ask: 'rolls', extraRoll: { on: 'six', limit: 3 } }, 0.9],
  ])('under %j, with accuracy %s, has the solvers’ rolls and questions', (house, accuracy) => {
    const played = unwrap(simulate(classic, rulesOf(house), { games, accuracy }))
    const exact = unwrap(analyze(classic, rulesOf(house), { accuracy, players: 1 }))
    expect(errorsOfMean(played, exact.expectedRolls)).toBeLessThan(4.5)
    if (house.ask) expect(played.meanQuestions / exact.expectedQuestions).toBeCloseTo(1, 2)
    else expect(played).not.toHaveProperty('meanQuestions')
  })
})

describe('a table', () => {
  test.each([
    [3, { ...eitherDie, ask: 'jumps' }],
    [2, { ...eitherDie, capture: true }],
    [3, { ...eitherDie, capture: true }],
  ])('of %i under %j follows best play, as the solvers do', (players, house) => {
    const played = unwrap(simulate(small, rulesOf(house), { games, players }))
    const exact = unwrap(analyze(small, rulesOf(house), { players }))
    const sampled = Math.sqrt(1 + games / (exact.simulated?.games ?? Number.POSITIVE_INFINITY))
    expect(errorsOfMean(played, exact.expectedGameRolls)).toBeLessThan(4.5 * sampled)
    // The chances of two are for playing to win.
    if (players === 2) return
    for (const [seat, count] of played.wins.entries()) {
      expect(errorsOfShare(count, games, exact.winProbabilities[seat])).toBeLessThan(4.5 * sampled)
    }
  })

  describe.each([false, true])('of two, with capture %s', (capture) => {
    const rules = rulesOf({ ...eitherDie, capture })
    const solved = unwrap(solveChoices(small, rules))
    const perfect = (state) => perfectStep(small, rules, solved, state)

    test('gives greedy play against best the wins that the referee does', () => {
      const best = (state) => bestPlayStep(small, rules, solved, state)
      const { wins } = unwrap(
        simulate(small, rules, { games: 1e6, players: 2, play: ['greedy', 'best'] }),
      )
      const refereed = firstSeatWins(small, rules, [greedyStep, best], 100_000)
      const level = unwrap(simulate(small, rules, { games: 1e6, players: 2 }))
      expect(errorsOfShare(refereed, 100_000, level.wins[0] / 1e6)).toBeGreaterThan(9)
      expect(errorsOfShare(refereed, 100_000, wins[0] / 1e6)).toBeLessThan(4.5)
    })

    test('wins as often as was solved, when perfect play meets itself or greedy play', () => {
      const [first] = unwrap(analyze(small, rules)).winProbabilities
      const { asFirst } = unwrap(measureSkill(small, rules))
      for (const [rival, chance] of [
        [perfect, first],
        [greedyStep, asFirst],
      ]) {
        const wins = firstSeatWins(small, rules, [perfect, rival], games)
        expect(errorsOfShare(wins, games, chance)).toBeLessThan(4.5)
      }
    })
  })
})

test('ways of choosing and questions give one result on any number of threads', async () => {
  const rules = rulesOf({ ...eitherDie, ask: 'jumps' })
  const options = { games: 1e6, players: 3, play: ['best', 'random', 'greedy'], accuracy: 0.5 }
  const alone = unwrap(simulate(classic, rules, options))
  expect(unwrap(await simulateOnThreads(classic, rules, { ...options, threads: 2 }))).toEqual(alone)
})

describe('refusals', () => {
  test('greedy play that would never finish is refused, where best play is not', () => {
    const board = boardOf({ size: 12, jumps: jumpsOf([2, 8], [9, 7], [10, 7], [4, 11]) })
    const rules = rulesOf({ choose: 'direction', dice: { faces: [1, 2] } })
    const run = (play) => simulate(board, rules, { games: 100, play })
    expect(run('greedy').error.code).toBe('trap')
    expect(run('best').ok).toBe(true)
  })

  test('a trap that best play avoids is refused all the same', () => {
    const rules = rulesOf({ dice: { count: 2, faces: [2, 3] }, choose: 'die' })
    expect(simulate(small, rules, { games: 1 }).error).toMatchObject({
      code: 'trap',
      squares: [29],
    })
  })

  test.each([
    { play: 'perfect' },
    { play: null },
    { play: ['best'] },
    { play: ['best', 'worst'] },
    { accuracy: 0 },
    { accuracy: 75 },
    { from: unwrap(beginTurn(classic, rulesOf(eitherDie), unwrap(startState(2)), [1, 2])).state },
  ])('bad options are refused: %#', (options) => {
    const result = simulate(classic, rulesOf(eitherDie), { games: 1, players: 2, ...options })
    expect(result.error.code).toBe('invalid-options')
  })
})
