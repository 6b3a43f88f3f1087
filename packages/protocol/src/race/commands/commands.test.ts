import { parseHouseRules, unwrap } from '@ladders/engine'
import { describe, expect, test } from 'vitest'
import { creation, UNINTERRUPTED } from '../../../test/kit.ts'
import { BOARD, TestRace } from '../../../test/race-kit.ts'
import * as any from '../../commands/index.ts'
import { RACE_LIMITS, timeLeft } from '../index.ts'
import * as race from './index.ts'

const left = (running) => timeLeft(running.view(null).clock, running.now)
const names = (running) => running.view('teacher').pupils.map(({ name }) => name)

describe('playing', () => {
  test('a right answer moves the token, and the goal starts another lap', () => {
    const running = TestRace.started({ rules: { dice: { faces: [3] } } })
    running.play('ana')
    expect(running.view(null).tokens[0]).toEqual({ seatId: 0, square: 9, via: 3 })
    running.play('ana')
    expect(running.view('ana').me).toMatchObject({ square: 0, laps: 1, lastTurn: { to: 12 } })
    running.play('ana')
    expect(running.view('ana').me).toMatchObject({ square: 9, laps: 1, right: 3, readyAt: null })
  })

  test('a wrong answer shows the right one, and the next roll has to wait', () => {
    const running = TestRace.started()
    running.run(race.roll('ana', 0))
    const { answers, explanation } = running.question('ana')
    running.run(running.next('ana', false))
    const { marked, readyAt, square } = running.view('ana').me
    expect(marked.marking).toMatchObject({ right: false, answer: answers[0], explanation })
    expect(square).toBe(0)
    running.now = readyAt - 1
    expect(running.run(race.roll('ana', 1))).toBe('not-ready')
    running.now = readyAt
    expect(running.run(race.roll('ana', 1))).toBe('ask')
    expect(running.view('ana').me).toMatchObject({ marked: null, readyAt: null })
  })

  test('the first answer stands', () => {
    const running = TestRace.started()
    running.run(race.roll('ana', 0))
    const [wrong, right] = [running.next('ana', false), running.next('ana')]
    expect([running.run(wrong), running.run(right)]).toEqual(['turn', 'unchanged'])
    expect(running.view('ana').me).toMatchObject({ answered: 1, right: 0 })
  })

  test('a missed question comes back after three others, and neighbours have other orders', () => {
    const running = TestRace.started()
    for (let roll = 0; roll < 5; roll++) for (const id of ['ana', 'bo']) running.play(id, roll > 0)
    const [ana, bo] = [0, 1].map((own) =>
      running.answers().flatMap(({ seat, question }) => (seat === own ? question : [])),
    )
    expect([new Set(ana).size, ana[4]]).toEqual([4, ana[0]])
    expect(bo).not.toEqual(ana)
    running.run(race.end('teacher'))
    expect(running.view('ana').me.missed).toMatchObject([
      { question: { text: `Question ${ana[0]}?` }, marking: { right: false } },
    ])
  })

  test('a choice comes before the question, which it does not show', () => {
    const running = TestRace.started({ rules: { dice: { faces: [2] }, choose: 'direction' } })
    running.play('ana')
    running.play('ana')
    expect(running.run(race.roll('ana', 2))).toBe('choose')
    expect(running.view('ana').me.open).not.toHaveProperty('question')
    expect(running.run(race.answer('ana', 2, 'y'))).toBe('nothing-asked')
    expect(running.run(race.choose('ana', 2, 5))).toBe('invalid-step')
    expect(running.run(race.choose('ana', 2, -2))).toBe('ask')
    expect(running.run(race.choose('ana', 2, 2))).toBe('unchanged')
    running.play('ana')
    expect(running.view('ana').me.square).toBe(2)
  })

  test('each move that cannot be made says why', () => {
    const running = new TestRace()
    running.run(race.join('ana', 'Ana'))
    expect(running.run(race.roll('ana', 0))).toBe('not-started')
    running.run(race.start('teacher'))
    expect(running.run(race.roll('teacher', 0))).toBe('not-seated')
    expect(running.run(race.roll('ana', 1))).toBe('turn-not-reached')
    expect(running.run(race.choose('ana', 0, 1))).toBe('no-choice')
    running.run(race.roll('ana', 0))
    expect(running.run(race.answer('ana', 0, ' '))).toBe('invalid-answer')
    expect(race.roll('ana', 0)(creation().game, 0).error.code).toBe('not-a-race')
  })

  test("a pupil who uses up their rolls uses up nobody else's", () => {
    const running = TestRace.started({ minutes: 1 })
    for (let roll = 0; roll < RACE_LIMITS.rollsAMinute; roll++) running.play('ana')
    expect([running.play('ana'), running.play('bo')]).toEqual(['out-of-rolls', 'turn'])
  })

  test('a seat whose rows are damaged stops, and the others race on', () => {
    const running = TestRace.started()
    for (const id of ['ana', 'bo', 'ana', 'bo']) running.play(id)
    const history = running.history()
    const game = race.applyRaceHistory(null, { ...history, turns: history.turns.slice(1) })
    expect(race.roll('ana', 0)(game, 0).error.code).toBe('game-damaged')
    expect(race.roll('bo', 2)(game, 0).value.decision.index).toBe(2)
  })

  test('a stored question that is not in the set damages its seat, and breaks no view', () => {
    const running = TestRace.started()
    running.run(race.roll('ana', 0))
    const history = running.history()
    const decisions = [{ ...history.decisions[0], drawn: 8 }]
    const game = race.applyRaceHistory(null, { ...history, decisions })
    expect(race.raceViewOf(game, 'ana', 0).me.open).toBeNull()
    expect(race.answer('ana', 0, 'y')(game, 0).error.code).toBe('game-damaged')
  })

  test('rules about turns and capture are left out, and named', () => {
    const effects = [2, 4].map((square) => ({ square, effect: 'skipTurn' }))
    const kept = { dice: { count: 2 }, finish: 'bounce', enterOn: [6], choose: 'die' }
    const given = { ...kept, extraRoll: { on: 'six' }, capture: true, playOn: true, ask: 'jumps' }
    const setup = race.raceSetupOf({ ...BOARD, effects }, unwrap(parseHouseRules(given)))
    expect(setup.dropped).toEqual(['extraRoll', 'capture', 'playOn', 'ask', 'skipTurn'])
    expect(JSON.stringify([setup.board, setup.rules])).toBe(
      JSON.stringify([BOARD, unwrap(parseHouseRules({ ...kept, ask: 'rolls' }))]),
    )
  })
})

