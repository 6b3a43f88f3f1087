import { parseBoard, unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import { english } from './index.ts'

const json = {
  name: 'Marsh',
  size: 1200,
  goal: 1100,
  chains: 'follow',
  jumps: [
    { from: 4, to: 14 },
    { from: 16, to: 6, label: 'Greed' },
    { from: 20, to: 1000, look: 'portal' },
    { from: 30, to: 2, look: 'portal' },
  ],
  effects: [
    { square: 7, effect: 'skipTurn' },
    { square: 9, effect: 'skipTurn' },
  ],
}

test.each([json, unwrap(parseBoard(json))])('a board and its JSON are worded alike', (board) => {
  expect(english.boardSummary(board)).toBe(
    'Marsh: 1,200 squares, 1 ladder, 1 snake, 2 portals, 2 effects, goal on 1100',
  )
  expect(english.boardContents(board)).toBe(
    'Ladder from 4 to 14. Snake from 16 to 6, “Greed”. Portal from 20 to 1000. Portal from 30 to 2. Miss a turn on 7. Miss a turn on 9.',
  )
  expect(english.boardRules(board)).toEqual([
    'Start off the board and take turns. The first to 1100 wins.',
    'Land at the foot of a ladder and climb it.',
    'Land on a snake’s head and slide to its tail.',
    'Land on a portal and go where it leads.',
    'If a jump ends where another starts, take that one too.',
    'Land on 7 or 9 and miss a turn.',
  ])
})

test('a name or label stays text, whatever it holds', () => {
  expect(english.jump({ from: 1, to: 2, label: "{to} <b>'#" })).toBe(
    "Ladder from 1 to 2, “{to} <b>'#”",
  )
})
