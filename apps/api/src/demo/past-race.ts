import {
  parseHouseRules,
  type RandomSource,
  randomBelow,
  randomFraction,
  unwrap,
} from '@ladders/engine'
import { builtInBoard } from '@ladders/engine/boards'
import { type Arithmetic, arithmeticQuestions } from '@ladders/engine/questions'
import {
  type ChangeStep,
  type Command,
  DEFAULT_GAME_TIMINGS,
  type FullGame,
  makeSetup,
  meetDeadline,
} from '@ladders/protocol/commands'
import * as race from '@ladders/protocol/race/commands'
import { replyOf } from '../games/refusals.ts'
import { listOf } from '../questions/store.ts'
import { type DemoPlayer, madeUpCode, madeUpSecret } from './players.ts'

const TABLES: Arithmetic = { kind: 'times', tables: [6, 7, 8] }
const TICK_MS = 250
const UNWATCHED = { timings: DEFAULT_GAME_TIMINGS, outageEnd: 0 }

/** One version of a race. */
export type RaceStep = ChangeStep | race.RaceTurnStep | race.RaceDecisionStep

/** What a past race starts from. */
export interface PastRaceOptions {
  readonly random: RandomSource
  readonly teacher: DemoPlayer
  /** One whose name is taken stays out. */
  readonly pupils: readonly DemoPlayer[]
  readonly minutes: number
  readonly createdAt: number
}

/** Every version of a race on the times tables, which is run until its time is up. */
export function playPastRace(options: PastRaceOptions): RaceStep[] {
  const { random, teacher, pupils, minutes } = options
  const house = unwrap(parseHouseRules({ finish: 'pass' }))
  const { board, rules } = race.raceSetupOf(builtInBoard('classic').toJSON(), house)
  const list = arithmeticQuestions(TABLES)
  const questions = { key: listOf(list).key, name: 'Times tables', list, arithmetic: TABLES }
  const code = madeUpCode(random)
  const plan = { requestKey: code, hostId: teacher.id, setup: makeSetup(board, rules), questions }
  let now = options.createdAt
  const created = race.createRace(
    { ...plan, minutes, names: 'typed' },
    code,
    madeUpSecret(random),
    now,
  )
  const steps: RaceStep[] = [unwrap(replyOf(created))]
  let game: FullGame = steps[0]!.game

  /** What is refused, such as a roll during the wait after a wrong answer, is simply not done. */
  function run(command: Command): void {
    const result = command(game, now)
    if (!result.ok || !result.value) return
    steps.push(result.value as RaceStep)
    game = result.value.game
  }

  function moveOf(userId: string, seat: number): Command {
    const { rolls, open } = game.race!.racers[seat]!
    if (!open) return race.roll(userId, rolls)
    const answer = Number(list[open.drawn!]!.answers[0])
    const isRight = randomFraction(random) < 0.6 + (seat % 8) / 20
    return race.answer(userId, rolls, `${isRight ? answer : answer + 1 + randomBelow(random, 3)}`)
  }

  for (const { id, name } of pupils) {
    now += randomBelow(random, 3000)
    run(race.join(id, name))
  }
  run(race.start(teacher.id))
  const nextAt = game.seats.map(() => now)
  while (game.status === 'playing') {
    now += TICK_MS
    run(meetDeadline(UNWATCHED))
    for (const { id, userId } of game.seats) {
      if (now < nextAt[id]!) continue
      run(moveOf(userId!, id))
      nextAt[id] = now + (game.race!.racers[id]!.open ? 3000 : 1000) + randomBelow(random, 4000)
    }
  }
  return steps
}
