import { expect, test } from 'vitest'
import { TestRace } from '../../test/race-kit.ts'
import { join, remove, reportOf } from './commands/index.ts'
import { markAt, mostMissed, pupilsSheet, questionsSheet } from './index.ts'

const list = [
  { text: 'Half of 5?', answers: ['2.5'] },
  { text: 'Never asked', answers: ['1'] },
  { text: 'Cobalt?', options: ['Co', 'CO', 'co'], answers: ['Co'] },
]
const wrong = (seat, question, given, count) => ({ seat, question, given, right: false, count })
const answers = [
  wrong(0, 0, '3.5'),
  wrong(1, 0, '3,5', 2),
  wrong(1, 0, '2', 2),
  { seat: 0, question: 0, given: '2.5', right: true },
  wrong(0, 2, 'co'),
  wrong(0, 2, 'CO', 2),
  { seat: 1, question: 2, given: 'Co', right: true },
]

function report(rows = answers) {
  const running = TestRace.started({ list })
  for (const id of ['cy', 'di']) running.run(join(id, id))
  for (const seatId of [1, 3]) running.run(remove('teacher', seatId))
  return reportOf(running.game, rows)
}

test('typed answers that would be marked alike count as one, and options never do', () => {
  expect(report().questions).toMatchObject([
    { index: 0, answered: 6, right: 1, missedBy: 2, commonestWrong: { given: '3,5', count: 3 } },
    { index: 2, answered: 4, right: 1, missedBy: 1, commonestWrong: { given: 'CO', count: 2 } },
  ])
  expect(report(answers.toReversed())).toEqual(report())
})

test('the grid has each pupil who is racing or has answered', () => {
  const rows = report().pupils.map((one) => [one.name, one.removed, markAt(one, 0), markAt(one, 1)])
  expect(rows).toEqual([
    ['Ana', false, 'mixed', 'wrong'],
    ['Bo', true, 'wrong', 'right'],
    ['cy', false, 'unasked', 'unasked'],
  ])
})

test('erased answers keep their marks', () => {
  const { questions, pupils } = report(answers.map((one) => ({ ...one, given: null })))
  expect(questions.map(({ commonestWrong }) => commonestWrong)).toEqual([null, null])
  expect(pupils).toEqual(report().pupils)
})

test('the most missed are those that most pupils missed, however often one of them did', () => {
  const missed = mostMissed(report([...answers, wrong(0, 2, 'co', 50)]))
  expect(missed.map(({ index }) => index)).toEqual([0, 2])
})

test('the sheets have a row for each pupil, and for each question', () => {
  const marks = { right: 'R', wrong: 'W', mixed: 'M' }
  const words = new Proxy({}, { get: (_, key) => (key === 'marks' ? marks : key) })
  expect(pupilsSheet(report(), words).map((row) => row.join())).toEqual([
    'pupil,answered,right,percentRight,laps,square,removed,Half of 5?,Cobalt?',
    'Ana,5,1,20,0,0,,M,W',
    'Bo,5,1,20,0,0,yes,W,R',
    'cy,0,0,,0,0,,,',
  ])
  expect(questionsSheet(report(), words)[2]).toEqual(['Cobalt?', 'Co', 4, 1, 25, 2, 1, 'CO', 2])
})

test('the largest report, with every text as long as it can be, is under 2 MB', () => {
  const long = (at, length) => `${at} `.padEnd(length, 'x')
  const many = Array.from({ length: 2000 }, (_, at) => ({
    text: long(at, 1000),
    answers: [long(at, 300)],
  }))
  const running = new TestRace({ list: many })
  for (let at = 0; at < 100; at++) running.run(join(`${at}`, long(at, 20)))
  const rows = many.map((_, at) => wrong(at % 100, at, long(at, 299)))
  expect(JSON.stringify(reportOf(running.game, rows)).length).toBeLessThan(2_000_000)
})
