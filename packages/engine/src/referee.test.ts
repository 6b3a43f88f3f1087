import { expect, test } from 'vitest'
import { defaultRules, parseBoard, parseRules, replay, unwrap } from './index.ts'

function play(board, rules, rolls, seats = 2) {
  const stored = rolls.map((faces) => ({ faces: [faces].flat() }))
  const played = replay(
    unwrap(parseBoard({ size: 20, ...board })),
    unwrap(parseRules(rules)),
    seats,
    stored,
  )
  const { turns, states } = unwrap(played)
  return { turns, turn: turns.at(-1), state: states.at(-1) }
}
const effect = (name, ...squares) => ({
  effects: squares.map((square) => ({ square, effect: name })),
})
const threeSixes = (atLimit) => ({ extraRoll: { on: 'six', limit: 3, atLimit } })

test('a turn tells all that happened', () => {
  const chain = [
    { from: 17, to: 9 },
    { from: 9, to: 3, label: 'Greed' },
  ]
  const board = { chains: 'follow', jumps: chain, ...effect('rollAgain', 3) }
  expect(play(board, { capture: true }, [3, 30, 17]).turn).toEqual({
    index: 2,
    seat: 1,
    faces: [17],
    from: 0,
    landed: 17,
    to: 3,
    bounce: null,
    blocked: null,
    forfeit: false,
    jumps: chain,
    captures: [0],
    effect: 'rollAgain',
    extraRoll: true,
    missed: [],
    place: null,
    nextSeat: 1,
  })
})

test('a bounce names the square where the token turns round', () => {
  const { turn } = play({}, { finish: 'bounce' }, [18, 1, 5])
  expect(turn).toMatchObject({ from: 18, bounce: 20, landed: 17 })
})

test('says why a token stayed', () => {
  expect(play({}, { enterOn: [6] }, [3]).turn).toMatchObject({ to: 0, blocked: 'entry' })
  expect(play({}, {}, [18, 1, 3]).turn).toMatchObject({ to: 18, blocked: 'overshoot' })
})

test('a bounce back to the same square is a bounce, and takes no effect again', () => {
  const { turn } = play(effect('rollAgain', 18), { finish: 'bounce' }, [18, 4])
  expect(turn).toMatchObject({ to: 18, bounce: 20, blocked: null, effect: null, extraRoll: false })
})

test('a token that stays on the start of a jump does not take it', () => {
  const board = {
    chains: 'oneHop',
    jumps: [
      { from: 2, to: 19 },
      { from: 19, to: 5 },
    ],
  }
  expect(play(board, {}, [2, 1, 4]).turn).toMatchObject({ to: 19, jumps: [] })
})

test.each([
  ['move', 19, false],
  ['forfeit', 13, true],
  ['undo', 1, true],
  ['restart', 0, true],
])('a third six under %s ends the turn on %i', (atLimit, to, forfeit) => {
  const { turn } = play({}, threeSixes(atLimit), [1, 2, 6, 6, 6])
  expect(turn).toMatchObject({ from: 13, to, forfeit, extraRoll: false, nextSeat: 1 })
})

test('undo goes back past a roll-again square, and captures stand', () => {
  const board = { size: 40, ...effect('rollAgain', 4) }
  const { state } = play(board, { ...threeSixes('undo'), capture: true }, [1, 10, 3, 6, 6, 6])
  expect(state.squares).toEqual([1, 0])
})

test('a missed turn is named, even after a capture', () => {
  const { turns } = play(
    effect('skipTurn', 6),
    { extraRoll: { on: 'six' }, capture: true },
    [6, 6, 1],
  )
  expect(turns.map(({ seat, captures, missed }) => ({ seat, captures, missed }))).toEqual([
    { seat: 0, captures: [], missed: [] },
    { seat: 1, captures: [0], missed: [0, 1] },
    { seat: 0, captures: [], missed: [] },
  ])
})

test('playing on ranks everyone, and the last need not finish', () => {
  const { turns, state } = play({}, { playOn: true, capture: true }, [1, 20, 3, 1, 17], 3)
  expect(turns.map((turn) => turn.place)).toEqual([null, 1, null, null, 2])
  expect(state).toMatchObject({ seat: null, finishOrder: [1, 2, 0], squares: [2, 20, 20] })
})

test('replay names the first stored turn that is wrong', () => {
  const board = unwrap(parseBoard({ size: 5 }))
  const replayed = (stored) => replay(board, unwrap(parseRules()), 2, stored).error
  expect(replayed([{ faces: [1] }, { faces: [2], to: 3 }])).toEqual({
    code: 'replay-mismatch',
    index: 1,
    message: 'Roll 2 has the wrong final square: it is recorded as 3, and the rules give 2.',
    params: { roll: 2, field: 'to', value: '3', expected: 2 },
  })
  expect(replayed([{ faces: [5] }, { faces: [1] }]).message).toContain('game is over')
  for (const faces of [[], [0], [1.5], 4]) expect(replayed([{ faces }]).index).toBe(0)
})

test('a replay tells a missing roll from a wrong one, and refuses what is no roll', () => {
  const faultIn = (turns) => replay(unwrap(parseBoard({})), defaultRules, 2, turns).error
  const first = { index: 0, seat: 0, faces: [1] }
  expect(faultIn([first, { index: 2, seat: 0, faces: [1] }])).toEqual({
    code: 'replay-mismatch',
    message: 'Roll 2 is missing.',
    params: { roll: 2, field: 'roll' },
    index: 1,
  })
  expect(faultIn([first, first]).message).toBe('Roll 2 has the wrong position in the game.')
  expect(faultIn([first, null]).message).toMatch(/^Roll 2 cannot be played/)
})
