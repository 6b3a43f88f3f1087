import { unwrap } from '@ladders/engine'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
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
import { applyEvent, GAME_LIMITS, hasEnded, watchingMs } from '../index.ts'
import * as commands from './index.ts'

const { addBot, arrange, claimSeat, contribute, join, lapse, leave, offerSeat } = commands
const { reconnect, remove, rename, replaceName, resume, roll, start, stop } = commands
const BO = lobby().seats[1].id
const greatest = ({ state }) => state.decision.options[0].step
const meetDeadline = commands.meetDeadline(UNINTERRUPTED, greatest)
const full = given(lobby(), ...['a', 'b', 'c', 'd'].map((key) => addBot('ana', key)))
const starting = given(lobby(), start('ana'))

describe.each([
  [
    'a lobby',
    lobby(),
    [
      ['a stranger joins', join('cy', 'Cy'), 'joined'],
      ['Bo joins again', join('bo', 'Bo'), 'unchanged'],
      ["a stranger takes Bo's name in capitals", join('cy', 'BO'), 'name-taken'],
      ['a name is on the word list', join('cy', 'Rude', { isAbusive: () => true }), 'abusive-name'],
      ['Bo renames the host', rename('bo', 0, 'Cy'), 'not-seated'],
      ['Bo starts', start('bo'), 'not-host'],
      ['the host starts on settings that have changed', start('ana', 'old'), 'settings-changed'],
      ['the host orders one seat twice', arrange('ana', () => [0, 0]), 'invalid-order'],
      [
        'the host gives away the seat of Bo, who is here',
        offerSeat('ana', BO, 't', false),
        'seat-in-use',
      ],
      ['the host rolls', roll('ana', 0), 'not-started'],
    ],
  ],
  ['a host alone', creation().game, [['she starts', start('ana'), 'invalid-players']]],
  [
    'a host who is away',
    given(lobby(), lapse('ana', 0)),
    [
      ['Bo starts', start('bo'), 'started'],
      ['Bo removes her', remove('bo', 0), 'hosts-seat'],
      ['she connects', reconnect('ana'), 'returned'],
    ],
  ],
  [
    'a game in play',
    playing(),
    [
      ['Ana rolls', roll('ana', 0), 'turn'],
      ['Bo rolls', roll('bo', 0), 'not-your-turn'],
      ['Ana rolls ahead', roll('ana', 1), 'turn-not-reached'],
      ['a stranger joins', join('cy', 'Cy'), 'already-started'],
      ['Ana adds other randomness', contribute('ana', 'f'.repeat(64)), 'too-late'],
      ['Ana skips to the end', commands.skipPause('ana'), 'others-racing'],
    ],
  ],
  [
    'a first roll',
    given(playing(), roll('ana', 0)),
    [['it is sent again', roll('ana', 0), 'unchanged']],
  ],
  [
    'Ana has left',
    given(playing(), leave('ana')),
    [
      ['she connects', reconnect('ana'), 'unchanged'],
      ['she rolls', roll('ana', 0), 'returned'],
    ],
  ],
  [
    'a seat on offer',
    given(playing(), offerSeat('bo', BO, 'token', false)),
    [
      ['its token is brought', claimSeat('cy', 'token'), 'claimed'],
      ['another is brought', claimSeat('cy', 'guess'), 'invalid-token'],
    ],
  ],
  [
    'a stopped game',
    given(playing(), stop),
    [
      ['Ana rolls', roll('ana', 0), 'game-over'],
      ['it is stopped again', stop, 'unchanged'],
    ],
  ],
])('given %s', (_, game, cases) => {
  for (const [title, command, outcome] of cases) {
    test(`when ${title}, then ${outcome}`, () => expect(when(game, command)).toBe(outcome))
  }
})

test('a refusal holds what its sentence needs, and no sentence', () => {
  const renamed = given(lobby(), replaceName(BO, 'Player 2'))
  expect(rename('bo', BO, 'Bo')(renamed, 0).error).toEqual({
    code: 'name-replaced',
    params: { name: 'Player 2' },
  })
  expect(join('cy', 'Cy')(full, 0).error).toEqual({ code: 'game-full', params: { players: 6 } })
  expect(commands.firstSeats('ana', [{ bot: true }], 0).error).toEqual({
    code: 'invalid-players',
    reason: 'no-person',
  })
})

const { lobbyMs, startMs, abandonMs } = UNINTERRUPTED.timings
const afterRoll = given(playing(), roll('ana', 0))

