import { viewOf } from '@ladders/api/games'
import { parseHouseRules, unwrap } from '@ladders/engine'
import { expect, it } from 'vitest'
import { shareWords } from '../words.ts'
import { delaysOf, endingOf } from './ending.ts'
import { findingsOf } from './findings.ts'
import { momentsOf } from './moments.ts'
import { verdictOn } from './verdict.ts'

const seat = (id, name) => ({ id, name, bot: false, presence: 'here' })

// Ana lands on a square that costs a turn, Bo is rolled for three times, and Ana overshoots.
const view = viewOf({
  status: 'playing',
  setupKey: 'key',
  board: { size: 8, jumps: [], effects: [{ square: 3, effect: 'skipTurn' }] },
  rules: unwrap(parseHouseRules({})),
  options: { clockSeconds: null },
  seats: [seat(0, 'Ana'), seat(7, 'Bo')],
  waitingSince: 0,
  state: { seat: 0, finishOrder: [] },
  turns: [
    [3, 3, 'player'],
    [4, 1, 'clock'],
    [6, 1, 'clock'],
    [7, 6, 'player'],
    [9, 2, 'clock'],
  ].map(([version, face, by], index) => ({ version, index, faces: [face], by, at: 0 })),
})
const dossier = {
  holders: [],
  changes: [
    { version: 5, kind: 'disconnected', seatId: 7 },
    { version: 8, kind: 'left', seatId: 7 },
  ],
  refusals: [{ version: 4, request: 'roll', code: 'not-your-turn', seatId: 0 }],
}

it('puts rolls, changes and refusals in order, and finds what felt like a skipped turn', () => {
  const moments = momentsOf(view, dossier)
  expect(moments.map(({ type }) => type).join(' ')).toBe(
    'roll roll refusal change roll roll change roll',
  )
  expect(findingsOf(moments, 0)).toEqual([
    { words: 'Missed a turn because of a square', rolls: [2] },
    { words: 'Tried to roll and was refused', rolls: [2] },
    { words: 'Rolled too high, and stayed put', rolls: [4] },
  ])
  expect(findingsOf(moments, 1)).toEqual([
    { words: 'Rolled for when the turn clock ran out', rolls: [2] },
    { words: 'Rolled for while disconnected', rolls: [3] },
    { words: 'Rolled for after leaving', rolls: [5] },
  ])
})

it('counts a person with two seats as away from both', () => {
  const holders = [0, 7].map((seatId) => ({ seatId, person: { id: 'one' } }))
  const changes = [{ version: 2, kind: 'disconnected', seatId: 0 }]
  expect(findingsOf(momentsOf(view, { holders, changes, refusals: [] }), 1)).toEqual([
    { words: 'Rolled for while disconnected', rolls: [2, 3, 5] },
  ])
})

it('says what a game is waiting for, and what drew it out', () => {
  expect(endingOf(view)).toMatch(/^It is waiting for Ana to roll.*no turn clock/)
  expect(endingOf({ ...view, status: 'paused' })).toContain('paused after 5 rolls')
  expect(delaysOf(view)).toBe('1 roll overshot the goal.')
})

it("checks a running game's moves, and notices when its last rows are gone", () => {
  const evidence = { file: null, rolls: 5, winner: null, turns: view.turns }
  expect(verdictOn(evidence, view).sound).toBe(true)
  const moved = view.turns.with(2, { ...view.turns[2], to: 5 })
  expect(verdictOn({ ...evidence, turns: moved }, view)).toMatchObject({ sound: false, roll: 3 })
  expect(verdictOn({ ...evidence, turns: view.turns.slice(0, 4) }, view).sound).toBe(false)
})

it('never rounds a share up', () => {
  expect([0, 0.992, 0.99299, 1].map(shareWords)).toEqual(['0.0%', '99.2%', '99.2%', '99.9%'])
})
