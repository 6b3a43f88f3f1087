import {
  beginTurn,
  decide,
  randomFraction,
  seededRandom,
  startState,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyDecisions } from '../../test/decisions.ts'
import { iterateDuel, refereeDuel, withChooser } from '../../test/duels.ts'
import { anyBoard, boardOf, rulesOf } from '../../test/kit.ts'
import { measureSkill, reviewGame, solveChoices } from '../index.ts'
import {
  bestPlayStep,
  buffersOf,
  greedyStep,
  perfectStep,
  randomStep,
  weighOptions,
} from './choosers.ts'

const EITHER_DIE = { dice: { count: 2, sides: 6 }, choose: 'die' }
const RUNS = Number(process.env.FUZZ_RUNS ?? 30)
const classic = builtInBoard('classic')
const rules = rulesOf(EITHER_DIE)
const solved = unwrap(solveChoices(classic, rules))

function rolled(squares, faces, { board = classic, under = rules, ...rest } = {}) {
  const state = { ...unwrap(startState(squares.length)), squares, ...rest }
  return unwrap(beginTurn(board, under, state, faces)).state
}

/** The turns of a whole game on the classic board. */
function play(under, players, seed, choose) {
  const random = seededRandom(seed)
  const turns = []
  for (let state = unwrap(startState(players)); state.seat !== null; ) {
    const played = state.decision
      ? decide(
          classic,
          under,
          state,
          state.decision.kind === 'choice'
            ? { step: choose(state, random) }
            : { right: randomFraction(random) < 0.75 },
        )
      : beginTurn(classic, under, state, under.dice.roll(random))
    state = unwrap(played).state
    if (played.value.turn) turns.push(played.value.turn)
  }
  return turns
}

describe('choosers', () => {
  test('greedy play takes the highest end, the goal before any square past it, and counts on a right answer', () => {
    expect(greedyStep(rolled([0, 0], [1, 6]))).toBe(1)
    expect(greedyStep(rolled([10, 0], [6, 2]))).toBe(2)
    const board = boardOf({ size: 20, goal: 15, jumps: [] })
    expect(greedyStep(rolled([13, 0], [2, 5], { board }))).toBe(2)
    const under = rulesOf({ ...EITHER_DIE, ask: 'jumps' })
    expect(greedyStep(rolled([10, 0], [6, 2], { under }), under)).toBe(6)
  })

  test('random play takes each step about as often', () => {
    const [state, random] = [rolled([0, 0], [1, 6]), seededRandom(1)]
    const steps = Array.from({ length: 2000 }, () => randomStep(state, random))
    expect(new Set(steps)).toEqual(new Set([1, 6]))
    expect(Math.abs(steps.filter((step) => step === 1).length - 1000)).toBeLessThan(90)
  })

  test('a state with no choice open is a mistake of the caller’s', () => {
    const start = unwrap(startState(2))
    expect(() => greedyStep(start)).toThrow('no choice open')
    expect(() => perfectStep(classic, rules, solved, start)).toThrow('no choice open')
  })

  test('a player far behind takes risks that best play does not, unless there are three', () => {
    const gambles = Array.from({ length: 60 }, (_, square) => square)
      .filter((square) => classic.endFrom(square) === square)
      .flatMap((square) => [2, 3, 4, 5, 6].map((face) => [square, [1, face]]))
      .filter(([square, faces]) => {
        const state = rolled([square, 94], faces)
        return (
          perfectStep(classic, rules, solved, state) !== bestPlayStep(classic, rules, solved, state)
        )
      })
    expect(gambles.length).toBeGreaterThan(0)
    const playOn = rulesOf({ ...EITHER_DIE, playOn: true })
    const tables = unwrap(solveChoices(classic, playOn, { players: 3 }))
    for (const [square, faces] of gambles) {
      const two = rolled([square, 94], faces)
      const three = weighOptions(classic, playOn, tables, rolled([square, 50, 94], faces))
      expect(three).toMatchObject({
        measure: 'turns',
        best: bestPlayStep(classic, rules, solved, two),
      })
      const lastTwo = rolled([square, 100, 94], faces, { under: playOn, finishOrder: [1] })
      expect(weighOptions(classic, playOn, tables, lastTwo)).toEqual(
        weighOptions(classic, rules, solved, two),
      )
    }
  })

  test('a player who cannot lose still makes for the goal', () => {
    const [board, under] = [
      boardOf({ size: 400, jumps: [] }),
      rulesOf({ choose: 'direction', finish: 'pass' }),
    ]
    const tables = unwrap(solveChoices(board, under))
    const weighed = weighOptions(board, under, tables, rolled([350, 1], [3], { board, under }))
    expect(weighed.options.map(({ cost }) => cost)).toEqual([0, 0])
    expect(weighed.best).toBe(3)
  })

  test('the tables can be transferred, and know their size', () => {
    const made = unwrap(solveChoices(classic, rules))
    const posted = structuredClone(made, { transfer: buffersOf(made) })
    const state = rolled([20, 60], [1, 4])
    expect(weighOptions(classic, rules, posted, state)).toEqual(
      weighOptions(classic, rules, solved, state),
    )
    expect(posted.bytes).toBeGreaterThan(8 * 101 * 101)
    expect(posted.bytes).toBeLessThan(100_000)
    expect(unwrap(solveChoices(classic, rules))).toEqual(solved)
  })

  test('past 400 squares the perfect player follows best play', () => {
    const board = boardOf({ size: 500, jumps: [{ from: 2, to: 300 }] })
    const tables = unwrap(solveChoices(board, rules))
    expect(tables).toMatchObject({ duel: null, noDuel: { code: 'over-budget' } })
    expect(perfectStep(board, rules, tables, rolled([0, 0], [2, 6], { board }))).toBe(2)
  })
})

