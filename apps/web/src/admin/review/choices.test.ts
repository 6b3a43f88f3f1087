import { makeRules, parseBoard, parseHouseRules, replay, unwrap } from '@ladders/engine'
import { commitTo } from '@ladders/fair-dice'
import { expect, it } from 'vitest'
import { endingOf } from './ending.ts'
import { examine } from './examine.ts'
import { findingsOf } from './findings.ts'
import { timelineOf } from './timeline.ts'

const board = { size: 40, jumps: [] }
const rules = unwrap(parseHouseRules({ dice: { count: 2, sides: 6 }, choose: 'die' }))

// Ana rolls and drops out, Bo is rolled for but picks, Ana gets a double, and Bo has yet to pick.
const records = [
  { index: 0, version: 4, faces: [2, 5], by: 'player', step: 5, chosenBy: 'clock' },
  { index: 1, version: 6, faces: [6, 1], by: 'clock', step: 1, chosenBy: 'player' },
  { index: 2, version: 7, faces: [3, 3], by: 'clock' },
]
const decisions = [
  { index: 0, version: 2, faces: [2, 5], by: 'player' },
  { index: 1, version: 5, faces: [6, 1], by: 'clock' },
  { index: 3, version: 8, faces: [4, 2], by: 'player' },
]
const { turns } = unwrap(replay(unwrap(parseBoard(board)), makeRules(rules), 2, records))
const rolls = turns.map((turn, index) => ({ ...turn, ...records[index], at: 0 }))
const game = {
  ...{ status: 'playing', version: 8, rolls: 3, seatCount: 2, winner: null },
  ...{ clockSeconds: 5, startedAt: 0, waitingSince: 0 },
}
const evidence = {
  ...{ game, rolls, decisions, setup: { state: 'intact', board, rules } },
  seats: ['Ana', 'Bo'].map((name, id) => ({
    id,
    position: id,
    name,
    presence: 'here',
    contribution: null,
  })),
  changes: [
    { version: 1, kind: 'created', seatId: null },
    { version: 3, kind: 'disconnected', seatId: 0 },
  ],
  refusals: [{ version: 7, request: 'choose', code: 'no-choice', seatId: 1 }],
}

it('tells who rolled apart from who picked, and shows the open choice', () => {
  const exam = examine(evidence)
  const timeline = timelineOf(exam)
  expect(exam.faults).toEqual([])
  expect(exam.state.decision.options.map(({ to }) => to)).toEqual([5, 3])
  expect(endingOf(exam)).toMatch(/waiting for Bo to pick a move.*clock picks/)
  expect(timeline.at(-1)).toMatchObject({ type: 'decision', seat: 1, isOpen: true })
  expect(findingsOf(timeline, 0)).toEqual([
    { words: 'Picked for while disconnected', rolls: [1] },
    { words: 'Rolled for while disconnected', rolls: [3] },
  ])
  expect(findingsOf(timeline, 1)).toEqual([
    { words: 'Rolled for when the turn clock ran out', rolls: [2] },
    { words: 'Tried to pick a move and was refused', rolls: [3] },
  ])
})

const changed = (list, at, change) => list.with(at, { ...list[at], ...change })

it.each([
  [
    'a roll made again',
    { decisions: changed(decisions, 1, { faces: [2, 1] }) },
    1,
    /^Roll 2 fell as 2 \+ 1/,
  ],
  [
    'another roller',
    { decisions: changed(decisions, 1, { by: 'player' }) },
    1,
    /^Roll 2 was made by/,
  ],
  ['a changed step', { rolls: changed(rolls, 1, { step: 6 }) }, 1, /^Roll 2 does not .* picked 6/],
  ['a lost step', { rolls: changed(rolls, 0, { step: undefined }) }, 0, /^Roll 1 has only part/],
  ['a lost decision', { decisions: decisions.toSpliced(1, 1) }, 1, /missing after roll 1/],
  ['a stray decision', { decisions: changed(decisions, 2, { index: 9 }) }, 3, /numbered 10/],
  [
    'an open double',
    { decisions: changed(decisions, 2, { faces: [2, 2] }) },
    3,
    /offers no choice/,
  ],
])('finds %s', (_, damage, replayed, words) => {
  const exam = examine({ ...evidence, ...damage })
  expect(exam.faults.map((fault) => fault.words)).toEqual([expect.stringMatching(words)])
  expect(exam.turns).toHaveLength(replayed)
  expect(timelineOf(exam).filter(({ type }) => type === 'record')).toHaveLength(3 - replayed)
})

it('holds the open roll of a stopped game to the dice', () => {
  const secret = '07'.repeat(32)
  const stopped = (faces) =>
    examine({
      ...evidence,
      game: {
        ...game,
        code: 'ABCDEFGH',
        status: 'stopped',
        version: 3,
        rolls: 0,
        secret,
        commitment: commitTo(secret),
      },
      rolls: [],
      decisions: [{ ...decisions[0], faces }],
    })
  const [{ words }] = stopped([9, 8]).faults
  const fair = /shows 9 \+ 8; the dice give (\d) \+ (\d)/.exec(words).slice(1).map(Number)
  expect(stopped(fair).faults).toEqual([])
  expect(endingOf(stopped(fair))).toContain('Ana had rolled, and not yet picked')
})
