import { unwrap } from '@ladders/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { creation, given, lobby, playing, setupOf, UNINTERRUPTED, when } from '../../test/kit.ts'
import { applyEvent, clockDeadline, markingMs, pauseMs, readingMs } from '../index.ts'
import * as commands from './index.ts'

const { answer, choose, configure, leave, roll, stop } = commands
const list = Array.from({ length: 9 }, (_, n) => ({
  text: `Question ${n}`,
  answers: [`secret ${n}`],
  explanation: `Because of secret ${n}.`,
}))
const questions = { key: 'the-key', name: 'Nine', list }
const empty = { size: 40, jumps: [] }
const setup = setupOf({ dice: { faces: [2] }, ask: 'rolls' }, empty)
const before = playing({ setup, questions })
const open = given(before, roll('ana', 0))
const rightIn = (game) => commands.openQuestion(game).answers[0]
const options = (more) => ({ ...commands.DEFAULT_OPTIONS, ...more })

test.each([
  ['an answer', open, answer('ana', 0, 'x'), 'turn'],
  ['a blank answer', open, answer('ana', 0, ''), 'invalid-answer'],
  ["another's answer", open, answer('bo', 0, 'x'), 'not-your-turn'],
  ['an answer before its roll', before, answer('ana', 0, 'x'), 'nothing-asked'],
  ['an answer for a later roll', open, answer('ana', 1, 'x'), 'turn-not-reached'],
  ['a second answer', given(open, answer('ana', 0, 'x')), answer('ana', 0, 'y'), 'unchanged'],
  ['the same roll again', open, roll('ana', 0), 'unchanged'],
  ['a choice in place of an answer', open, choose('ana', 0, 2), 'no-choice'],
  ['an answer after a stop', given(open, stop), answer('ana', 0, 'x'), 'game-over'],
  ['a start with no questions', lobby({ setup }), commands.start('ana'), 'has-no-questions'],
  [
    'other questions in mid-game',
    open,
    configure('ana', { setup, questions: { ...questions, key: 'other' } }, {}),
    'already-started',
  ],
  [
    'worse bots in mid-game',
    open,
    configure('ana', open, { options: { botAccuracy: 0.1 } }),
    'already-started',
  ],
  [
    'a clock in mid-game',
    open,
    configure('ana', open, { options: { clockSeconds: 9 } }),
    'configured',
  ],
])('%s comes to what it should', (_, game, command, outcome) => {
  expect(when(game, command)).toBe(outcome)
})

test('an abusive answer counts as wrong and is not kept, unless it is the right one', () => {
  const record = (text) => unwrap(answer('ana', 0, text, { isAbusive: () => true })(open, 0)).record
  expect(record('rude')).toMatchObject({ right: false, answeredBy: 'player' })
  expect(record('rude').answer).toEqual({ question: open.openRoll.drawn })
  expect(record(rightIn(open)).answer.given).toBe(rightIn(open))
})

/** The step that the server takes at a game's deadline, and no sooner. */
function unasked(game) {
  const meet = commands.meetDeadline(UNINTERRUPTED, ({ state }) => state.decision.options[0].step)
  const due = commands.deadlineOf(game, UNINTERRUPTED)
  expect(when(game, meet, due - 1)).toBe('unchanged')
  return { due, ...unwrap(meet(game, due)) }
}

test('the clock leaves time to read, and a question that is left is wrong', () => {
  expect(commands.deadlineOf(open, UNINTERRUPTED)).toBeNull()
  const clocked = { ...open, options: options({ clockSeconds: 5 }), waitingSince: 1e6 }
  const { due, record } = unasked(clocked)
  const info = commands.infoOf(clocked, 'ana')
  expect(due).toBe(1e6 + pauseMs(open.state) + readingMs(info.openRoll.question) + 5000)
  expect(clockDeadline({ ...info, turns: [] })).toBe(due)
  const missed = { right: false, by: 'player', answeredBy: 'clock' }
  expect(record).toMatchObject(missed)
  expect(unasked(given(open, leave('ana'))).record).toMatchObject(missed)
})

test('the server waits for a marking to be read before it plays on', () => {
  const waitAfter = (text) => unasked(given(open, leave('bo'), answer('ana', 0, text))).due
  const marking = { explanation: list[0].explanation }
  expect(waitAfter('x')).toBeGreaterThan(markingMs({ right: false, marking }))
  expect(waitAfter('x')).toBeGreaterThan(waitAfter(rightIn(open)))
})

