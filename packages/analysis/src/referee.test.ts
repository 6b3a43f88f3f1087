import { makeRules, playTurn, seededRandom, startState, unwrap } from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyBoard, anyHouseRules, boardOf, rulesOf, wholeGame } from '../test/kit.ts'
import { analyze, analyzeInDetail, checkPlayable, gameLength, prepareChances } from './index.ts'

const SLOW = 60_000

/** Small games whose figures are exact, and short enough to follow to the end. */
const exactGames = fc
  .tuple(anyBoard(11), anyHouseRules, fc.integer({ min: 2, max: 3 }))
  .map(([json, house, players]) => ({ json, house: { ...house, playOn: false }, players }))
  .filter(({ house, players }) => players === 2 || !house.capture)
  .filter(
    ({ json, house, players }) =>
      checkPlayable(boardOf(json), makeRules(house), { players, maxMeanRolls: 60 }).ok,
  )

test('lengths and wins are those of every game that the referee can play', {
  timeout: SLOW,
}, () => {
  const law = fc.property(exactGames, ({ json, house, players }) => {
    const [board, rules] = [boardOf(json), makeRules(house)]
    const { states, next, probabilities } = wholeGame(board, rules, players)
    const lengths = [0]
    const wins = new Array(players).fill(0)
    let chances = new Float64Array(states.length).fill(1, 0, 1)
    while (chances.reduce((a, b) => a + b) > 1e-14) {
      const after = new Float64Array(states.length)
      let ended = 0
      chances.forEach((chance, state) => {
        next[state].forEach((target, roll) => {
          const [winner] = states[target].finishOrder
          if (winner === undefined) after[target] += chance * probabilities[roll]
          else {
            ended += chance * probabilities[roll]
            wins[winner] += chance * probabilities[roll]
          }
        })
      })
      lengths.push(ended)
      chances = after
    }

    const analysis = unwrap(analyzeInDetail(board, rules, { players }))
    expect(analysis.simulated).toBeNull()
    expect(analysis.tableLength.simulated).toBeNull()
    expect(analysis.winProbabilities).toEqual(wins.map((chance) => expect.closeTo(chance, 10)))
    const mean = lengths.reduce((sum, chance, rolls) => sum + chance * rolls)
    expect(analysis.expectedGameRolls).toBeCloseTo(mean, 8)
    const gaps = lengths.map(
      (chance, rolls) => chance - (analysis.tableLength.probabilities[rolls] ?? 0),
    )
    expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1e-12)
  })
  fc.assert(law, { seed: 1, numRuns: 120 })
})

test("each state's chances are the average of those after the referee's next roll", {
  timeout: SLOW,
}, () => {
  const law = fc.property(exactGames, ({ json, house, players }) => {
    const [board, rules] = [boardOf(json), makeRules(house)]
    const { states, next, probabilities } = wholeGame(board, rules, players)
    const chancesAt = unwrap(prepareChances(board, rules, { players }))
    const chances = states.map((state) => unwrap(chancesAt(state)))
    expect(chances.filter(({ simulated }) => simulated)).toEqual([])
    let worst = 0
    states.forEach(({ finishOrder: [winner] }, state) => {
      chances[state].bySeat.forEach((chance, seat) => {
        const average = next[state].reduce(
          (sum, target, roll) => sum + probabilities[roll] * chances[target].bySeat[seat],
          Number(seat === winner),
        )
        worst = Math.max(worst, Math.abs(chance - average))
      })
    })
    expect(worst).toBeLessThan(1e-11)
  })
  fc.assert(law, { seed: 2, numRuns: 120 })
})

test('a game is called endless exactly when the referee can get stuck', { timeout: SLOW }, () => {
  const verdicts = new Set()
  const players = fc.integer({ min: 2, max: 4 })
  const law = fc.property(anyBoard(7), anyHouseRules, players, (json, house, players) => {
    const [board, rules] = [boardOf(json), makeRules({ ...house, capture: true })]
    const check = checkPlayable(board, rules, { players, maxMeanRolls: Number.POSITIVE_INFINITY })
    const verdict = check.ok ? 'playable' : check.error.code
    verdicts.add(verdict)
    if (verdict === 'trap' || verdict === 'endless-turn') return

    const { states, next } = wholeGame(board, rules, players)
    const ends = states.map(({ seat }) => seat === null)
    for (let before = -1; before !== ends.filter(Boolean).length; ) {
      before = ends.filter(Boolean).length
      for (let state = states.length - 1; state >= 0; state--) {
        ends[state] ||= next[state].some((target) => ends[target])
      }
    }
    expect(verdict).toBe(ends.includes(false) ? 'endless-capture' : 'playable')
  })
  fc.assert(law, { seed: 3, numRuns: 250 })
  expect([...verdicts]).toEqual(expect.arrayContaining(['playable', 'trap', 'endless-capture']))
})

