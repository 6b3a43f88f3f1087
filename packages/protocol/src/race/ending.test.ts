import { expect, test } from 'vitest'
import { TestRace } from '../../test/race-kit.ts'
import * as race from './commands/index.ts'
import { raceMinutes } from './index.ts'

test('a pupil who is level with the last leader shares that place, and nobody behind has one', () => {
  const running = TestRace.started({ rules: { dice: { faces: [2] } } })
  const pupils = ['ana', 'bo', 'cy', 'di']
  for (const id of ['cy', 'di']) running.run(race.join(id, id))
  for (const id of ['ana', 'ana', 'ana', 'bo', 'bo', 'cy', 'cy', 'di']) running.play(id)
  expect(running.view('cy').me.place).toBeNull()
  running.run(race.end('teacher'))
  expect(pupils.map((id) => running.view(id).me.place)).toEqual([1, 2, 2, null])
  expect(running.view('teacher').leaders).toHaveLength(2)
})

test.each([
  [5_000, 1],
  [200_000, 3],
  [220_000, 4],
  [700_000, 10],
])(
  'a race of 10 minutes that is ended after %i ms of play lasted %i, without its pause',
  (ms, n) => {
    const running = TestRace.started({ minutes: 10 })
    running.run(race.pause('teacher'))
    running.now += 120_000
    running.run(race.resume('teacher'))
    running.now += ms
    expect(raceMinutes(running.view('teacher'))).toBe(10)
    running.run(race.end('teacher'))
    expect(raceMinutes(running.view('teacher'))).toBe(n)
  },
)

test('a race that never started lasted no minutes', () => {
  const running = new TestRace()
  running.run(race.end('teacher'))
  expect(raceMinutes(running.view('teacher'))).toBe(0)
})
