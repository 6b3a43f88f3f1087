import { minutesForRolls } from '@ladders/analysis'
import { ok } from '@ladders/engine'
import type { Question } from '@ladders/engine/questions'
import { digest, type FullGame, type GameQuestions } from '@ladders/protocol/commands'
import { mostMissed, RACE_LIMITS, type RacePlan } from '@ladders/protocol/race'
import {
  createRace,
  linkRematch,
  type NewRace,
  type RaceGame,
  raceSetupOf,
} from '@ladders/protocol/race/commands'
import { englishAsking } from '@ladders/text/asking'
import type { Player } from '../games/access.ts'
import { createGameOnce } from '../games/creation.ts'
import type { Dependencies } from '../games/dependencies.ts'
import { freeze } from '../games/questions.ts'
import { type Reply, refused } from '../games/refusals.ts'
import { sharedSetup } from '../games/setups.ts'
import { Queues } from '../requests/concurrency.ts'
import type { CreateInput, PlanInput } from './inputs.ts'
import type { Reports } from './reports.ts'
import { readRaceCounts } from './store.ts'
import { PLAIN_RACE_RULES, type SuitedBoards } from './suited-boards.ts'

/** A lap takes this share of the time, so that most pupils finish one, and few finish two. */
const LAP_SHARE = 0.8

type Course = Pick<FullGame, 'setup' | 'boardAuthorId'> &
  Pick<RacePlan, 'dropped' | 'questionsEach' | 'laps'>

/** How a race comes to be. */
export class RaceCreation {
  readonly #deps: Dependencies
  readonly #boards: SuitedBoards
  readonly #reports: Reports
  /** One person's requests take turns, or many at once would all pass the limits. */
  readonly #queues = new Queues()

  constructor(deps: Dependencies, boards: SuitedBoards, reports: Reports) {
    this.#deps = deps
    this.#boards = boards
    this.#reports = reports
  }

  /** What `create` would make. It stores nothing. */
  async plan(player: Player, input: PlanInput): Promise<Reply<RacePlan>> {
    const count = await this.#countQuestions(player, input.questions)
    if (!count.ok) return count
    const course = await this.#courseOf(player, input)
    if (!course.ok) return course
    const { setup, boardAuthorId: _, ...figures } = course.value
    const { boardJson: board, houseRules: rules } = setup
    return ok({ board, rules, questionCount: count.value, ...figures })
  }

  create(player: Player, input: CreateInput): Promise<Reply<RaceGame>> {
    const { prisma, access } = this.#deps
    const { userId } = player
    const requestKey = digest(`race ${userId} ${input.requestId}`)
    return this.#queues.run(userId, async () => {
      const made = await createGameOnce(this.#deps, userId, {
        count: () => readRaceCounts(prisma, userId, requestKey),
        find: (code) => access.currentRace(null, code),
        makePlan: () => this.#newRace(player, input, requestKey),
        open: createRace,
      })
      if (made.ok && 'missedIn' in input.questions) {
        const { missedIn } = input.questions
        await access.changeRace(player, missedIn, 'rematch', linkRematch(userId, made.value.code))
      }
      return made as Reply<RaceGame>
    })
  }

  async #newRace(player: Player, input: CreateInput, requestKey: string): Promise<Reply<NewRace>> {
    const course = await this.#courseOf(player, input)
    if (!course.ok) return course
    const questions = await this.#freezeQuestions(player, input.questions)
    if (!questions.ok) return questions
    const { setup, boardAuthorId } = course.value
    const { minutes, names } = input
    const plan = { requestKey, hostId: player.userId, setup, boardAuthorId, minutes, names }
    return ok({ ...plan, questions: questions.value })
  }

  async #courseOf({ userId }: Player, input: PlanInput): Promise<Reply<Course>> {
    const { chooseSetup, playability } = this.#deps
    const rolls = input.minutes / minutesForRolls(1, 1)
    const suited = sharedSetup(await this.#boards.forLap(LAP_SHARE * rolls), PLAIN_RACE_RULES)
    const choice = { board: input.board, rules: input.rules }
    const chosen = await chooseSetup(userId, choice, { setup: suited, boardAuthorId: null })
    if (!chosen.ok) return chosen
    const { setup, boardAuthorId } = chosen.value
    const { board, rules, dropped } = raceSetupOf(setup.boardJson, setup.houseRules)
    const lap = await playability.check(board, rules, { players: 1, userId })
    if (!lap.ok) return lap
    const figures = { questionsEach: Math.round(rolls), laps: rolls / lap.value }
    return ok({ setup: sharedSetup(board, rules), boardAuthorId, dropped, ...figures })
  }

  async #countQuestions(player: Player, source: PlanInput['questions']): Promise<Reply<number>> {
    if (!('missedIn' in source)) return this.#deps.questions.count(source, player.userId)
    const missed = await this.#missedIn(player, source.missedIn)
    return missed.ok ? ok(missed.value.list.length) : missed
  }

  async #freezeQuestions(
    player: Player,
    source: PlanInput['questions'],
  ): Promise<Reply<GameQuestions>> {
    if (!('missedIn' in source)) return freeze(this.#deps, player, source)
    const missed = await this.#missedIn(player, source.missedIn)
    if (!missed.ok) return missed
    const frozen = await this.#deps.questions.freezeList(missed.value.list, player.userId)
    return frozen.ok ? ok({ ...missed.value, key: frozen.value.key }) : frozen
  }

  async #missedIn(
    player: Player,
    code: string,
  ): Promise<Reply<{ name: string; list: readonly Question[] }>> {
    const read = await this.#reports.read(player, code)
    if (!read.ok) return read
    const { name, list } = read.value.game.questions!
    const missed = mostMissed(read.value.report).slice(0, RACE_LIMITS.mostMissed)
    if (missed.length === 0) return refused('nothing-missed')
    return ok({ name: mostMissedOf(name), list: missed.map(({ index }) => list[index]!) })
  }
}

/** However many such races follow one another, the name says so once. */
function mostMissedOf(earlier: string): string {
  const named = (name: string) => englishAsking.say('most-missed', { name })
  return earlier.startsWith(named('')) ? earlier : named(earlier)
}
