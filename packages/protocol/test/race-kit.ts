import { parseHouseRules, unwrap } from '@ladders/engine'
import fc from 'fast-check'
import * as any from '../src/commands/index.ts'
import * as race from '../src/race/commands/index.ts'
import { SECRET, UNINTERRUPTED } from './kit.ts'

export const BOARD = {
  size: 12,
  jumps: [
    { from: 3, to: 9 },
    { from: 11, to: 2 },
  ],
}

/** Every other one has options. Only a marking may hold `secret` or `because`. */
export const QUESTIONS = Array.from({ length: 8 }, (_, at) => ({
  text: `Question ${at}?`,
  ...(at % 2 ? { answers: [`secret ${at}!`] } : { options: ['x', 'y', 'z'], answers: ['y'] }),
  explanation: `because ${at}!`,
}))

/** The step that creates a race of two minutes, at time 0. */
function raceCreation({ rules = {}, board = BOARD, list = QUESTIONS, ...more } = {}) {
  const chosen = race.raceSetupOf(board, unwrap(parseHouseRules({ finish: 'pass', ...rules })))
  const plan = {
    requestKey: '',
    hostId: 'teacher',
    setup: any.makeSetup(chosen.board, chosen.rules),
    questions: { key: 'frozen-key', name: 'Capitals', list },
    minutes: 2,
    names: 'typed',
    ...more,
  }
  return unwrap(race.createRace(plan, 'BBBBBBBB', SECRET, 0))
}

/** A race as a server runs it: with a clock, and with every step kept. */
export class TestRace {
  now = 0
  steps = []

  constructor(options = {}) {
    this.steps.push(raceCreation(options))
  }

  /** Ana and Bo are racing. */
  static started(options = {}) {
    const running = new TestRace(options)
    running.run(race.join('ana', 'Ana'))
    running.run(race.join('bo', 'Bo'))
    running.run(race.start('teacher'))
    return running
  }

  get game() {
    return this.steps.at(-1).game
  }

  /** Gives a refusal's code, `unchanged`, `turn`, `choose`, `ask` or the kind of change. */
  run(command) {
    const result = command(this.game, this.now)
    if (!result.ok) return result.error.code
    if (!result.value) return 'unchanged'
    this.steps.push(result.value)
    return result.value.change?.kind ?? result.value.decision?.kind ?? 'turn'
  }

  wait(ms, outageEnd = 0) {
    this.now += ms
    return this.run(any.meetDeadline({ ...UNINTERRUPTED, outageEnd }))
  }

  view(userId) {
    return race.raceViewOf(this.game, userId, this.now)
  }

  /** The open question of a pupil, answers and all. */
  question(userId) {
    const text = this.view(userId).me?.open?.question?.text
    return this.game.questions?.list.find((question) => question.text === text)
  }

  /** Whichever move is due from a pupil. A wrong typed answer names them. */
  next(userId, right = true) {
    const { rolls = 0, open } = this.view(userId).me ?? {}
    if (!open) return race.roll(userId, rolls)
    if (open.kind === 'choice') return race.choose(userId, rolls, open.options.at(right - 1).step)
    const { options, answers } = this.question(userId)
    const wrong = options?.find((option) => !answers.includes(option)) ?? `guess by ${userId}.`
    return race.answer(userId, rolls, right ? answers[0] : wrong)
  }

  /** Waits until a pupil may roll, and plays that roll through. */
  play(userId, right = true) {
    this.now = Math.max(this.now, this.view(userId).me.readyAt ?? 0)
    let outcome: string
    do outcome = this.run(this.next(userId, right))
    while (outcome === 'choose' || outcome === 'ask')
    return outcome
  }

  /** What a database would give of the first `length` versions. */
  history(length = this.steps.length) {
    const steps = this.steps.slice(0, length)
    const { setup, questions, seats, departures, commitment, secret, ...rest } = steps.at(-1).game
    const { id, code, requestKey, version, status, hostId, options, boardAuthorId } = rest
    const { choiceLimit, questionLimit, rematch, follows } = rest
    const { createdAt, startedAt, endedAt, waitingSince } = rest
    return {
      head: {
        ...{ id, code, requestKey, version, status, hostId, options, boardAuthorId },
        ...{ choiceLimit, questionLimit, rematch, follows },
        ...{ createdAt, startedAt, endedAt, waitingSince },
      },
      body: { setup, questions, seats, departures, commitment, secret },
      settings: rest.race.settings,
      turns: steps.flatMap((step) => step.record ?? []),
      decisions: steps.flatMap((step) => step.decision ?? []),
      changes: steps.flatMap((step) => step.change ?? []),
    }
  }

  answers() {
    return this.history().turns.flatMap(({ seat, right, answer }) =>
      answer ? { seat, right, ...answer } : [],
    )
  }
}

const PUPILS = ['ana', 'bo', 'cy', 'di']
export const PEOPLE = ['teacher', ...PUPILS, 'tablet', null]

const pupil = fc.constantFrom(...PUPILS, 'tablet')
const seat = fc.nat(3)
const act = (weight, make, ...inputs) => ({
  weight,
  arbitrary: fc.tuple(...inputs).map((values) => (running) => make(running, ...values)),
})

/** Anything that can happen in a lesson, as a function from the race to a command. */
const action = fc.oneof(
  act(80, (running, who, right) => running.next(who, right), pupil, fc.boolean()),
  act(8, (_, who) => race.join(who, `Name of ${who}`), pupil),
  act(2, (_, id) => race.remove('teacher', id), seat),
  act(2, (_, id) => race.rename('teacher', id, `Renamed ${id}`), seat),
  act(2, (_, id) => race.offerSeat('teacher', id, `TOKEN${id}`), seat),
  act(3, (_, who, id) => race.claimSeat(who, `TOKEN${id}`), pupil, seat),
  act(1, (_, locked) => race.lock('teacher', locked), fc.boolean()),
  act(1, () => race.pause('teacher')),
  act(4, () => race.resume('teacher')),
  act(1, (_, who) => any.ban(who), pupil),
  act(1, (_, who) => any.erase(who), pupil),
  act(1, (_, who, other) => any.transfer(who, other === who ? 'teacher' : other), pupil, pupil),
)

const ending = fc.constantFrom(
  [race.end('teacher'), race.eraseNames],
  [race.end('teacher'), race.deleteReport('teacher')],
  [any.stop],
  [any.erase('teacher')],
)

/** A whole lesson. Its `commands[n]` took `steps[n]`. */
export const lesson = fc
  .tuple(
    fc.constantFrom(
      {},
      { finish: 'exact' },
      { dice: { count: 2 }, choose: 'die', enterOn: [5, 6] },
    ),
    fc.array(fc.tuple(action, fc.nat(3000)), { minLength: 40, maxLength: 120 }),
    ending,
  )
  .map(([rules, actions, last]) => {
    const running = TestRace.started({ rules })
    const commands = []
    const run = (command) => {
      const place = running.steps.length
      running.run(command)
      if (running.steps.length > place) commands[place] = command
    }
    for (const [make, ms] of actions) {
      running.wait(ms)
      run(make(running))
    }
    last.forEach(run)
    return { running, commands }
  })
