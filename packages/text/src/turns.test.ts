import { makeRules, parseBoard, parseHouseRules, replay, unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { english } from './index.ts'

/** The words for the last of some rolls. */
function told(boardJson, houseRules, rolls, names = ['Ana', 'Bo']) {
  const board = unwrap(parseBoard({ size: 20, ...boardJson }))
  const rules = unwrap(parseHouseRules(houseRules))
  const stored = rolls.map((roll) => ({ faces: [roll].flat() }))
  const { turns } = unwrap(replay(board, makeRules(rules), names.length, stored))
  return english.turn(turns.at(-1), { board, rules, names })
}

const thirdSix = (atLimit) => ({ extraRoll: { on: 'six', limit: 3, atLimit } })
const effect = (name) => ({ effects: [{ square: 2, effect: name }] })
const jump = (to, more = {}) => ({ jumps: [{ from: 4, to, ...more }] })

test.each([
  [{}, {}, [3], 'Ana rolled 3. Moves to 3.'],
  [jump(9), {}, [4], 'Ana rolled 4. Moves to 4. Up the ladder to 9!'],
  [jump(1, { label: 'Greed' }), {}, [4], 'Ana rolled 4. Moves to 4. Down the snake “Greed” to 1.'],
  [jump(1, { look: 'portal' }), {}, [4], 'Ana rolled 4. Moves to 4. Through the portal to 1!'],
  [{}, {}, [17, 1, 5], 'Ana rolled 5. Too many: needs exactly 3.'],
  [{}, { finish: 'bounce' }, [17, 1, 5], 'Ana rolled 5. Too many: bounces back to 18.'],
  [{ goal: 16 }, {}, [17], 'Ana rolled 17. Moves past the goal to 17.'],
  [{ goal: 16 }, {}, [17, 1, 5], 'Ana rolled 5. Too many: that would run off the board.'],
  [{}, { enterOn: [1, 6] }, [3], 'Ana rolled 3. Needs 1 or 6 to start.'],
  [{}, thirdSix('restart'), [6], 'Ana rolled 6. Moves to 6. A six: roll again!'],
  [{}, thirdSix('restart'), [6, 6, 6], 'Ana rolled 6. Third six: back to the start.'],
  [{}, thirdSix('undo'), [1, 2, 6, 6, 6], 'Ana rolled 6. Third six: back to 1.'],
  [{}, thirdSix('forfeit'), [6, 6, 6], 'Ana rolled 6. Third six: it does not count.'],
  [{}, thirdSix('move'), [6, 6, 6], 'Ana rolled 6. Moves to 18.'],
  [
    {},
    { extraRoll: { on: 'doubles' } },
    [[2, 2]],
    'Ana rolled 2 + 2 = 4. Moves to 4. Doubles: roll again!',
  ],
  [{}, { capture: true }, [3, 3], 'Bo rolled 3. Moves to 3. Bumps Ana back to the start!'],
  [effect('rollAgain'), {}, [2], 'Ana rolled 2. Moves to 2. Lucky square: roll again!'],
  [effect('skipTurn'), {}, [2], 'Ana rolled 2. Moves to 2. This square costs a turn.'],
  [effect('skipTurn'), {}, [2, 1], 'Bo rolled 1. Moves to 1. Ana misses a turn.'],
  [{}, {}, [20], 'Ana rolled 20. Moves to 20. Ana wins!'],
])('on %j under %j, the rolls %j are told as "%s"', (board, rules, rolls, words) => {
  expect(told(board, rules, rolls)).toBe(words)
})

test('a later finisher is told their place', () => {
  expect(told({}, { playOn: true }, [20, 20], ['Ana', 'Bo', 'Cy'])).toContain('Bo finishes second!')
})

test('a right-to-left name is isolated from the sentence', () => {
  expect(told({}, {}, [3], ['ليلى', 'Bo'])).toBe('\u2068ليلى\u2069 rolled 3. Moves to 3.')
})

test.each([
  [{ moveTo: 0 }, 'Square 2 sends Ana to the start.'],
  [{ moveTo: 7, missTurns: 2 }, 'Square 2 sends Ana to 7. This square costs 2 turns.'],
  [{ moveTo: 20, missTurns: 2 }, 'Square 2 sends Ana to 20. Ana wins!'],
  [{ rollAgain: true }, 'Lucky square: roll again!'],
])('an effect with no words of its own that does %j is told as "%s"', (outcome, words) => {
  const own = effect({ name: 'own', apply: () => outcome })
  expect(told(own, {}, [2])).toBe(`Ana rolled 2. Moves to 2. ${words}`)
})

test.each([
  [thirdSix('restart'), [6], 'Moves to 6. Roll again!'],
  [thirdSix('restart'), [6, 6, 6], 'That roll does not count: goes to the start.'],
  [thirdSix('forfeit'), [6, 6, 6], 'That roll does not count.'],
  [{ enterOn: [1] }, [6], 'Cannot start on that roll.'],
])('without the rules %j, the rolls %j are still told', (house, rolls, words) => {
  const board = unwrap(parseBoard({}))
  const stored = rolls.map((roll) => ({ faces: [roll] }))
  const { turns } = unwrap(replay(board, makeRules(house), 2, stored))
  expect(english.turn(turns.at(-1), { board, names: [] })).toBe(`Seat 1 rolled 6. ${words}`)
})