/** The share right of the server's first answer, over many games. None may use up a question. */
function shareRight(game, answeredBy) {
  const rights = Array.from({ length: 1000 }, (_, n) => {
    const secret = n.toString(16).padStart(64, '0')
    const rolled = unasked({ ...game, secret }).game
    const step = unasked(rolled)
    expect(commands.infoOf(rolled, null).openRoll.question).toBeUndefined()
    expect([step.record.answeredBy, step.record.answer]).toEqual([answeredBy, undefined])
    expect(step.game.deck).toBe(game.deck)
    expect(unasked(rolled).record).toEqual(step.record)
    return step.record.right
  })
  return rights.filter(Boolean).length / rights.length
}

test('bots answer by their accuracy, the absent by halves, and any seat as usual past its limit', () => {
  const seats = [{ bot: true }, { name: 'Ana' }]
  const bot = (botAccuracy) =>
    playing({ setup, questions, seats, options: options({ botAccuracy }) })
  expect(shareRight(bot(1), 'bot')).toBe(1)
  expect(shareRight(bot(0.2), 'bot')).toBeCloseTo(0.2, 1)
  expect(shareRight(given(before, leave('ana')), 'clock')).toBeCloseTo(0.5, 1)
  expect(shareRight({ ...bot(0.2), answerCounts: [100] }, 'limit')).toBeCloseTo(0.75, 1)
})

test('players who only ever answer wrongly are asked 100 questions, and the game then ends', () => {
  let game = before
  while (game.status === 'playing') {
    const [{ userId }, index] = [game.seats[game.state.seat], game.state.rolls]
    if (!game.openRoll) game = given(game, roll(userId, index))
    else if (commands.openQuestion(game)) game = given(game, answer(userId, index, 'x'))
    else {
      expect(game.answerCounts[game.state.seat]).toBeGreaterThanOrEqual(100)
      expect(when(game, answer(userId, index, 'x'))).toBe('nothing-asked')
      game = unasked(game).game
    }
  }
  expect(game.state.rolls).toBeGreaterThan(200)
  expect(game.state.rolls).toBeLessThan(280)
})

test('rows rebuild the game at every version, views follow it, and no answer is told early', () => {
  const rules = { dice: { count: 2, sides: 3 }, choose: 'die', finish: 'pass' }
  const board = {
    size: 20,
    jumps: [
      { from: 3, to: 9 },
      { from: 11, to: 2 },
    ],
  }
  const seats = [{ name: 'Red' }, { name: 'Blue' }, { bot: true }]
  const rights = fc.array(fc.boolean(), { minLength: 7, maxLength: 7 })
  fc.assert(
    fc.property(fc.constantFrom('rolls', 'jumps'), rights, fc.nat(), (ask, knows, luck) => {
      const first = creation({
        setup: setupOf({ ...rules, ask }, board),
        questions,
        seats,
        start: true,
      })
      let { game } = first
      let view = applyEvent(null, commands.eventOf(first, null))
      const rows = { turns: [], decisions: [], changes: [] }
      let step = unwrap(commands.contribute('ana', String(luck).padStart(64, '0'))(game, 0))
      while (step.game.status === 'playing' && step.game.version < 60) {
        game = step.game
        const event = commands.eventOf(step, null)
        view = applyEvent(view, event)
        const info = commands.infoOf(game, null)
        expect(view).toMatchObject({ state: info.state, openRoll: info.openRoll, mismatch: null })
        const told = [info, event.type === 'turn' && event.marking ? null : event]
        expect(JSON.stringify(told)).not.toMatch(/secret \d|the-key|drawn/)

        for (const [kind, more] of Object.entries(commands.versionsOf(step)))
          rows[kind].push(...more)
        expect(commands.applyHistory(null, { head: game, body: game, ...rows })).toEqual(game)

        const { rolls, seat, decision } = game.state
        const next = !decision
          ? roll('ana', rolls)
          : decision.kind === 'choice'
            ? choose('ana', rolls, decision.options.at(-1).step)
            : (now, at) => answer('ana', rolls, knows[rolls % 7] ? rightIn(now) : 'x')(now, at)
        step = game.seats[seat].bot ? unasked(game) : unwrap(next(game, 0))
      }
    }),
    { seed: 16, numRuns: 12 },
  )
})