describe('time', () => {
  test('it stands still in the lobby and in a pause, where an answer is taken but no roll', () => {
    const running = new TestRace()
    running.run(race.join('ana', 'Ana'))
    running.wait(500_000)
    running.run(race.start('teacher'))
    running.run(race.roll('ana', 0))
    running.wait(20_000)
    running.run(race.pause('teacher'))
    expect(running.wait(900_000)).toBe('unchanged')
    expect([running.play('ana'), running.play('ana')]).toEqual(['turn', 'race-paused'])
    running.run(race.resume('teacher'))
    expect(left(running)).toBe(100_000)
  })

  test('an answer that is on its way as the time runs out still counts', () => {
    const running = TestRace.started()
    for (const id of ['ana', 'bo']) running.run(race.roll(id, 0))
    const late = running.next('bo')
    expect(running.wait(120_000 + RACE_LIMITS.lastAnswersMs - 1)).toBe('unchanged')
    const inTime = running.next('ana')
    expect([running.run(inTime), running.play('ana')]).toEqual(['turn', 'game-over'])
    expect(running.wait(1)).toBe('ended')
    expect([running.run(inTime), running.run(late)]).toEqual(['unchanged', 'game-over'])
    expect(running.view('bo')).toMatchObject({
      status: 'finished',
      ending: 'time',
      me: { open: null, place: null },
    })
    expect(running.view('ana').me.place).toBe(1)
  })

  test('an outage costs none, even one that outlasts the race', () => {
    const running = TestRace.started()
    running.wait(30_000)
    running.play('ana')
    expect(running.wait(3_605_000, 3_630_000)).toBe('delayed')
    expect(left(running)).toBe(90_000)
    expect(running.wait(10_000, 3_630_000)).toBe('unchanged')
    expect(any.nextCheckOf(running.game, UNINTERRUPTED.timings)).toBe(running.now + 83_000)
  })

  test('a lobby expires, and a pause is abandoned', () => {
    const { lobbyMs, abandonMs } = UNINTERRUPTED.timings
    expect(new TestRace().wait(lobbyMs)).toBe('expired')
    const running = TestRace.started()
    running.run(race.pause('teacher'))
    expect(running.wait(abandonMs)).toBe('abandoned')
  })
})