test.each([
  ['a lobby', lobby(), lobbyMs, 'expired'],
  ['a start that waits for randomness', starting, startMs, 'began'],
  [
    'a turn clock',
    playing({ options: { clockSeconds: 10 } }),
    UNINTERRUPTED.timings.graceMs + 10_000,
    'turn',
  ],
  ['a player who has left', given(afterRoll, leave('bo')), watchingMs(afterRoll.lastTurn), 'turn'],
  [
    'a game that all have left',
    given(playing(), leave('ana'), leave('bo')),
    abandonMs,
    'abandoned',
  ],
])('given %s, when its time comes and no sooner, then the game acts', (_, game, due, outcome) => {
  expect([due - 1, due].map((now) => when(game, meetDeadline, now))).toEqual(['unchanged', outcome])
})

test('given a game that is over, when both accept a rematch, then the second seat goes first', () => {
  const last = given(playing(), stop)
  const offer = creation({
    ...commands.offerRematch(last, 'ana', 0),
    seats: [{ name: 'Ana' }],
  }).game
  expect(commands.isAgreed(last, offer)).toBe(false)
  const next = given(offer, commands.acceptRematch(last, 'bo'))
  expect(next.seats.map(({ name }) => name)).toEqual(['Bo', 'Ana'])
  expect(commands.isAgreed(last, next)).toBe(true)
})

test('given a lobby with a board of theirs, when a person is erased, then nothing of them is left', () => {
  const setup = setupOf({}, { name: 'Bo’s', size: 9, jumps: [{ from: 2, to: 7, label: 'Bo' }] })
  const erased = given(lobby({ setup, boardAuthorId: 'bo' }), commands.erase('bo'))
  expect(JSON.stringify(erased)).not.toMatch(/"bo["’]/i)
})

test('given a person who has made many changes, when they make one more, then only they are refused', () => {
  const renames = Array.from({ length: GAME_LIMITS.changes - 1 }, (_, n) =>
    rename('bo', BO, `B${n}`),
  )
  const game = given(lobby(), ...renames)
  expect(when(game, rename('bo', BO, 'Bo'))).toBe('too-many-changes')
  expect(when(game, rename('ana', 0, 'Ann'))).toBe('renamed')
})

test.each([{}, { choose: 'direction' }])(
  'whatever is asked under %j, events fold to the game, repeats change nothing and the secret keeps',
  (rules) => {
    const seatId = (game, n) => game.seats[n % game.seats.length].id
    const rollNext = (who, n, { state }) =>
      state?.decision && n > 0
        ? commands.choose(who, state.rolls, state.decision.options[n % 4 ? 0 : 1].step)
        : roll(who, state?.rolls ?? 0)
    const requests = [
      (who) => join(who, who),
      (who, n) => addBot(who, `${n}`),
      (who, n, game) => remove(who, seatId(game, n)),
      (who, n, game) => offerSeat(who, seatId(game, n), 'token', true),
      (who) => claimSeat(who, 'token'),
      (who) => start(who),
      (who) => contribute(who, who[0].repeat(64)),
      (who) => lapse(who, Number.POSITIVE_INFINITY),
      ...[leave, resume, reconnect, rollNext, rollNext, rollNext],
      () => meetDeadline,
    ]
    const request = fc.tuple(
      fc.constantFrom(...requests),
      fc.constantFrom('ana', 'bo', 'cy'),
      fc.nat(9),
    )
    const reached = new Set()
    fc.assert(
      fc.property(fc.array(request, { maxLength: 150, size: 'max' }), (asked) => {
        const first = creation({
          seats: [{ name: 'Ana' }, { bot: true }],
          setup: setupOf({ finish: 'pass', ...rules }, { size: rules.choose ? 7 : 12, jumps: [] }),
        })
        let { game } = first
        let view = applyEvent(null, commands.eventOf(first, 'bo'))
        for (const [at, [make, who, n]] of asked.entries()) {
          if (hasEnded(game.status)) break
          const command = make(who, n, game)
          const result = command(game, at * 3000)
          if (!result.ok || !result.value) continue
          const event = commands.eventOf(unwrap(result), 'bo')
          game = result.value.game
          view = applyEvent(view, event)
          reached.add(game.status)
          expect(view).toMatchObject(commands.infoOf(game, 'bo'))
          expect(JSON.stringify(event).includes(SECRET)).toBe(hasEnded(game.status))
          // A roll may first take a seat back, and time may have brought more than one thing due.
          if (command === meetDeadline || (make === rollNext && event.type === 'update')) continue
          expect(command(game, at * 3000).value ?? null).toBeNull()
        }
      }),
      { seed: 1, numRuns: 150 },
    )
    expect([...reached].sort()).toEqual([
      'expired',
      'finished',
      'lobby',
      'paused',
      'playing',
      'starting',
    ])
  },
)
