import { makeRules, parseBoard, parseHouseRules, replay, unwrap } from '@ladders/engine'
import { expect, it } from 'vitest'
import { delaysOf, endingOf } from './ending.ts'
import { examine } from './examine.ts'
import { findingsOf } from './findings.ts'
import { timelineOf } from './timeline.ts'

const board = { size: 40, jumps: [] }
const rules = unwrap(parseHouseRules({ dice: { count: 2, sides: 6 }, choose: 'die', ask: 'rolls' }))

// Ana picks and is right. Bo has a double, and runs out of time. Ana picks, and has yet to answer.
const pick = (step) => ({ step, chosenBy: 'player' })
const [first, second, third] = [
  [2, 5],
  [3, 3],
  [4, 2],
].map((faces, index) => ({ index, faces, by: 'player' }))
const records = [
  { ...first, version: 4, ...pick(5), right: true, answeredBy: 'player' },
  { ...second, version: 6, right: false, answeredBy: 'clock' },
]
const decisions = [
  { ...first, version: 2, kind: 'choose' },
  { ...first, version: 3, kind: 'ask', ...pick(5) },
  { ...second, version: 5, kind: 'ask' },
  { ...third, version: 7, kind: 'choose' },
  { ...third, version: 8, kind: 'ask', ...pick(2) },
]
const { turns } = unwrap(replay(unwrap(parseBoard(board)), makeRules(rules), 2, records))
const rolls = turns.map((turn, index) => ({ ...turn, ...records[index], at: 0 }))
const evidence = {
  game: {
    ...{ status: 'playing', version: 8, rolls: 2, seatCount: 2, winner: null },
    ...{ clockSeconds: 5, startedAt: 0, waitingSince: 0 },
  },
  ...{ rolls, decisions, setup: { state: 'intact', board, rules }, refusals: [] },
  seats: ['Ana', 'Bo'].map((name, id) => ({ id, position: id, name, presence: 'here' })),
  changes: [{ version: 1, kind: 'created', seatId: null }],
}

it('tells a wrong answer from a skipped turn, and shows the open question', () => {
  const exam = examine(evidence)
  const timeline = timelineOf(exam)
  expect(exam.faults).toEqual([])
  expect(exam.state.decision.options.map(({ to }) => to)).toEqual([7, 5])
  expect(endingOf(exam)).toMatch(/waiting for Ana to answer a question/)
  expect(delaysOf(exam.turns)).toBe('1 roll had a wrong answer.')
  expect(timeline.filter(({ isOpen }) => isOpen)).toMatchObject([{ decision: { kind: 'ask' } }])
  expect(findingsOf(timeline, 0)).toEqual([])
  expect(findingsOf(timeline, 1)).toEqual([
    { words: 'Answered for when the turn clock ran out', rolls: [2] },
    { words: 'Answered wrong, and stayed put', rolls: [2] },
  ])
})

it.each([
  [
    'rolls',
    1,
    { right: true },
    /Roll 2 does not follow the rules: Bo rolled 3 \+ 3, answered right/,
  ],
  ['rolls', 0, { answeredBy: undefined }, /Roll 1 has only part of the record of its question/],
  ['decisions', 1, { step: 2 }, /Roll 1 was played with another pick/],
  ['decisions', 2, { faces: [1, 1] }, /Roll 2 fell as 1 \+ 1 before its question/],
  ['decisions', 4, { step: 6 }, /Roll 3, whose question is open, asks none/],
])('finds that %s[%i] was changed to %j', (table, at, change, words) => {
  const rows = evidence[table].with(at, { ...evidence[table][at], ...change })
  expect(examine({ ...evidence, [table]: rows }).faults[0].words).toMatch(words)
})