describe('seats', () => {
  test('a typed name is checked as at a table', () => {
    const running = TestRace.started()
    const join = (name) =>
      running.run(race.join('cy', name, { isAbusive: (one) => one === 'Rude' }))
    expect([undefined, 'ＡＮＡ', 'Rude', 'Cy', 'Other'].map(join)).toEqual([
      'name-needed',
      'name-taken',
      'abusive-name',
      'joined',
      'unchanged',
    ])
    expect(running.run(race.join('teacher', 'Miss'))).toBe('is-teacher')
  })

  test('a hundred pupils get a hundred generated names, and the next finds the race full', () => {
    const running = new TestRace({ names: 'generated' })
    expect(running.run(race.start('teacher'))).toBe('no-pupils')
    for (let at = 0; at < 100; at++) running.run(race.join(`pupil ${at}`, 'Typed'))
    expect(new Set(names(running)).size).toBe(100)
    expect(running.run(race.join('late'))).toBe('game-full')
    running.run(race.remove('teacher', 5))
    expect(running.run(race.join('late'))).toBe('joined')
    expect(running.run(race.join('pupil 5'))).toBe('game-full')
  })

  test('generated names come from the given list, and are English once it runs out', () => {
    const running = new TestRace({ names: 'generated' })
    const rules = { madeUp: { players: ['Tigre Veloz'], bots: [] } }
    for (const pupil of ['ana', 'bo']) running.run(race.join(pupil, undefined, rules))
    expect(names(running)).toEqual(['Tigre Veloz', 'Happy Otter'])
  })

  test('a removed pupil is told, is kept out by the lock, and otherwise comes back as they were', () => {
    const running = TestRace.started()
    running.play('ana')
    const { square } = running.view('ana').me
    running.run(race.remove('teacher', 0))
    expect(running.view('ana')).toMatchObject({ departure: 'removed', tokens: [{ seatId: 1 }] })
    running.run(race.lock('teacher', true))
    expect(running.run(race.join('ana', 'Ana'))).toBe('race-locked')
    running.run(race.lock('teacher', false))
    running.run(race.join('ana', 'Anna'))
    expect(running.view('ana').me).toMatchObject({ seatId: 0, name: 'Anna', square, right: 1 })
  })

  test("one pupil's comings and goings use up neither seats nor the teacher's changes", () => {
    const running = TestRace.started()
    let joins = 1
    for (; running.run(race.remove('teacher', 0)) === 'removed'; joins++) {
      if (running.run(race.join('ana', 'Ana')) === 'too-many-changes') break
    }
    expect(joins).toBe(RACE_LIMITS.pupilChanges)
    expect(running.game).toMatchObject({
      seats: { length: 2 },
      race: { settings: { teacherChanges: 0 } },
    })
  })

  test('a teacher who is out of changes can still resume and end', () => {
    const running = TestRace.started()
    running.run(race.pause('teacher'))
    for (let at = 1; at < RACE_LIMITS.teacherChanges; at++)
      running.run(race.lock('teacher', at % 2 > 0))
    const commands = [race.lock('teacher', false), race.resume('teacher'), race.end('teacher')]
    expect(commands.map((one) => running.run(one))).toEqual([
      'too-many-changes',
      'resumed',
      'ended',
    ])
  })

  test('a seat moves with its open question, into a locked race, in place of a fresh one', () => {
    const running = TestRace.started()
    running.run(race.roll('ana', 0))
    const { open } = running.view('ana').me
    running.run(race.join('tablet', 'Ana again'))
    running.run(race.lock('teacher', true))
    running.run(race.offerSeat('teacher', 0, 'BCD234'))
    expect(running.run(race.claimSeat('tablet', 'bcd 234'))).toBe('claimed')
    expect(running.view('tablet').me).toMatchObject({ seatId: 0, name: 'Ana', open })
    expect(running.view('ana').departure).toBe('handed-over')
    expect(names(running)).toEqual(['Ana', 'Bo'])
    expect(running.run(race.claimSeat('bo', 'BCD234'))).toBe('invalid-token')
  })

  test('an offer stands for ten minutes', () => {
    const running = TestRace.started({ minutes: 60 })
    running.run(race.offerSeat('teacher', 0, 'BCD234'))
    expect(running.run(race.offerSeat('teacher', 0, 'FGH567'))).toBe('unchanged')
    running.wait(RACE_LIMITS.moveCodeMs)
    expect(running.run(race.claimSeat('tablet', 'BCD234'))).toBe('invalid-token')
    running.run(race.offerSeat('teacher', 0, 'FGH567'))
    expect(race.offerOf(running.game, 0, running.now).token).toBe('FGH567')
  })

  test.each([
    race.start('ana'),
    race.pause('ana'),
    race.resume('ana'),
    race.end('ana'),
    race.lock('ana', true),
    race.rename('ana', 0, 'Me'),
    race.remove('ana', 1),
    race.offerSeat('ana', 1, 'BCD234'),
    race.deleteReport('ana'),
  ])("a pupil has none of the teacher's controls (%#)", (command) => {
    expect(TestRace.started().run(command)).toBe('not-teacher')
  })

  test('only those who have moved lead, never over half of the class, and level ones share a place', () => {
    const running = TestRace.started({ rules: { dice: { faces: [2] } } })
    for (const id of ['cy', 'di', 'ed']) running.run(race.join(id, id))
    expect(running.view('teacher').leaders).toEqual([])
    for (const id of ['di', 'bo', 'ana', 'cy', 'cy']) running.play(id)
    expect(running.view('teacher').leaders).toEqual([
      { seatId: 2, place: 1 },
      { seatId: 3, place: 2 },
      { seatId: 1, place: 2 },
    ])
  })
})

