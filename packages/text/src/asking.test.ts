import { beginTurn, parseBoard, parseRules, startState, unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { englishAsking } from './asking.ts'

const jumps = [
  { from: 1, to: 8 },
  { from: 3, to: 2 },
  { from: 4, to: 9, look: 'portal' },
  { from: 5, to: 10 },
]
const board = unwrap(parseBoard({ size: 10, jumps }))

test.each([
  ['jumps', 1, 'Answer to climb to 8!'],
  ['jumps', 3, 'Answer to escape the snake, or slide to 2!'],
  ['jumps', 4, 'Answer to take the portal to 9!'],
  ['jumps', 5, 'Answer to win!'],
  ['rolls', 3, 'Answer to move to 3!'],
])('asking on %s, a roll of %i says “%s”', (ask, face, words) => {
  const rules = unwrap(parseRules({ ask }))
  const { state } = unwrap(beginTurn(board, rules, unwrap(startState(2)), [face]))
  expect(englishAsking.stake(...state.decision.options)).toBe(words)
})

test.each([
  ['6 × 7 = ?', '6 times 7 equals what'],
  ['6x7=?', '6 times 7 equals what'],
  ['? + 3 = 12 ÷ 2', 'what plus 3 equals 12 divided by 2'],
  ['9 − 4 - 1', '9 minus 4 minus 1'],
  ['Is -3 <= 2²?', 'Is minus 3 is at most 2 squared ?'],
  ['The ____ sat on the mat.', 'The blank sat on the mat.'],
  ['Who won in 1939-45? Name 3/4 of six x-rays.', 'Who won in 1939-45? Name 3/4 of six x-rays.'],
])('“%s” is spoken as “%s”', (text, words) => {
  expect(englishAsking.spoken(text)).toBe(words)
})

test('the Arabic question mark stands for the unknown too', () => {
  expect(englishAsking.spoken('٦ x ؟ = ٤٢')).toBe('٦ times what equals ٤٢')
})