describe('a review', () => {
  test.each([
    [EITHER_DIE],
    [{ ...EITHER_DIE, capture: true, extraRoll: { on: 'doubles', limit: 2 } }],
    [{ choose: 'direction', ask: 'jumps', finish: 'bounce' }],
  ])('accounts for the whole result under %j', (house) => {
    const under = rulesOf(house)
    const tables = unwrap(solveChoices(classic, under))
    const choose = (state, random) =>
      state.seat === 0 ? perfectStep(classic, under, tables, state) : randomStep(state, random)
    const luck = Array.from({ length: 60 }, (_, seed) => {
      const turns = play(under, 2, seed, choose)
      const review = unwrap(reviewGame(classic, under, { players: 2, turns }, { solved: tables }))
      review.seats.forEach(({ account }, seat) => {
        const { start, byDice, byAnswers, byChoices, byOthers, result } = account
        expect(result).toBe(Number(turns.at(-1).seat === seat))
        expect(start + byDice + byAnswers + byChoices + byOthers).toBeCloseTo(result, 12)
      })
      expect(review.seats[0]).toMatchObject({ bestShare: 1, lost: 0 })
      expect(review.seats[0].account.byOthers).toBeCloseTo(review.seats[1].lost, 12)
      return review.seats[0].account.byDice
    })
    // Dice favour nobody, however much better one player is.
    expect(Math.abs(luck.reduce((sum, gain) => sum + gain) / luck.length)).toBeLessThan(0.15)
  })

  test('passing up a win costs what it gives away, and the dice get the rest', () => {
    // Only two ones fail to finish at once, so the first player starts with 3/4 + 1/4 × 1/4.
    const under = { dice: { count: 2, sides: 2 }, choose: 'die', finish: 'pass' }
    const turns = [{ faces: [1, 2], step: 1 }, { faces: [2, 2] }]
    const game = [{ size: 2, jumps: [] }, under, { players: 2, turns }]
    const review = unwrap(reviewGame(...game))
    expect(review.choices).toMatchObject([
      { index: 0, seat: 0, step: 1, best: 2, cost: expect.closeTo(3 / 4, 12) },
    ])
    expect(review.seats[0].account).toEqual({
      start: expect.closeTo(13 / 16, 12),
      byDice: expect.closeTo(3 / 16 - 1 / 4, 12),
      byAnswers: 0,
      byChoices: expect.closeTo(-3 / 4, 12),
      byOthers: 0,
      result: 0,
    })
    const [timedOut] = unwrap(reviewGame(...game, { counts: () => false })).seats
    expect(timedOut).toMatchObject({ choices: 0, bestShare: null, account: { byChoices: 0 } })
    expect(timedOut.account.byOthers).toBeCloseTo(-3 / 4, 12)
  })

  test('a pick between steps that are as good as each other is no best move', () => {
    const under = { ...EITHER_DIE, enterOn: [6] }
    const turns = [{ faces: [2, 3], step: 3 }, { faces: [1, 1] }, { faces: [6, 2], step: 2 }]
    const review = unwrap(reviewGame({ size: 30, jumps: [] }, under, { players: 2, turns }))
    expect(review.choices).toHaveLength(2)
    expect(review.seats[0]).toMatchObject({ choices: 1, bestChoices: 0, bestShare: 0 })
  })

  test('three players, or two whose value is not known, are told the turns that they lost', () => {
    const choose = (state, random) =>
      state.seat === 0 ? bestPlayStep(classic, rules, solved, state) : randomStep(state, random)
    const three = unwrap(
      reviewGame(classic, rules, { players: 3, turns: play(rules, 3, 1, choose) }),
    )
    expect(three).toMatchObject({ measure: 'turns', reason: null, chances: null })
    expect(three.seats[0]).toMatchObject({ bestShare: 1, lost: 0, account: null })
    expect(three.seats[1].lost).toBeGreaterThan(0)
    const turns = [{ faces: [1, 6], step: 1 }]
    const two = unwrap(reviewGame({ size: 500, jumps: [] }, rules, { players: 2, turns }))
    expect(two).toMatchObject({ measure: 'turns', reason: { code: 'over-budget' } })
    expect(two.choices[0].cost).toBeCloseTo(5 / (161 / 36), 6)
  })

  test('a game that the rules would not give is refused', () => {
    const turns = [{ faces: [1, 6], step: 7 }]
    expect(reviewGame(classic, rules, { players: 2, turns }).error.code).toBe('replay-mismatch')
  })
})

