import { verifyRace } from '@ladders/fair-dice'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SECRET } from '../../test/kit.ts'
import { lesson, PEOPLE, QUESTIONS, TestRace } from '../../test/race-kit.ts'
import * as race from './commands/index.ts'
import { applyRaceEvent } from './index.ts'

function inAnyLesson(check, ...more) {
  fc.assert(fc.property(fc.noShrink(lesson), ...more, check), { seed: 7, numRuns: 40 })
}

test('the rows fold to the race as it was played, at once or from any version', () => {
  inAnyLesson(({ running }, cut) => {
    const length = 1 + (cut % running.steps.length)
    const part = race.applyRaceHistory(null, running.history(length))
    expect(part).toEqual(running.steps[length - 1].game)
    expect(race.applyRaceHistory(part, running.history())).toEqual(running.game)
  }, fc.nat())
})

test('a command that is sent again takes no second version', () => {
  inAnyLesson(({ running, commands }) => {
    commands.forEach((command, at) => {
      const { game } = running.steps[at]
      expect(command(game, game.waitingSince)).toEqual({ ok: true, value: null })
    })
  })
})

test('a move that is sent again, however much later, counts once', () => {
  inAnyLesson(({ running, commands }) => {
    commands.forEach((command, at) => {
      const { change, game, record, decision } = running.steps[at]
      if (change) return
      const { seat } = record ?? decision
      const { userId } = game.seats[seat]
      for (const later of running.steps.slice(at)) {
        if (later.game.seats[seat].userId !== userId) break
        expect(command(later.game, later.game.waitingSince).value ?? null).toBeNull()
      }
    })
  })
})

test("events keep everyone's view equal to a fresh one, however many versions each covers", () => {
  inAnyLesson(
    ({ running }, stride) => {
      const games = running.steps.filter((_, at) => at % stride === 0).map(({ game }) => game)
      for (const userId of PEOPLE) {
        let view = applyRaceEvent(null, race.raceViewEvent(games[0], userId, 0))
        games.slice(1).forEach((game, at) => {
          const now = game.waitingSince
          view = race.raceEventsBetween(games[at], game, userId, now).reduce(applyRaceEvent, view)
          expect(unversioned(view)).toEqual(unversioned(race.raceViewOf(game, userId, now)))
        })
      }
    },
    fc.integer({ min: 1, max: 7 }),
  )
})

function unversioned(view) {
  return { ...view, version: 0, ...(view.me && { me: { ...view.me, version: 0 } }) }
}

test("nobody is sent an answer that they have not earned, or anything of another's but a square", () => {
  let markings = 0
  inAnyLesson(({ running: { steps } }) => {
    steps.slice(1).forEach(({ game }, at) => {
      const played = steps.slice(0, at + 2).flatMap(({ record }) => (record?.answer ? record : []))
      for (const userId of PEOPLE) {
        const view = race.raceViewOf(game, userId, 0)
        const events = race.raceEventsBetween(steps[at].game, game, userId, 0)
        const sent = JSON.stringify([view, events])
        const own = played.filter(({ seat }) => seat === view.me?.seatId)
        for (const [, index] of sent.matchAll(/(?:secret|because) (\d)!/g)) {
          expect(own.map(({ answer }) => answer.question)).toContain(Number(index))
          markings++
        }
        for (const [given] of sent.matchAll(/guess by \w+\./g)) {
          expect(own.map(({ answer }) => answer.given)).toContain(given)
        }
        expect(sent).not.toMatch(new RegExp(`${SECRET}|frozen-key|TOKEN|"answers"|userId`))
        const others = JSON.stringify([view, events], (key, value) => (key === 'me' ? 0 : value))
        expect(others).not.toMatch(/"right"|"faces"|Question/)
        if (view.role !== 'teacher') expect(others).not.toMatch(/"(name|laps|answered|leaders)"/)
      }
    })
  })
  expect(markings).toBeGreaterThan(100)
})

test("a roll and a wrong answer tell a pupil's classmates nothing", () => {
  const running = TestRace.started()
  const before = running.game
  running.play('ana', false)
  for (const userId of ['bo', null]) {
    expect(race.raceEventsBetween(before, running.game, userId, 0)).toEqual([])
  }
})

test("neither latecomers, nor anyone's pace or answers, change a seat's dice", () => {
  const alone = TestRace.started()
  const dice = [0, 1].map((seat) => {
    for (let roll = 0; roll < 60; roll++) alone.play(['ana', 'bo'][seat])
    return facesOf(alone, seat)
  })
  expect(dice[0]).not.toEqual(dice[1])
  const moves = fc.array(fc.tuple(fc.nat(3), fc.boolean()), { minLength: 20, maxLength: 50 })
  const check = (some) => {
    const running = TestRace.started({ minutes: 60 })
    for (const [who, right] of some) {
      const userId = ['ana', 'bo', 'cy', 'di'][who]
      running.run(race.join(userId, userId))
      running.play(userId, right)
    }
    for (const seat of [0, 1]) {
      const faces = facesOf(running, seat)
      expect(faces).toEqual(dice[seat].slice(0, faces.length))
    }
  }
  fc.assert(fc.property(moves, check), { seed: 7, numRuns: 20 })
})

function facesOf(running, seat) {
  return running.history().turns.flatMap((turn) => (turn.seat === seat ? turn.faces : []))
}

test("every race's file verifies, and holds no name, question or answer", () => {
  inAnyLesson(({ running: { game, steps } }) => {
    const turns = steps.flatMap(({ turn }) => turn ?? [])
    const all = game.seats.map(({ id }) => id)
    const { value: file } = race.raceFileOf(game, turns, all)
    expect(verifyRace(file, { commitment: game.commitment }).error).toBeUndefined()
    expect(file.seats.flatMap((seat) => seat.turns)).toHaveLength(game.race.rolls)
    expect(JSON.stringify(file)).not.toMatch(/Ana|Name of|Question|secret \d|guess|because/)
  })
})

test('the report counts each answer once for its pupil and once for its question', () => {
  inAnyLesson(({ running }) => {
    const { game } = running.steps.findLast((step) => step.game.questions)
    const report = race.reportOf(game, running.answers())
    const total = (rows) => rows.reduce((sum, { answered }) => sum + answered, 0)
    expect([report.answered, total(report.pupils), total(report.questions)]).toEqual(
      Array(3).fill(game.race.answered),
    )
    for (const { seatId, right } of report.pupils)
      expect(right).toBe(game.race.racers[seatId].right)
    for (const { index, text } of report.questions) expect(text).toBe(QUESTIONS[index].text)
  })
})
