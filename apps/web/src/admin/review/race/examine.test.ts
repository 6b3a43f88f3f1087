import { parseHouseRules, unwrap } from '@ladders/engine'
import { makeSetup } from '@ladders/protocol/commands'
import * as race from '@ladders/protocol/race/commands'
import { expect, it } from 'vitest'
import { examineRace } from './examine.ts'
import { raceEndingOf, raceTimelineOf } from './story.ts'

const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus']
const house = unwrap(parseHouseRules({ dice: { count: 2 }, choose: 'die', finish: 'pass' }))
const { board, rules } = race.raceSetupOf({ size: 12, jumps: [{ from: 3, to: 9 }] }, house)
const questions = { key: '', name: '', list: [{ text: '6 × 7', answers: ['42'] }] }
const plan = { requestKey: '', hostId: 'teacher', setup: makeSetup(board, rules), questions }
const steps = [unwrap(race.createRace({ ...plan, minutes: 9 }, 'BBBBBBBB', '07'.repeat(32), 0))]

function run(command) {
  const { value } = command(steps.at(-1).game, steps.length * 1000)
  if (value) steps.push(value)
}

// Each pupil plays six rolls, in turn, and Ana rolls a seventh that she never plays.
for (const name of NAMES) run(race.join(name, name))
run(race.start('teacher'))
for (let number = 0; number < 6; number++) {
  for (const [seat, name] of NAMES.entries()) {
    run(race.roll(name, number))
    run(race.choose(name, number, steps.at(-1).game.race.racers[seat].open.decision.faces[0]))
    run(race.answer(name, number, number === 5 && seat > 0 ? '0' : '42'))
  }
}
run(race.roll('Ana', 6))
run(race.end('teacher'))

const { game } = steps.at(-1)
const rolls = steps.flatMap(({ turn, record }) =>
  turn ? { ...record, from: turn.from, landed: turn.landed, to: turn.to } : [],
)
const decisions = steps.flatMap(({ decision }) => decision ?? [])
const evidence = {
  game: { ...game, rolls: 42, seatCount: 7 },
  race: { settings: game.race.settings },
  setup: { state: 'intact', board, rules },
  seats: game.seats.map((seat) => ({ ...seat, position: seat.id })),
  changes: steps.flatMap(({ change }) => change ?? []),
  refusals: [{ version: 20, request: 'roll', code: 'not-ready', seatId: 1 }],
  ...{ rolls, decisions },
}
const changed = (list, at, change) => list.with(at, { ...list.at(at), ...change })

it('plays each seat again, lap after lap, to where the server has it', () => {
  const exam = examineRace(evidence)
  expect(exam.faults).toEqual([])
  expect(exam.sound.map((own) => own.at(-1))).toMatchObject(
    game.race.racers.map(({ laps, square }) => ({ laps, square })),
  )
  expect(raceEndingOf(exam)).toMatch(/^Its teacher ended it .* 42 rolls by 7 pupils/)
})

it("tells the race's events, or one pupil's rolls by their own numbers", () => {
  const exam = examineRace(evidence)
  expect(raceTimelineOf(exam, null)).toHaveLength(11)
  const anas = raceTimelineOf(exam, 0)
  const played = anas.filter(({ type }) => type === 'race-roll')
  expect(played.map(({ roll, rolls }) => [roll.index, rolls])).toEqual(
    [0, 1, 2, 3, 4, 5].map((number) => [number, 7 * number + 1]),
  )
  expect(played.filter(({ endsLap }) => endsLap)).toHaveLength(game.race.racers[0].laps)
  expect(game.race.racers[0].laps).toBeGreaterThan(0)
  expect(anas.filter(({ isOpen }) => isOpen)).toMatchObject([{ decision: { index: 6 } }])
  expect(anas.some(({ type }) => type === 'refusal')).toBe(false)
})

const bosThird = decisions.findIndex(({ seat, index }) => seat === 1 && index === 2)
const running = { ...evidence.game, status: 'playing', secret: null }

it.each([
  ['a changed face', { rolls: changed(rolls, 15, { faces: [7, 7] }) }, 38, /^Roll 3 of Bo shows 7/],
  [
    'a changed face while the secret is hidden',
    { rolls: changed(rolls, 15, { faces: [7, 7] }), game: running },
    38,
    /^Roll 3 of Bo fell as/,
  ],
  [
    'a changed move',
    { rolls: changed(rolls, 15, { to: 99 }) },
    38,
    /^Roll 3 of Bo does not follow/,
  ],
  ['a changed mark', { rolls: changed(rolls, 15, { right: false }) }, 38, /^Roll 3 of Bo does not/],
  [
    "another roll's decision",
    { decisions: changed(decisions, bosThird, { index: 1 }) },
    38,
    /^Roll 3 of Bo has the record/,
  ],
  ['a lost roll', { rolls: rolls.toSpliced(15, 1) }, 15, /^Roll 16 of 42 is missing/],
  [
    'a changed open roll',
    { decisions: changed(decisions, -1, { faces: [7, 7] }) },
    42,
    /^Roll 7 of Ana shows 7/,
  ],
  ['a seat that never was', { decisions: changed(decisions, -1, { seat: 9 }) }, 42, /seat 10/],
  ['another secret', { game: { ...evidence.game, secret: 'x' } }, 42, /does not match its hash/],
  ['a lost seat', { seats: evidence.seats.slice(1) }, 0, /recorded with 7 seats/],
  ['lost settings', { race: { settings: null } }, 42, /settings are missing/],
])('finds %s', (_, damage, replayed, words) => {
  const exam = examineRace({ ...evidence, ...damage })
  expect(exam.faults.map((fault) => fault.words)).toEqual([expect.stringMatching(words)])
  expect(exam.sound.flat()).toHaveLength(replayed)
  expect(raceTimelineOf(exam, 1).filter((line) => 'roll' in line).length).toBeGreaterThan(4)
})

it('names only the first few pupils whose rolls are at fault', () => {
  const { faults } = examineRace({ ...evidence, rolls: rolls.map((roll) => ({ ...roll, to: 99 })) })
  expect(faults.map(({ roll }) => roll)).toEqual([1, 2, 3, 4, 5, undefined])
  expect(faults[5].words).toContain('2 more pupils')
})