describe('skill', () => {
  test(
    'is how often the perfect chooser beats the greedy one before the referee',
    () => {
      const games = fc.sample(fc.tuple(anyBoard(11), anyDecisions), { seed: 16, numRuns: RUNS })
      const checked = games.filter(([json, house]) => {
        const [board, under] = [boardOf(json), rulesOf(house)]
        const skill = measureSkill(board, under)
        if (!skill.ok) return false
        const tables = unwrap(solveChoices(board, under))
        const game = refereeDuel(board, under, 0.75)
        const [first, second] = [0, 1].map((perfect) => {
          const choose = (state) =>
            state.seat === perfect
              ? perfectStep(board, under, tables, state)
              : greedyStep(state, under)
          return iterateDuel(withChooser(game, choose), 0.5)?.[0]
        })
        if (first === undefined || second === undefined) return false
        expect(skill.value.asFirst).toBeCloseTo(first, 9)
        expect(skill.value.asSecond).toBeCloseTo(1 - second, 9)
        expect(skill.value.perfectWins).toBeGreaterThan(0.5 - 1e-8)
        return true
      })
      expect(checked.length).toBeGreaterThan(RUNS / 3)
    },
    1000 * RUNS,
  )

  test('is a half in a game of luck', () => {
    expect(unwrap(measureSkill(classic)).perfectWins).toBe(0.5)
  })
})
