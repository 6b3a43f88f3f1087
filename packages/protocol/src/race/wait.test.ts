import { randomFraction, seededRandom } from '@ladders/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { TestRace } from '../../test/race-kit.ts'
import { thinkingMs, waitAfterWrong } from './commands/index.ts'

const optionsOf = (count) => [...'abcdef'].slice(0, count)
const sum = { text: '6 × 7', answers: ['42'] }

test.each([
  ['typed', sum, 5200, 3080],
  ['typed', sum, 0, 8280],
  ['six options', { ...sum, options: optionsOf(6), answers: ['a'] }, 0, 9568],
  ['two options', { ...sum, options: optionsOf(2), answers: ['a'] }, 0, 13_600],
  ['a long explanation', { ...sum, explanation: 'x'.repeat(1000) }, 60_000, 10_000],
])('the wait after a wrong answer: %s', (_, question, tookMs, waitMs) => {
  expect(waitAfterWrong(question, tookMs)).toBe(waitMs)
})

test('however soon a blind pick is made, it saves no time on a fair try that is as often wrong', () => {
  const question = fc
    .tuple(fc.integer({ min: 2, max: 6 }), fc.nat(), fc.nat(300))
    .map(([count, right, length]) => ({
      text: 'x'.repeat(length),
      options: optionsOf(count),
      answers: optionsOf(1 + (right % (count - 1))),
    }))
  const check = (asked, guessMs) => {
    const wrong = 1 - asked.answers.length / asked.options.length
    const cost = (tookMs) => tookMs + wrong * waitAfterWrong(asked, tookMs)
    expect(cost(guessMs)).toBeGreaterThanOrEqual(cost(thinkingMs(asked)) - 1e-6)
  }
  fc.assert(fc.property(question, fc.nat(12_000), check), { seed: 7, numRuns: 500 })
})

/** The moves that a pupil makes in an hour. One who `copies` gets right, at once, all that they missed before. */
function movesOf({ count, tookMs, accuracy, copies }) {
  const list = Array.from({ length: 2000 }, (_, at) => ({
    text: `Question ${at}`,
    options: optionsOf(count),
    answers: ['a'],
  }))
  const running = TestRace.started({ list, minutes: 60 })
  const random = seededRandom(`${count}`)
  const shown = new Set()
  while (running.run(running.next('ana')) === 'ask') {
    const { text } = running.view('ana').me.open.question
    const known = copies && shown.has(text)
    running.now += known ? 700 : tookMs
    running.run(running.next('ana', known || randomFraction(random) < accuracy))
    shown.add(text)
    running.now = running.view('ana').me.readyAt ?? running.now
  }
  return running.view('ana').me.right
}

test.each([2, 3, 4, 5, 6])(
  'with %i options, a pupil who thinks gets further than one who guesses',
  (count) => {
    for (const copies of [false, true]) {
      const thinker = movesOf({ count, tookMs: 5500, accuracy: 0.8, copies })
      for (const tookMs of [700, 3000]) {
        expect(movesOf({ count, tookMs, accuracy: 1 / count, copies })).toBeLessThan(thinker)
      }
    }
  },
)

test.each([2, 4, 6])(
  'with %i options, tapping at once and copying loses to slow thinking',
  (count) => {
    const thinker = movesOf({ count, tookMs: 10_000, accuracy: 0.8, copies: true })
    expect(movesOf({ count, tookMs: 700, accuracy: 1 / count, copies: true })).toBeLessThan(thinker)
  },
)

test('guesses in a row wait longer and longer, and misses that took thought never do', () => {
  const list = Array.from({ length: 30 }, (_, at) => ({ text: `${at + 10} × 7`, answers: ['42'] }))
  const waitsOf = (times) => {
    const running = TestRace.started({ list, minutes: 60 })
    return times.map((tookMs) => {
      running.now = running.view('ana').me.readyAt ?? running.now
      running.run(running.next('ana'))
      running.now += tookMs
      running.run(running.next('ana', false))
      return running.view('ana').me.readyAt - running.now
    })
  }
  expect(waitsOf([0, 0, 0, 6000])).toEqual([8320, 11_320, 14_320, 3080])
  expect(waitsOf([6000, 6000, 6000, 0])).toEqual([3080, 3080, 3080, 8320])
  expect(Math.max(...waitsOf(Array(30).fill(0)))).toBe(20_320)
})