describe('moderation', () => {
  test('a pupil who is banned or erased leaves the board, and no seat changes its number', () => {
    const running = new TestRace()
    for (const id of ['ana', 'bo', 'cy']) running.run(race.join(id, id))
    running.run(any.ban('ana'))
    running.run(any.erase('bo'))
    expect(running.view('teacher')).toMatchObject({ status: 'lobby', pupils: [{ seatId: 2 }] })
    expect(JSON.stringify([running.game.seats, running.game.departures])).not.toContain('"bo"')
  })

  test("an admin's name for a pupil outlasts the teacher's renaming, and joining again", () => {
    const running = TestRace.started()
    running.run(any.replaceName(0, 'Pupil'))
    expect(running.run(race.rename('teacher', 0, 'Ana'))).toBe('name-replaced')
    running.run(race.remove('teacher', 0))
    running.run(race.join('ana', 'Ana'))
    expect(names(running)).toEqual(['Pupil', 'Bo'])
  })

  test('banning the teacher stops the race and its clock', () => {
    const running = TestRace.started()
    running.wait(20_000)
    expect(running.run(any.ban('teacher'))).toBe('stopped')
    running.wait(20_000)
    expect([left(running), running.play('ana')]).toEqual([100_000, 'game-over'])
  })

  test("erasing the teacher takes the report, the questions and the pupils' names too", () => {
    const running = TestRace.started()
    running.play('ana', false)
    running.run(any.erase('teacher'))
    const { status, hostId, questions, seats } = running.game
    expect([status, hostId, questions]).toEqual(['abandoned', null, null])
    expect(seats).toMatchObject([1, 2].map((at) => ({ name: `Pupil ${at}`, userId: null })))
  })

  test('a teacher who signs in keeps the race', () => {
    const running = TestRace.started()
    running.run(any.transfer('teacher', 'account'))
    expect([running.view('account').role, running.view('teacher').role]).toEqual([
      'teacher',
      'onlooker',
    ])
  })

  test('the report can be deleted once the race is over, and is then refused', () => {
    const running = TestRace.started()
    expect(race.unlessReported(running.game, 'ana').error.code).toBe('not-teacher')
    expect(running.run(race.deleteReport('teacher'))).toBe('game-not-over')
    running.run(race.end('teacher'))
    expect(race.unlessReported(running.game, 'teacher')).toBeNull()
    running.run(race.deleteReport('teacher'))
    expect(race.unlessReported(running.game, 'teacher').error.code).toBe('report-deleted')
    expect(names(running)).toEqual(['Pupil 1', 'Pupil 2'])
  })

  test("the secret stays in until the end, and then a pupil's file has their own seat alone", () => {
    const running = TestRace.started()
    expect(race.raceFileOf(running.game, [], [0]).error.code).toBe('game-not-over')
    const seats = (userId) => race.exportableSeats(running.game, userId).value
    expect(['teacher', 'bo', 'stranger'].map(seats)).toEqual([[0, 1], [1], undefined])
  })
})
