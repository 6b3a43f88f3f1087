import { centreOf, gridOf } from '@ladders/board'
import {
  makeRules,
  parseHouseRules,
  playTurn,
  randomBelow,
  seededRandom,
  startState,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { expect, test } from 'vitest'
import { hits } from './aim.ts'
import { momentsOf, resumeAt } from './moments.ts'

const board = builtInBoard('junior')
const names = ['Ana', 'Bo']

/** All that is said of Ana's roll from a square, while Bo stands on 8. */
function said(from, roll, json = {}) {
  const rules = unwrap(parseHouseRules(json))
  const state = { ...unwrap(startState(2)), squares: [from, 8] }
  const { turn } = unwrap(playTurn(board, makeRules(rules), state, roll))
  return momentsOf(turn, state.squares, { board, rules, names }).flatMap(({ words }) => words ?? [])
}

const TWO_DICE = { dice: { count: 2 } }

test.each([
  ['counts on from its square', 5, [3], {}, ['3 steps!', '6', '7', '8']],
  ['climbs a ladder', 3, [1], {}, ['1 step!', '4', 'Up the ladder to 15!']],
  ['slides down a snake', 7, [2], {}, ['2 steps!', '8', '9', 'Down the snake to 3.']],
  ['adds two dice', 0, [1, 2], TWO_DICE, ['3 steps!', '1', '2', '3']],
  ['bounces', 28, [4], { finish: 'bounce' }, ['4 steps!', '29', '30. Now back!', '29', '28']],
  ['stops on the goal', 28, [5], { finish: 'pass' }, ['5 steps!', '29', '30']],
  ['overshoots', 28, [5], {}, ['Too many: needs exactly 2.']],
  ['cannot enter', 0, [2], { enterOn: [6] }, ['Needs 6 to start.']],
  ['goes back', 7, { faces: [2], step: -2 }, { choose: 'direction' }, ['2 steps back!', '6', '5']],
  ['bumps', 7, [1], { capture: true }, ['1 step!', '8', 'Bumps Bo back to the start!']],
  [
    'earns a roll',
    0,
    [1, 1],
    { ...TWO_DICE, extraRoll: { on: 'doubles' } },
    ['2 steps!', '1', '2', 'Doubles: roll again!'],
  ],
])('a token that %s', (_, from, roll, rules, words) => {
  expect(said(from, roll, rules)).toEqual(words)
})

test.each([
  {},
  { finish: 'bounce', dice: { count: 4, sides: 20 }, enterOn: [40, 41, 42, 43] },
  { ...TWO_DICE, finish: 'bounce', capture: true },
  { extraRoll: { on: 'six', limit: 2, atLimit: 'restart' } },
])('each tap leads to the square asked for, and a count ends where its turn does: %j', (json) => {
  const rules = unwrap(parseHouseRules(json))
  const random = seededRandom('counting')
  const { count, sides } = { count: 1, sides: 6, ...json.dice }
  for (let game = 0; game < 5; game++) {
    for (let state = unwrap(startState(2)); state.seat !== null && state.rolls < 100; ) {
      const faces = Array.from({ length: count }, () => 1 + randomBelow(random, sides))
      const played = unwrap(playTurn(board, makeRules(rules), state, faces))
      const moments = momentsOf(played.turn, state.squares, { board, rules, names })
      for (const [at, { square, ahead }] of moments.entries()) {
        if (ahead.length === 0) continue
        expect(Math.abs(ahead[0] - square)).toBe(1)
        expect(moments[at + 1].square).toBe(ahead[0])
      }
      state = played.state
      expect(moments.at(-1).tokens.map(({ square }) => square)).toEqual(state.squares)
    }
  }
})

test.each([
  ['its own move, however many follow', 0, `m${'b'.repeat(30)}`, 0],
  ['the bots’ turns in order', 1, 'mbbb', 1],
  ['the last of its own, after play in another tab', 0, 'mbmb', 2],
  ['the present, after a long absence', 1, `m${'cb'.repeat(7)}`, 15],
  ['the present, if the game is shorter than it was', 9, 'mb', 2],
])('a count comes back to %s', (_, index, rolls, expected) => {
  const by = { m: 'player', c: 'clock', b: 'bot' }
  const turns = [...rolls].map((roll) => ({ seat: +(roll === 'b'), by: by[roll] }))
  expect(resumeAt(index, turns, [{ mine: true }, { mine: false }])).toBe(expected)
})

test.each([
  ['on it', 0, 0, true],
  ['just past it', 65, 0, true],
  ['just above it', 0, -65, true],
  ['on the near edge of the token’s own square', -55, 0, false],
  ['in the middle of the square after', 100, 0, false],
])('a tap meant for a square lands %s', (_, right, down, counts) => {
  const grid = gridOf(board.toJSON())
  const { x, y } = centreOf(grid, 3)
  expect(hits(grid, { x: x + right, y: y + down }, { seat: 0, square: 2, wanted: 3 })).toBe(counts)
})
