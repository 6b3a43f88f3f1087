import {
  beginTurn,
  makeRules,
  parseBoard,
  parseHouseRules,
  playTurn,
  startState,
  unwrap,
} from '@ladders/engine'
import { expect, test } from 'vitest'
import { english } from './index.ts'

const board = unwrap(
  parseBoard({
    size: 20,
    jumps: [
      { from: 3, to: 11 },
      { from: 17, to: 4 },
    ],
    effects: [
      { square: 6, effect: 'rollAgain' },
      { square: 7, effect: 'skipTurn' },
    ],
  }),
)
const bare = (sentence) => sentence.replace(/[\u2068\u2069]/g, '')

function setUp(json, from) {
  const rules = unwrap(parseHouseRules({ dice: { count: 2 }, choose: 'die', ...json }))
  const game = [board, makeRules(rules), { ...unwrap(startState(2)), squares: [from, 4] }]
  return { game, context: { board, rules, names: ['Ana', 'Bo'] } }
}

test.each([
  [
    { capture: true },
    14,
    [3, 6],
    ['Move 6 to 20, and win', 'Move 3 to 17, then down the snake to 4, bumping Bo'],
  ],
  [{}, 5, [1, 2], ['Move 2 to 7, and miss a turn', 'Move 1 to 6, and roll again']],
  [{}, 18, [1, 5], ['Take 5, which is too many, and stay put', 'Move 1 to 19']],
  [{ finish: 'bounce' }, 18, [1, 6], ['Move 6 and bounce back to 16', 'Move 1 to 19']],
  [{ enterOn: [1] }, 0, [1, 2], ['Take 2 and stay at the start', 'Move 1 to 1']],
  [
    { choose: 'direction', ask: 'jumps' },
    8,
    [2, 3],
    ['Move 5 to 13', 'Move back 5 to 3, then up the ladder to 11 (a question comes first)'],
  ],
])('the options under %j from %i with %j', (json, from, faces, labels) => {
  const { game, context } = setUp(json, from)
  const { options } = unwrap(beginTurn(...game, faces)).state.decision
  expect(options.map((option) => bare(english.option(option, context)))).toEqual(labels)
})

test.each([
  [{}, 0, { faces: [2, 5], step: 5 }, 'Ana rolled 2 and 5. Picks 5. Moves to 5.'],
  [{ choose: 'direction' }, 9, { faces: [4], step: -4 }, 'Ana rolled 4. Moves back to 5.'],
  [
    { ask: 'jumps' },
    0,
    { faces: [3], right: true },
    'Ana rolled 3. Moves to 3. Right answer! Up the ladder to 11!',
  ],
  [
    { ask: 'jumps' },
    0,
    { faces: [3], right: false },
    'Ana rolled 3. Moves to 3. Wrong answer. Misses the ladder.',
  ],
  [
    { ask: 'jumps' },
    14,
    { faces: [3], right: true },
    'Ana rolled 3. Moves to 17. Right answer! Escapes the snake!',
  ],
  [
    { ask: 'rolls' },
    0,
    { faces: [3], right: true },
    'Ana rolled 3. Right answer! Moves to 3. Up the ladder to 11!',
  ],
  [
    { ask: 'rolls', extraRoll: { on: 'six', limit: 2 } },
    0,
    { faces: [6], right: false },
    'Ana rolled 6. Wrong answer. Stays put.',
  ],
])('a turn under %j from %i with %j', (json, from, roll, sentence) => {
  const { game, context } = setUp(json, from)
  expect(bare(english.turn(unwrap(playTurn(...game, roll)).turn, context))).toBe(sentence)
})