const eventful = boardOf({
  ...builtInBoard('stigespill').toJSON(),
  effects: [
    { square: 20, effect: 'skipTurn' },
    { square: 44, effect: 'rollAgain' },
  ],
})
const threeSixes = { on: 'six', limit: 3, atLimit: 'undo' }

test.each([
  { players: 6, house: { extraRoll: threeSixes }, exact: true },
  { players: 2, house: { extraRoll: threeSixes, capture: true }, exact: true },
  { players: 6, house: { extraRoll: threeSixes, capture: true }, exact: false },
  { players: 4, house: { capture: true, playOn: true }, exact: false },
])(
  'agrees with 3,000 games of $players under $house',
  { timeout: SLOW },
  ({ players, house, exact }) => {
    const games = 3000
    const rules = rulesOf(house)
    const random = seededRandom('referee')
    const wins = new Array(players).fill(0)
    const lengths = Array.from({ length: games }, () => {
      let state = unwrap(startState(players))
      while (state.seat !== null)
        state = unwrap(playTurn(eventful, rules, state, rules.dice.roll(random))).state
      wins[state.finishOrder[0]]++
      return state.rolls
    })
    const mean = lengths.reduce((a, b) => a + b) / games
    const error = Math.sqrt(lengths.reduce((sum, rolls) => sum + (rolls - mean) ** 2, 0)) / games

    expect(Math.abs(unwrap(gameLength(eventful, rules, { players })).mean - mean)).toBeLessThan(
      4 * error,
    )
    const { winProbabilities, simulated } = unwrap(analyze(eventful, rules, { players }))
    expect(simulated === null).toBe(exact)
    winProbabilities.forEach((chance, seat) => {
      expect(Math.abs(wins[seat] / games - chance)).toBeLessThan(
        4 * Math.sqrt((chance * (1 - chance)) / games),
      )
    })
  },
)

test('simulated chances start from the state asked about, and come with intervals', () => {
  const board = boardOf({ size: 30, effects: [{ square: 7, effect: 'skipTurn' }] })
  const rules = rulesOf({ capture: true, extraRoll: threeSixes })
  const start = { ...unwrap(startState(3)), seat: 1, squares: [20, 12, 7], turnsToMiss: [0, 0, 1] }
  const midTurn = unwrap(playTurn(board, rules, start, [6])).state
  const random = seededRandom('chances')
  const wins = [0, 0, 0]
  for (let game = 0; game < 10_000; game++) {
    let state = midTurn
    while (state.seat !== null)
      state = unwrap(playTurn(board, rules, state, rules.dice.roll(random))).state
    wins[state.finishOrder[0]]++
  }

  const { bySeat, simulated } = unwrap(
    unwrap(prepareChances(board, rules, { players: 3 }))(midTurn),
  )
  bySeat.forEach((chance, seat) => {
    expect(Math.abs(chance - wins[seat] / 10_000)).toBeLessThan(0.035)
    expect(simulated.bySeat[seat][0]).toBeLessThan(chance)
    expect(simulated.bySeat[seat][1]).toBeGreaterThan(chance)
  })
})

test('once there is a winner, playing on changes no chance', () => {
  const board = boardOf({ size: 4 })
  const rules = rulesOf({ playOn: true })
  const state = unwrap(playTurn(board, rules, unwrap(startState(3)), [4])).state
  const chancesAt = unwrap(prepareChances(board, rules, { players: 3 }))
  expect(unwrap(chancesAt(state))).toEqual({ bySeat: [1, 0, 0], simulated: null })
})

test.each([
  { squares: [0, 0, 0] },
  { squares: [0, 101] },
  { memory: 9 },
  { seat: 2 },
  { turnsToMiss: [0, -1] },
])('a state from another game is refused: %o', (change) => {
  const chancesAt = unwrap(prepareChances(builtInBoard('classic'), rulesOf()))
  expect(chancesAt({ ...unwrap(startState(2)), ...change }).error.code).toBe('foreign-state')
})
