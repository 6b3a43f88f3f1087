import { startState, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDecisions } from '../../../test/decisions.ts'
import { iterateDuel, meanOf, refereeDuel } from '../../../test/duels.ts'
import { allTo, anyBoard, boardOf, gauntlet, rulesOf } from '../../../test/kit.ts'
import { Budget } from '../../budget.ts'
import { analyze, prepareChances, solveChoices, weighOptions } from '../../index.ts'
import { proveLeads } from './prove.ts'
import { chanceAgainst } from './values.ts'

const EITHER_DIE = { dice: { count: 2, sides: 6 }, choose: 'die' }
const RUNS = Number(process.env.FUZZ_RUNS ?? 60)

/** Checks every position and option against plain bounds from both sides. Gives whether it could. */
function expectAgreement(board, rules, accuracy = 0.75) {
  const solved = solveChoices(board, rules, { accuracy })
  if (!solved.ok || !(solved.value.duel || solved.value.noDuel)) return false
  const game = refereeDuel(board, rules, accuracy)
  const [lower, upper] = [iterateDuel(game, 0), iterateDuel(game, 1)]
  if (!lower || !upper) return false
  const { duel, noDuel } = solved.value
  if (upper[0] - lower[0] > 1e-8) expect([duel, noDuel.code]).toEqual([null, 'stalemate'])
  else expect(duel).not.toBeNull()
  if (!duel) return true

  let worst = 0
  game.states.forEach((state, at) => {
    const chance = chanceAgainst(duel, state, 0, 1)
    if (chance === null) expect(upper[at] - lower[at]).toBeGreaterThan(1e-9)
    else worst = Math.max(worst, Math.abs(chance - lower[at]), Math.abs(chance - upper[at]))
    for (const { rolled, options } of game.rows[at]) {
      if (!rolled || noDuel) continue
      weighOptions(board, rules, solved.value, rolled).options.forEach(({ worth }, option) => {
        const first = state.seat === 0 ? worth : 1 - worth
        worst = Math.max(worst, Math.abs(first - meanOf(options[option], lower)))
      })
    }
  })
  expect(worst).toBeLessThan(noDuel ? 2e-9 : 1e-11)
  return true
}

test(
  'every position and option is worth what plain value iteration on the referee says',
  () => {
    const games = fc.tuple(
      anyBoard(11),
      anyDecisions.filter(({ choose }) => choose),
      fc.constantFrom(0.6, 1),
    )
    const checked = fc
      .sample(games, { seed: 15, numRuns: RUNS })
      .filter(([board, house, accuracy]) =>
        expectAgreement(boardOf(board), rulesOf(house), accuracy),
      )
    expect(checked.length).toBeGreaterThan(RUNS / 3)
  },
  1000 * RUNS,
)

test('a choice rule of the caller’s own is solved like any other', () => {
  const choice = { steps: ({ total }, from) => (from % 2 === 0 ? [total, 1, 0] : [total, -1]) }
  const effects = [{ square: 5, effect: 'skipTurn' }]
  const board = boardOf({ size: 12, jumps: [{ from: 9, to: 2 }], effects })
  expect(expectAgreement(board, { ...rulesOf(), choice })).toBe(true)
})

test('players who can each wait for the other to go first have no value, and the other figures stand', () => {
  // Whoever leaves square 0 is likely to be captured by someone who then wins.
  const choice = { steps: (_, from) => (from === 0 ? [1, 0] : [1]) }
  const board = boardOf({ size: 2, jumps: [] })
  const figures = unwrap(analyze(board, { ...rulesOf({ capture: true }), choice }))
  expect(figures.winProbabilities).toBeNull()
  expect(figures.reasons.winProbabilities.code).toBe('stalemate')
  expect(figures.expectedTurns).toBeCloseTo(2, 12)
})

test('a loser who can roll again for ever leaves no value', () => {
  const jumps = [...allTo(10, [11, 12, 13, 14, 15, 16]), { from: 4, to: 20 }]
  const board = boardOf({ size: 20, jumps, effects: [{ square: 10, effect: 'rollAgain' }] })
  expect(expectAgreement(board, rulesOf({ choose: 'direction' }))).toBe(true)
})

test('400 squares are solved, and 401 or a small budget give the reason', () => {
  const jumps = [
    { from: 390, to: 12 },
    { from: 30, to: 200 },
  ]
  const rules = { ...EITHER_DIE, capture: true }
  expect(unwrap(solveChoices({ size: 400, jumps }, rules)).noDuel).toBeNull()
  for (const figures of [
    unwrap(analyze({ size: 401, jumps }, EITHER_DIE)),
    unwrap(analyze({ size: 400, jumps }, EITHER_DIE, { budget: 5e6 })),
  ]) {
    expect(figures.winProbabilities).toBeNull()
    expect(figures.reasons.winProbabilities.params).toEqual({ task: 'playToWin' })
    expect(figures.expectedTurns).toBeGreaterThan(1)
  }
})

test.each([
  ['questions', { ask: 'rolls' }],
  ['extra rolls', { extraRoll: { on: 'doubles' } }],
])('the budget counts the slower work that %s need', (_, house) => {
  const solve = (rules, budget) => unwrap(solveChoices(builtInBoard('classic'), rules, { budget }))
  expect(solve(EITHER_DIE, 6e6).noDuel).toBeNull()
  expect(solve({ ...EITHER_DIE, ...house }, 6e6).noDuel.code).toBe('over-budget')
  expect(solve({ ...EITHER_DIE, ...house }, 2e7).noDuel).toBeNull()
})

test('a game of 100,000 turns is proved, and a far longer one is refused as too much work', () => {
  // With so many restarts the length is nearly geometric, and rolling first is worth a quarter of a turn's chance.
  const long = unwrap(solveChoices(gauntlet(6), EITHER_DIE))
  const start = unwrap(startState(2))
  const edge = chanceAgainst(long.duel, start, 0, 1) - 0.5
  expect(4 * edge * long.best.expectedTurns).toBeCloseTo(1, 2)
  expect(unwrap(solveChoices(gauntlet(30), EITHER_DIE)).noDuel.code).toBe('over-budget')
})

test('an estimate that only seems to have settled is not believed', () => {
  // The first lead drops out at once, hiding that the second is still creeping upwards.
  function sweep(values, sides, budget) {
    if (!budget.spend(sides)) return null
    let change = 0
    for (let at = 0; at < 2 * sides; at++) {
      const value = at % 2 === 0 ? 1 : values[at] + 0.01 * (1e-5 - values[at])
      change = Math.max(change, Math.abs(value - values[at]))
      values[at] = value
    }
    return change
  }
  const { leads } = proveLeads({ size: 2, sweep }, new Float64Array(2), new Budget(1e5))
  expect(leads[1]).toBeCloseTo(1e-5, 12)
})

test('live chances play to win for two, and say so when they follow best play', () => {
  const chancesOf = (board, players) =>
    unwrap(unwrap(prepareChances(board, EITHER_DIE, { players }))(unwrap(startState(players))))
  const two = chancesOf(builtInBoard('classic'), 2)
  expect(two.bySeat[0]).toBeCloseTo(0.5298881022806468, 11)
  expect(two.play).toBe('toWin')
  expect(chancesOf(builtInBoard('classic'), 3).play).toBe('best')
  expect(chancesOf({ size: 401, jumps: [] }, 2).play).toBe('best')
})
