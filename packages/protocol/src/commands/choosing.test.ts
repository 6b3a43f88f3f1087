import { unwrap } from '@ladders/engine'
import { expect, test } from 'vitest'
import {
  creation,
  given,
  lobby,
  playing,
  SECRET,
  setupOf,
  UNINTERRUPTED,
  when,
} from '../../test/kit.ts'
import { applyEvent, choicesLeft, GAME_LIMITS, pauseMs } from '../index.ts'
import * as commands from './index.ts'

const { choose, lapse, leave, roll, setBotLevel, stop } = commands
// Every roll is a 2, so from square 4 on it offers 2 and -2.
const setup = setupOf({ dice: { faces: [2] }, choose: 'direction' }, { size: 40, jumps: [] })
const opening = [roll('ana', 0), roll('bo', 1), roll('ana', 2), roll('bo', 3)]
const before = given(playing({ setup }), ...opening)
const open = given(before, roll('ana', 4))
const handedOver = given(
  open,
  commands.offerSeat('ana', 0, 'token', true),
  commands.claimSeat('cy', 'token'),
)

test.each([
  ['a choice', open, choose('ana', 4, -2), 'turn'],
  ['a step that is not on offer', open, choose('ana', 4, 3), 'invalid-step'],
  ["another's choice", open, choose('bo', 4, 2), 'not-your-turn'],
  ["an onlooker's choice", open, choose('cy', 4, 2), 'not-seated'],
  ['a choice before its roll', before, choose('ana', 4, 2), 'no-choice'],
  ['a choice for a later roll', open, choose('ana', 5, 2), 'turn-not-reached'],
  ['a second choice', given(open, choose('ana', 4, 2)), choose('ana', 4, -2), 'unchanged'],
  ['the same roll again', open, roll('ana', 4), 'unchanged'],
  ['the next roll', open, roll('bo', 5), 'turn-not-reached'],
  ['a choice after a stop', given(open, stop), choose('ana', 4, 2), 'game-over'],
  ['a choice after leaving', given(open, leave('ana')), choose('ana', 4, 2), 'returned'],
  ['the choice of whoever got the seat', handedOver, choose('cy', 4, 2), 'turn'],
  ['the choice of whoever gave it up', handedOver, choose('ana', 4, 2), 'not-seated'],
])('%s comes to what it should', (_, game, command, outcome) => {
  expect(when(game, command)).toBe(outcome)
})

/** What the server asks of its chooser at a game's deadline, and the turn that comes of it. */
function unasked(game) {
  const asked = []
  const meet = commands.meetDeadline(UNINTERRUPTED, (choice) => asked.push(choice) && 2)
  const due = commands.deadlineOf(game, UNINTERRUPTED)
  expect(when(game, meet, due - 1)).toBe('unchanged')
  const step = unwrap(meet(game, due))
  expect(JSON.stringify(asked)).not.toContain(SECRET)
  return { way: asked[0].way, due, ...step.record }
}

test('the clock and absence choose as a fair bot would, and the roll stays the player’s', () => {
  const pause = pauseMs(open.state)
  const made = { way: 'fair', by: 'player', chosenBy: 'clock', step: 2 }
  expect(commands.deadlineOf(open, UNINTERRUPTED)).toBeNull()
  expect(unasked(given(open, leave('ana')))).toMatchObject({ ...made, due: pause })
  expect(unasked(given(open, lapse('ana', 1)))).toMatchObject({ ...made, due: pause })
  expect(unasked(given(open, commands.remove('ana', 0)))).toMatchObject(made)
  const timed = given(open, commands.configure('ana', open, { options: { clockSeconds: 5 } }))
  expect(unasked(timed)).toMatchObject(made)
})

test('a choice stays open while nobody is present, and while the chooser is not ready', () => {
  const paused = given(open, leave('ana'), leave('bo'))
  const meet = commands.meetDeadline(UNINTERRUPTED, () => null)
  expect(when(paused, meet, 1e6)).toBe('unchanged')
  expect(when(given(paused, commands.resume('bo')), meet, 1e6)).toBe('unchanged')
  expect(given(paused, commands.resume('ana')).state).toEqual(open.state)
})

test('only the host sets a level, for a bot, in the lobby, and a rematch keeps it', () => {
  const first = lobby({
    setup,
    seats: [{ name: 'Ana' }, { bot: true }, { bot: true, level: 'easy' }],
  })
  expect(first.seats.map(({ level }) => level)).toEqual([null, 'fair', 'easy', null])
  expect(when(first, setBotLevel('bo', 1, 'perfect'))).toBe('not-host')
  expect(when(first, setBotLevel('ana', 0, 'perfect'))).toBe('seat-not-found')
  const last = given(first, setBotLevel('ana', 1, 'perfect'), commands.start('ana'))
  expect(when(last, setBotLevel('ana', 1, 'perfect'))).toBe('unchanged')
  expect(when(last, setBotLevel('ana', 1, 'easy'))).toBe('already-started')
  const { seats } = commands.offerRematch(given(last, stop), 'ana', 0)
  expect(seats.map(({ level }) => level)).toEqual(['perfect', 'easy', null])
})

test('the limit follows the length of the game, and a game without choices has none', () => {
  const limitOf = (setup, rolls) =>
    given(lobby({ setup }), commands.start('ana', undefined, rolls)).choiceLimit
  expect([limitOf(setup, 30), limitOf(setup, 300), limitOf(setupOf(), 300)]).toEqual([
    100,
    750,
    null,
  ])
})

test('players who only ever go backwards use up their choices, and then the game ends', () => {
  const first = creation({ setup, seats: [{ name: 'Ana' }, { name: 'Al' }], start: true })
  let { game } = first
  let view = applyEvent(null, commands.eventOf(first, 'ana'))
  const take = (result) => {
    game = unwrap(result).game
    view = applyEvent(view, commands.eventOf(result.value, 'ana'))
  }
  take(commands.contribute('ana', SECRET)(game, 0))
  const finish = commands.meetDeadline(UNINTERRUPTED, ({ way }) => (way === 'finishing' ? 2 : -2))
  while (game.status === 'playing' && game.version < 2000) {
    const { rolls, seat, decision } = game.state
    const result = (decision ? choose('ana', rolls, -2) : roll('ana', rolls))(game, 0)
    expect(result.error?.code).toBe(
      decision && choicesLeft(view, seat) === 0 ? 'out-of-choices' : undefined,
    )
    take(result.ok ? result : finish(game, commands.deadlineOf(game, UNINTERRUPTED)))
  }
  expect(view.status).toBe('finished')
  const makers = view.turns.flatMap(({ seat, chosenBy }) => (seat === 0 && chosenBy) || [])
  expect(makers.indexOf('limit')).toBe(GAME_LIMITS.leastChoices)
  expect(makers.lastIndexOf('player')).toBe(GAME_LIMITS.leastChoices - 1)
})

test('a stored open roll that offers no choice marks the game as damaged', () => {
  const start = playing({ setup })
  const decisions = [
    { version: start.version + 1, index: 0, kind: 'choose', faces: [2], by: 'player', at: 0 },
  ]
  const head = { ...start, version: start.version + 1 }
  const game = commands.applyHistory(start, { head, body: null, turns: [], decisions, changes: [] })
  expect(game).toMatchObject({ openRoll: null, mismatch: { index: 0 } })
  expect([roll('ana', 0), choose('ana', 0, 2)].map((one) => when(game, one))).toEqual([
    'game-damaged',
    'game-damaged',
  ])
})
