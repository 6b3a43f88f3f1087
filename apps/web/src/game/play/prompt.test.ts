import { expect, test } from 'vitest'
import { promptOf } from './prompt.ts'

function prompt({
  mine = [0],
  presence = 'here',
  status = 'playing',
  seat = 0,
  turns = [],
  open = {},
  ...moment
}) {
  const seats = ['Ana', 'Bo', 'Cy'].map((name, index) => ({
    name,
    presence,
    mine: mine.includes(index),
  }))
  const state = { seat, rolls: moment.rolls ?? turns.length, finishOrder: seat === null ? [1] : [] }
  const { words, action } = promptOf({
    view: { seats, status, turns, ...open },
    state,
    live: true,
    busy: false,
    ...moment,
  })
  return [words, action]
}

test.each([
  [{}, 'Roll!', 'roll'],
  [{ turns: [{ extraRoll: true }] }, 'Roll again!', 'roll'],
  [{ mine: [0, 2], seat: 2 }, 'Roll, Cy!', 'roll'],
  [{ seat: 1 }, 'Bo’s turn', null],
  [{ mine: [] }, 'Ana’s turn', null],
  [{ busy: true }, 'Your turn', null],
  [{ open: { openRoll: {}, choiceLimit: 100 } }, 'Your turn', 'choose'],
  [{ open: { openRoll: {}, choiceLimit: 100 }, busy: true }, 'Your turn', null],
  [{ open: { openRoll: {}, choiceLimit: 100 }, seat: 1 }, 'Bo’s turn', null],
  [{ open: { openRoll: {}, choiceLimit: 100 }, status: 'stopped' }, 'Game over', null],
  [
    { open: { openRoll: {}, choiceLimit: 1 }, turns: [{ seat: 0, chosenBy: 'player' }] },
    'Your turn',
    null,
  ],
  [{ live: false }, 'Reconnecting…', null],
  [{ status: 'starting' }, 'Shaking the dice…', null],
  [{ status: 'paused', presence: 'left' }, 'Take my seat back', 'resume'],
  [{ status: 'stopped' }, 'Game over', null],
  [{ status: 'finished', seat: null }, 'Bo wins!', null],
  [{ status: 'finished', seat: null, mine: [1] }, 'You win!', null],
])('with %j the button says "%s"', (moment, words, action) => {
  expect(prompt(moment)).toEqual([words, action])
})

test('the end is not given away while the last roll is still being shown', () => {
  const moment = { status: 'finished', seat: 1, busy: true, turns: [{ place: 1 }], rolls: 0 }
  expect(prompt(moment)).toEqual(['Bo’s turn', null])
})

test('a winner among bots is offered the skip, but not before the win has been shown', () => {
  const seats = [
    { name: 'Ana', mine: true },
    ...['Robo', 'Pixel'].map((name) => ({ name, bot: true })),
  ]
  const [before, after] = [
    { seat: 0, finishOrder: [] },
    { seat: 1, finishOrder: [0] },
  ]
  const view = { seats, status: 'playing', turns: [], state: after }
  expect(promptOf({ view, state: before, live: true, busy: true }).action).toBeNull()
  expect(promptOf({ view, state: after, live: true, busy: false }).action).toBe('skip')
})
