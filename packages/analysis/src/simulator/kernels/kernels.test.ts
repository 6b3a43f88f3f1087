import {
  moveToken,
  parseBoard,
  parseRules,
  playTurn,
  rollOf,
  startState,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { describe, expect, test, vi } from 'vitest'
import { report } from '../report.ts'
import { begin } from '../request.ts'
import { Run } from '../run.ts'
import { simulate } from '../simulate.ts'

vi.setConfig({ testTimeout: 60_000 })

const classic = builtInBoard('classic')
const busy = unwrap(
  parseBoard({
    size: 30,
    jumps: [
      { from: 3, to: 22 },
      { from: 27, to: 1 },
      { from: 17, to: 9 },
      { from: 6, to: 30 },
    ],
    effects: [1, 5, 12, 22, 28, 29].map((square) => ({
      square,
      effect: square % 2 ? 'rollAgain' : 'skipTurn',
    })),
  }),
)
const jail = (missTurns) => {
  const effects = [4, 9, 10].map((square) => ({
    square,
    effect: { name: 'jail', apply: () => ({ missTurns }) },
  }))
  return unwrap(parseBoard({ size: 20, jumps: [{ from: 19, to: 2 }], effects }))
}
const sixes = (atLimit) => ({ extraRoll: { on: 'six', limit: 2, atLimit } })
const doubles = { dice: { count: 2, sides: 4 }, finish: 'bounce', extraRoll: { on: 'doubles' } }

/** Games played one at a time, each on the tables that a long simulation would use. */
function* singleGames(board, rules, options, count) {
  const begun = unwrap(begin(board, rules, { ...options, games: 1e6 }))
  for (let seed = 0; seed < count; seed++) {
    const run = new Run({ ...begun.run.plan, seed: String(seed) }, 1)
    yield unwrap(report({ ...begun, run }))
  }
}

function expectRefereeToAgree(board, rules, from, simulation) {
  const { longestGame, longestDecisions, longest, wins, totalQuestions = 0 } = simulation
  let state = from
  let questions = 0
  for (const [at, faces] of longestGame.entries()) {
    const played = unwrap(playTurn(board, rules, state, { faces, ...longestDecisions?.[at] }))
    state = played.state
    if ('right' in played.turn) questions++
  }
  expect([state.seat, state.rolls - from.rolls, questions]).toEqual([null, longest, totalQuestions])
  expect(wins[state.finishOrder[0]]).toBe(1)
}

describe.each([
  [{ choose: 'direction', ...sixes('undo') }],
  [{ ...doubles, choose: 'die', ask: 'jumps' }],
  [{ ask: 'rolls', ...sixes('move') }],
  [{ dice: { sides: 2 }, ask: 'jumps' }],
])('with decisions, under %j', (house) => {
  test.each([
    [['random'], {}],
    [['best'], { playOn: true }],
    [['best', 'random'], {}],
    [['random', 'best', 'random'], { playOn: true }],
    [['random', 'best', 'best'], { capture: true }],
  ])('the referee agrees on each game of %j, %j', (play, more) => {
    const rules = unwrap(parseRules({ ...house, ...more }))
    const zeros = play.map(() => 0)
    const from = { ...unwrap(startState(2)), squares: zeros, turnsToMiss: zeros }
    for (const game of singleGames(busy, rules, { players: play.length, play }, 40)) {
      expectRefereeToAgree(busy, rules, from, game)
    }
  })
})

describe.each([
  ['plain rules', classic, {}],
  ['effects', busy, {}],
  ['undo', busy, sixes('undo')],
  ['restart and an entry roll', classic, { ...sixes('restart'), enterOn: [1, 6] }],
  ['doubles', busy, doubles],
  ['two missed turns', jail(2), sixes('move')],
  ['five missed turns', jail(5), {}],
])('with %s', (_, board, house) => {
  test('one token first reaches the goal on the last roll of its game', () => {
    const rules = unwrap(parseRules(house))
    for (const { longestGame } of singleGames(board, rules, {}, 60)) {
      let move = { to: 0, memory: 0 }
      const path = longestGame.map((faces) => {
        move = moveToken(board, rules, move.to, move.memory, rollOf(faces))
        return move.to
      })
      expect(path.indexOf(board.goal)).toBe(path.length - 1)
    }
  })

  test.each([
    [2, {}],
    [5, {}],
    [3, { playOn: true }],
    [6, { playOn: true }],
    [2, { capture: true }],
    [6, { capture: true, playOn: true }],
  ])('the referee gives each game of %i, %j, the same length and winner', (players, more) => {
    const rules = unwrap(parseRules({ ...house, ...more }))
    for (const game of singleGames(board, rules, { players }, 60)) {
      expectRefereeToAgree(board, rules, unwrap(startState(players)), game)
    }
  })
})

describe.each([
  [2, sixes('undo')],
  [5, { ...doubles, playOn: true }],
  [3, { ...sixes('move'), ask: 'jumps', playOn: true }],
])('many races at once, of %i under %j,', (players, house) => {
  const rules = unwrap(parseRules(house))
  const from = unwrap(startState(players))

  test('have a longest game that the referee ends on its last roll', () => {
    for (let seed = 0; seed < 30; seed++) {
      const result = unwrap(simulate(busy, rules, { games: 1000, players, seed }))
      let state = from
      for (const [at, faces] of result.longestGame.entries()) {
        state = unwrap(
          playTurn(busy, rules, state, { faces, ...result.longestDecisions?.[at] }),
        ).state
      }
      expect(state.seat).toBeNull()
    }
  })

  test('come out as games played a roll at a time do', () => {
    const games = 300_000
    const raced = unwrap(simulate(busy, rules, { games, from }))
    // No race is made of games that begin with another seat.
    const rolled = unwrap(simulate(busy, rules, { games, from: { ...from, seat: 1 } }))
    const expectAlike = (one, other = 0) =>
      expect(Math.abs(one - other)).toBeLessThanOrEqual(4.5 * Math.sqrt(one + other))
    for (const [rolls, count] of raced.histogram.entries())
      expectAlike(count, rolled.histogram[rolls])
    for (const [seat, count] of raced.wins.entries())
      expectAlike(count, rolled.wins[(seat + 1) % players])
    if (house.ask) expect(raced.meanQuestions / rolled.meanQuestions).toBeCloseTo(1, 2)
  })
})

test.each([false, true])('a game goes on from any state, with capture %s', (capture) => {
  const rules = unwrap(parseRules({ ...sixes('undo'), capture, playOn: true }))
  const [{ longestGame }] = singleGames(busy, rules, { players: 4 }, 1)
  let from = unwrap(startState(4))
  for (const faces of longestGame) {
    for (const game of singleGames(busy, rules, { from }, 2)) {
      expectRefereeToAgree(busy, rules, from, game)
    }
    from = unwrap(playTurn(busy, rules, from, faces)).state
  }
})

test.each([
  ['lasts for many windows of words', 50_000, { dice: { sides: 2 } }, 5],
  ['needs more than the shared table', 90_000, { capture: true }, 2],
])('the referee agrees on a game that %s', (_, size, house, players) => {
  const board = unwrap(
    parseBoard({ size, jumps: [], effects: [{ square: 9, effect: 'skipTurn' }] }),
  )
  const rules = unwrap(parseRules({ ...house, playOn: true }))
  for (const game of singleGames(board, rules, { players }, 2)) {
    expectRefereeToAgree(board, rules, unwrap(startState(players)), game)
  }
})
