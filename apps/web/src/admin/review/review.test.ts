import { makeRules, parseBoard, parseHouseRules, replay, unwrap } from '@ladders/engine'
import { expect, it } from 'vitest'
import { shareWords } from '../words.tsx'
import { delaysOf, endingOf } from './ending.ts'
import { examine } from './examine.ts'
import { findingsOf } from './findings.ts'
import { timelineOf } from './timeline.ts'

const seat = (id, position, name) => ({ id, position, name, presence: 'here', holder: null })
const board = { size: 8, jumps: [], effects: [{ square: 3, effect: 'skipTurn' }] }
const rules = unwrap(parseHouseRules({}))

// Ana lands on a square that costs a turn, Bo is rolled for three times, and Ana overshoots.
const records = [
  [3, 3, 'player'],
  [4, 1, 'clock'],
  [6, 1, 'clock'],
  [7, 6, 'player'],
  [9, 2, 'clock'],
].map(([version, face, by]) => ({ version, faces: [face], by, at: 0 }))
const { turns } = unwrap(replay(unwrap(parseBoard(board)), makeRules(rules), 2, records))
const evidence = {
  game: {
    ...{ status: 'playing', version: 9, rolls: 5, seatCount: 2, winner: null },
    ...{ clockSeconds: null, startedAt: 0, waitingSince: 0 },
  },
  setup: { state: 'intact', board, rules },
  seats: [seat(0, 0, 'Ana'), seat(7, 1, 'Bo')],
  rolls: turns.map((turn, index) => ({ ...turn, ...records[index] })),
  decisions: [],
  changes: [
    { version: 1, kind: 'created', seatId: null },
    { version: 2, kind: 'started', seatId: null },
    { version: 5, kind: 'disconnected', seatId: 7 },
    { version: 8, kind: 'left', seatId: 7 },
  ],
  refusals: [{ version: 4, request: 'roll', code: 'not-your-turn', seatId: 0 }],
}
const exam = examine(evidence)

it('puts rolls, changes and refusals in order, and finds what felt like a skipped turn', () => {
  const timeline = timelineOf(exam)
  expect(timeline.map(({ type }) => type).join(' ')).toBe(
    'change change roll roll refusal change roll roll change roll',
  )
  expect(findingsOf(timeline, 0)).toEqual([
    { words: 'Missed a turn because of a square', rolls: [2] },
    { words: 'Tried to roll and was refused', rolls: [2] },
    { words: 'Rolled too high, and stayed put', rolls: [4] },
  ])
  expect(findingsOf(timeline, 1)).toEqual([
    { words: 'Rolled for when the turn clock ran out', rolls: [2] },
    { words: 'Rolled for while disconnected', rolls: [3] },
    { words: 'Rolled for after leaving', rolls: [5] },
  ])
})

it('counts a person with two seats as away from both', () => {
  const seats = exam.seats.map((one) => ({ ...one, holder: { id: 'one' } }))
  const changes = [{ version: 2, kind: 'disconnected', seatId: 0 }]
  expect(findingsOf(timelineOf({ ...exam, seats, changes, refusals: [] }), 1)).toEqual([
    { words: 'Rolled for while disconnected', rolls: [2, 3, 5] },
  ])
})

it('says what a game is waiting for, and what drew it out', () => {
  expect(endingOf(exam)).toMatch(/^It is waiting for Ana to roll.*no turn clock/)
  expect(endingOf({ ...exam, game: { ...exam.game, status: 'paused' } })).toContain(
    'paused after 5 rolls',
  )
  expect(delaysOf(exam.turns)).toBe('1 roll overshot the goal.')
})

const { rolls, game } = evidence
const renumbered = (list) => list.map((roll, index) => ({ ...roll, index }))

it.each([
  ['nothing wrong', {}, 5, []],
  ['a changed move', { rolls: rolls.with(2, { ...rolls[2], to: 5 }) }, 2, [/^Roll 3 does not/]],
  [
    'a face that is no number',
    { rolls: rolls.with(1, { ...rolls[1], faces: [null] }) },
    1,
    [/^Roll 2 /],
  ],
  ['a lost last roll', { rolls: rolls.slice(0, 4) }, 4, [/^Roll 5 of 5 is missing\.$/]],
  ['no rolls at all', { rolls: [] }, 0, [/^Roll 1 of 5 is missing, with 4 later rolls/]],
  [
    'a lost roll whose gap was closed',
    { rolls: renumbered(rolls.toSpliced(2, 1)), game: { ...game, rolls: 4 } },
    2,
    [/missing after roll 2/],
  ],
  [
    'two rolls that changed places',
    { rolls: renumbered(rolls.with(1, rolls[2]).with(2, rolls[1])) },
    1,
    [/^Roll 2 is out of order/],
  ],
  [
    'a roll added and counted',
    { rolls: [...rolls, { ...rolls[4], index: 5, version: 10 }], game: { ...game, rolls: 6 } },
    5,
    [/^Roll 6 .* added/],
  ],
  ['a roll before the first', { rolls: [{ ...rolls[0], index: -1 }, ...rolls] }, 5, [/numbered 0/]],
])('finds %s in a running game', (_, damage, replayed, words) => {
  const { faults, turns } = examine({ ...evidence, ...damage })
  expect(faults.map((fault) => fault.words)).toEqual(words.map((one) => expect.stringMatching(one)))
  expect(turns).toHaveLength(replayed)
})

it('never rounds a share up', () => {
  expect([0, 0.992, 0.99299, 1].map(shareWords)).toEqual(['0.0%', '99.2%', '99.2%', '99.9%'])
})
